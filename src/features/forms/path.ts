/** A form's name follows it. */
export const formsPath = '/api/forms/';
