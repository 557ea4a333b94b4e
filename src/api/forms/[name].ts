import type { GatsbyFunctionConfig } from 'gatsby';

export { formsFunction as default } from '#function';

// ../contact.ts explains each part of this.
export const { config }: { config: GatsbyFunctionConfig } = {
  config: { bodyParser: { raw: { type: '*/*', limit: '1mb' } } },
};
