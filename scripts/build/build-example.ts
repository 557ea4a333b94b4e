import type { Environment } from '../../src/lib/environment';
import { buildCopy } from './build-copy';

export const exampleContent = 'example/content';

/** Overrides the shell's settings, so that mail goes through the relay to the local mailbox. */
export const localMailOnly: Environment = {
  DATA_DIR: '',
  STATE_DIRECTORY: '',
  EMAIL_API_KEY: '',
  EMAIL_API_URL: '',
  GATSBY_EMAIL_MODE: '',
  GATSBY_EMAIL_API_KEY: '',
  GATSBY_EMAIL_API_URL: '',
  ENQUIRY_WEBHOOK_URL: '',
  REDIS_URL: '',
  SMTP_URL: '',
  TRUST_PROXY: '',
  USE_MAILBOX: '1',
};

/** Builds the example site apart from the real one. Resolves to its folder. */
export function buildExample(): Promise<string> {
  return buildCopy({ name: 'example', content: exampleContent, env: localMailOnly, quiet: true });
}
