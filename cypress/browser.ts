const vendorHosts = ['*.google.com', '*.googleapis.com', '*.gstatic.com', '*.gvt1.com'];

const chromiumFlags = [
  // Chromium's own calls, such as autofill's, would pass through Cypress as if a page had made them.
  `--proxy-bypass-list=<-loopback>;${vendorHosts.join(';')}`,
  `--host-resolver-rules=${vendorHosts.map((host) => `MAP ${host} ~NOTFOUND`).join(',')}`,
  // A failure's screenshot stops at the window's edge, so the window must hold the whole viewport.
  '--window-size=1460,1100',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Sets up the browser for every suite. */
export function prepareBrowser(
  on: Cypress.PluginEvents,
  config: Cypress.PluginConfigOptions,
): void {
  on('before:browser:launch', ({ family, name }, options) => {
    if (family === 'chromium' && name !== 'electron') options.args.push(...chromiumFlags);
    return options;
  });
  // Every host but the site's. So a journey is no visit to a counter, and the browser calls nobody.
  const site = new URL(config.baseUrl ?? 'http://localhost').hostname;
  config.blockHosts = `!{127.0.0.1,localhost,*.localhost,${site}}{,:*}`;
}
