export const newsletterPath = '/api/newsletter';

// On /contact this form is beside the enquiry form, so these names must differ from that form's.
export const addressField = 'subscriber';
export const trapField = 'interest';
