import { build } from '../../src/build/compiled';

// A plugin of its own, because it must run before the transformer and gatsby-node.ts runs last.
export const onCreateNode = build.cleanMarkdown;
