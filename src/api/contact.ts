import type { GatsbyFunctionConfig } from 'gatsby';

// Gatsby cannot compile TSX in a function, so this is bundled ahead by src/build/bundle-server.ts.
export { contactFunction as default } from '#function';

// Destructured, because Gatsby takes a plain `export const config` anywhere in src/ for a page that
// renders on demand, and spends minutes building engines for it.
export const { config }: { config: GatsbyFunctionConfig } = {
  // Raw, and above the relay's own limit, so that the relay is the one to parse and to refuse.
  config: { bodyParser: { raw: { type: '*/*', limit: '1mb' } } },
};
