// Thrown outside the page's own call stack, where the page cannot catch it.
function failTest(message: string): void {
  setTimeout(() => {
    throw new Error(message);
  });
}

/** Fails the running test on a console complaint, a policy violation or a call to another origin. */
export function watchPage(win: Cypress.AUTWindow): void {
  for (const level of ['error', 'warn'] as const) {
    win.console[level] = (...parts: unknown[]) =>
      failTest(`console.${level} on ${win.location.pathname}: ${parts.join(' ')}`);
  }

  win.addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
    failTest(`${violatedDirective} blocked ${blockedURI} on ${win.location.pathname}`),
  );

  // The direct-mode build alone may call the provider, which the mailbox plays.
  const isDirect = Cypress.env('suites') === 'direct-mode';
  const allowed = [win.location.origin, isDirect && Cypress.env('mailboxUrl')];
  new win.PerformanceObserver((requests) => {
    // The owner's visitor counter is the one other origin that a page may ask for.
    const tag = win.document.querySelector('[data-domain]');
    const counter = tag?.getAttribute('src') ?? tag?.getAttribute('content');
    const known = [...allowed, counter && new URL(counter).origin];
    for (const { name } of requests.getEntries()) {
      if (!known.includes(new URL(name).origin)) failTest(`Request to another origin: ${name}`);
    }
  }).observe({ type: 'resource', buffered: true });
}
