import type { GatsbyFunctionConfig } from 'gatsby';

// Gatsby cannot compile TSX in a function, so this is bundled ahead by src/build/bundle-server.ts.
export { contactFunction as default } from '#function';

/** Raw, and above the relay's own limit, so that the relay is the one to parse and to refuse. */
export const config: GatsbyFunctionConfig = { bodyParser: { raw: { type: '*/*', limit: '1mb' } } };
