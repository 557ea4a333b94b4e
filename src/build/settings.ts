export interface BuildSettings {
  /** Replaces the address in content/site.md. */
  siteUrl?: string;
  emailMode: 'relay' | 'direct';
}

/** `npm run build` has already refused a bad value. */
export function buildSettings(): BuildSettings {
  // Through globalThis, because Gatsby's compiler would bake in the values of an earlier build.
  const { SITE_URL, GATSBY_EMAIL_MODE } = globalThis.process.env;
  return {
    siteUrl: SITE_URL ? new URL(SITE_URL).origin : undefined,
    emailMode: GATSBY_EMAIL_MODE === 'direct' ? 'direct' : 'relay',
  };
}
