/** From now on each page arrives with its scripts made inert. */
export function withholdScripts(): void {
  cy.intercept({ headers: { accept: /text\/html/ } }, (request) => {
    // The browser's cache must neither supply the real page nor keep this one.
    delete request.headers['if-none-match'];
    delete request.headers['if-modified-since'];
    request.continue((response) => {
      response.headers['cache-control'] = 'no-store';
      response.body = String(response.body).replace(
        /<script\b.*?<\/script>/gs,
        '<template data-withheld>$&</template>',
      );
    });
  });
}

/** Runs the scripts that were withheld, as when they arrive late on a slow connection. */
export function releaseScripts(): void {
  cy.get<HTMLTemplateElement>('template[data-withheld]').each(([template]) => {
    const page = template!.ownerDocument;
    // Unlike innerHTML, a contextual fragment runs its scripts.
    template!.replaceWith(page.createRange().createContextualFragment(template!.innerHTML));
  });
}
