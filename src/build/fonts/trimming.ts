const common = ['kern', 'liga', 'ccmp', 'locl', 'mark'];

/** Options for subset-font, beyond those that its types know. Without `further`, every feature stays. */
export const trimming = (further?: string[]): object => ({
  keepFeatures: further && [...common, ...further],
  noHinting: true,
  // The copyright notice and the licence travel with the font, as open licences ask.
  preserveNameIds: [0, 13, 14],
});
