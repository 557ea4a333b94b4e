import { readEntry } from '../read/entry';
import { compare } from '../translation/compare';
import { writeTranslation } from '../translation/write';
import { fileWith, type Files } from './content-folder';

const escaped = (address: string) => encodeURI(address).replace('(', '%28').replace(')', '%29');

export const waysToLink: ((address: string) => string)[] = [
  (address) => `[It](${escaped(address)})`,
  (address) => `[It](<${address}>)`,
  (address) => `[It](<${address.replaceAll('_', '\\_')}> "A title")`,
  (address) => `[It](${escaped(address)}?v=2#page=3)`,
  (address) => `[It](${escaped(address.normalize('NFD'))})`,
  (address) => `[It][1]\n\n[1]: ${escaped(address)}`,
  (address) => `[It](\${url}${escaped(address)})`,
];

const [draft, later] = [{ draft: true }, { date: '2099-01-01' }];

const dated = ['blog', 'careers', 'advisories', 'case-studies'];
const undated = ['people', 'pages', 'legal', 'services', 'industries'];

/** Each folder, with each way in which a page of it can be held back. */
export const waysToHold: [folder: string, fields: object][] = [
  ...[...dated, ...undated].map((folder): [string, object] => [folder, draft]),
  ...dated.map((folder): [string, object] => [folder, later]),
  ['case-studies', { client: 'A bank' }],
  ['case-studies', { consent: false }],
];

/** A translation of an English file, by a translator who may leave any sentence out. */
export function translated(
  file: string,
  source: string,
  translate: (english: string) => string | undefined,
): string {
  const entry = readEntry(file, source).entry!;
  const pairs = compare(entry, { language: '', words: {} }).rows.map(
    ({ place, link, english }) => ({
      ...{ place, link, english },
      translation: translate(english),
    }),
  );
  return writeTranslation(entry, {
    language: '',
    words: { translation: 'reviewed', sentences: pairs },
  });
}

const picture = (word: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path id="${word}" d="M0 0h8v8z"/></svg>`;

/** A page with `word` in its address, words, old address, picture, download and translations. */
export function planted(
  word: string,
  [folder, fields]: [string, object],
  link = waysToLink[0]!,
  languages: string[] = [],
): Files {
  const [file, download] = [`${folder}/${word}.md`, `/files/more/${word}_é (1).txt`];
  const record = {
    title: `On ${word}`,
    description: `All about ${word}.`,
    oldAddresses: [`/old-${word}`],
    hero: { image: `/images/more/${word}.svg`, alt: `A ${word}` },
    ...(dated.includes(folder) && { date: '2020-01-01' }),
    ...(folder === 'blog' && { tags: [word] }),
    ...fields,
  };
  const body = `We found ${word}.\n\n![A ${word}](/images/more/${word}.svg)\n\n${link(download)}`;
  const source = fileWith(file, record, body);
  return {
    [file]: source,
    [download.slice(1)]: word,
    [`images/more/${word}.svg`]: picture(word),
    ...Object.fromEntries(
      languages.map((code) => [`${code}/${file}`, translated(file, source, (english) => english)]),
    ),
  };
}
