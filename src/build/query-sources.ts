import type { GatsbyNode } from 'gatsby';

const isPage = /\/src\/(pages|templates)\//;

/**
 * Gatsby looks for queries by parsing each file in src/ that has a word such as "config" or "Head".
 * This hands it a blank for any that cannot hold one, which is most of them.
 */
export const preprocessSource: GatsbyNode['preprocessSource'] = ({ filename, contents }) =>
  isPage.test(filename) || /['"]gatsby(-plugin-image)?['"]/.test(contents) ? undefined : ' ';
