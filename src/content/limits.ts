/** Far beyond any real page, and low enough to catch what would stall a build. */
export const limits = {
  fileBytes: 1024 * 1024,
  nesting: 20,
  frontmatterLines: 5_000,
  yamlTokens: 50_000,
  /** The values, and the characters, that aliases may repeat in one file. */
  repeatedValues: 1_000,
  repeatedCharacters: 100_000,
  /** These three count only what is outside fenced code. */
  markdownLines: 6_000,
  markdownMarks: 60_000,
  paragraphMarks: 1_000,
  imageMegabytes: 30,
  imageMegapixels: 64,
  animationMegapixels: 1000,
  fontMegabytes: 20,
  problemsPerFile: 100,
};

export const tooLarge = 'This file is over the limit of 1 MB. Shorten it, or split it into pages.';
export const tooDeep = `This is nested past the limit of ${limits.nesting} levels. Flatten it.`;
