// Saves the page on which a journey failed. Nothing here can fail, or it would hide the real error.

const longestWaitMs = 5000;

/** A PNG in base64. Firefox does not speak this protocol, and a stalled browser never answers. */
function photograph(): Promise<string | undefined> {
  const capture = Cypress.automation('remote:debugger:protocol', {
    command: 'Page.captureScreenshot',
  }) as Promise<{ data: string }>;
  return new Promise((resolve) => {
    setTimeout(resolve, longestWaitMs);
    capture.then(
      ({ data }) => resolve(data),
      () => resolve(undefined),
    );
  });
}

afterEach(function () {
  if (this.currentTest?.state !== 'failed') return;
  const title = this.currentTest.fullTitle().replace(/[^a-z\d]+/gi, '-');
  const file = `${Cypress.config('screenshotsFolder')}/${title.slice(0, 200)}`;

  // The frame has no document that can be read while it shows another origin.
  const page = top?.document.querySelector<HTMLIFrameElement>('.aut-iframe')?.contentDocument;
  if (page) cy.writeFile(`${file}.html`, page.documentElement.outerHTML);
  cy.then({ timeout: 2 * longestWaitMs }, async () => ({ png: await photograph() })).then(
    ({ png }) => {
      if (png) cy.writeFile(`${file}.png`, png, 'base64');
    },
  );
});
