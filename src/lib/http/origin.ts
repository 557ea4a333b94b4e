/** Whether a browser sent this from another site's page. Other callers send no `Origin`. */
export function isCrossOrigin({ headers, url }: Request, trustProxy: number): boolean {
  const origin = headers.get('Origin');
  // Sec-Fetch-Site is right even where a proxy has replaced Host.
  if (origin === null || headers.get('Sec-Fetch-Site') === 'same-origin') return false;
  if (!URL.canParse(origin)) return true;

  const ownHosts = [
    headers.get('Host') ?? new URL(url).host,
    trustProxy > 0 ? headers.get('X-Forwarded-Host')?.split(',')[0]?.trim() : undefined,
  ];
  // Only hosts are compared: behind a proxy, an https page arrives over http.
  const { protocol, host } = new URL(origin);
  return !ownHosts.some((own) => {
    const address = `${protocol}//${own}`;
    return own && URL.canParse(address) && new URL(address).host === host;
  });
}
