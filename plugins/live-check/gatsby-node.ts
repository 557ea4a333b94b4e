import type { GatsbyNode } from 'gatsby';
import { build } from '../../src/build/compiled';

const { checkSite, formatProblems, hasErrors, watchContent } = build;

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) => {
  actions.createTypes(`
    type ContentReport implements Node @dontInfer {
      text: String!
      blocking: Boolean!
    }
  `);
};

let watching: Promise<void> | undefined;

/** Runs `npm run check` at each save. The report is a node, which Gatsby pushes to the browser. */
export const sourceNodes: GatsbyNode['sourceNodes'] = async (gatsby) => {
  const { actions, createContentDigest, reporter } = gatsby;
  let last = '';

  watching ??= watchContent(reporter, async () => {
    const { problems } = await checkSite('content');
    const text = formatProblems(problems);
    if (text !== last) reporter.log(text ? `\n${text}\n` : 'The content has no problems now.');
    last = text;
    const internal = { type: 'ContentReport', contentDigest: createContentDigest(text) };
    void actions.createNode({
      id: 'content-report',
      text,
      blocking: hasErrors(problems),
      internal,
    });
  });
  await watching;
};
