/** Print media is set through a protocol that Firefox does not speak. */
export const needsPrintMedia = { browser: '!firefox' };

const inside = (millimetres: number, margin = 16): number =>
  Math.floor(((millimetres - 2 * margin) / 25.4) * 96);

/** In CSS pixels, within the site's margins of 16 mm. */
export const printableArea = {
  A4: { width: inside(210), height: inside(297) },
  Letter: { width: inside(215.9), height: inside(279.4) },
};

/** A report has 20 mm above and below, for its label and its page number. */
export const reportArea = { width: inside(210), height: inside(297, 20) };

function setMedia(media: string): void {
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Emulation.setEmulatedMedia',
      params: { media },
    }),
  );
}

/** Applies print styles in each test of the enclosing `describe`. */
export function emulatePrint(): void {
  beforeEach(() => setMedia('print'));
  afterEach(() => setMedia(''));
}
