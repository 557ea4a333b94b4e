import type { Step } from '../lib/processes';

/** Gatsby's usual logger wraps and redraws its lines, even in a pipe. */
export const plainLogger = { GATSBY_LOGGER: 'yurnalist' };

// Every build prints these warnings: for react-helmet, and for a template that no page uses.
const expected = /gatsby-plugin-react-helmet:|query in the non-page component/;

export const gatsbyStep = {
  title: 'Building the site',
  progressOf: (output) =>
    [...output.matchAll(/^success (.+?) - \d/gm)].map(([, task]) => `finished "${task}"`).at(-1),
  noticesIn: (output) =>
    output.split('\n').filter((line) => line.startsWith('warn') && !expected.test(line)),
} satisfies Step;
