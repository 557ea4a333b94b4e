import fc from 'fast-check';
import { arabic } from '../engine/testing/bilingual';
import { fileWith, siteWith } from '../engine/testing/content-folder';
import { planted, translated, waysToHold, waysToLink } from '../engine/testing/planted';
import { folderWith } from '../engine/testing/publishing';
import { rehearse } from './testing/rehearse';

const french = { code: 'fr', name: 'Français', locale: 'fr-FR', direction: 'ltr' };
const site = { 'site.md': siteWith({ languages: [arabic, french] }) };
const lists = ['pages/blog', 'lists/advisories', 'lists/case-studies', 'lists/team'].flatMap(
  (name) => ['ar', 'fr'].map((code) => [`${code}/${name}.md`, '---\ntranslation: reviewed\n---']),
);

const page = fc.record({
  way: fc.constantFrom(...waysToHold),
  isHeld: fc.boolean(),
  link: fc.constantFrom(...waysToLink),
  languages: fc.subarray(['ar', 'fr']),
});

test('no word of what is held back reaches any part of a build, and every other word does', () => {
  fc.assert(
    fc.property(fc.array(page, { minLength: 3, maxLength: 8 }), (pages) => {
      const wordAt = (index: number) => `zyx${index}word`;
      const files = pages.map(({ way: [folder, fields], isHeld, link, languages }, index) =>
        planted(wordAt(index), [folder, isHeld ? fields : {}], link, languages),
      );
      const built = rehearse(
        folderWith({}, Object.assign(Object.fromEntries(lists), site, ...files)),
      );

      for (const [index, { isHeld }] of pages.entries()) {
        const holding = Object.entries(built)
          .filter(([, part]) => JSON.stringify(part).includes(wordAt(index)))
          .map(([name]) => name);
        const always = ['pages', 'redirects', 'pictures', 'files'];
        expect(holding).toEqual(isHeld ? [] : expect.arrayContaining(always));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
}, 120_000);

test('a picture or a file that the English has dropped is not kept public by its old translation', () => {
  const files = planted('dropped', ['blog', {}], undefined, ['ar']);
  const {
    pictures,
    pages,
    files: downloads,
  } = rehearse(
    folderWith(
      {},
      {
        ...Object.fromEntries(lists),
        ...site,
        ...files,
        'blog/dropped.md': fileWith('blog/dropped.md', { date: '2020-01-01' }, 'Withdrawn.'),
      },
    ),
  );
  expect(pages.map(({ view }) => view.route)).toContain('/ar/blog/dropped');
  expect(pictures).toEqual([]);
  expect(downloads).toEqual([]);
});

test('a language that is not offered leaves no word behind', () => {
  const about = fileWith('pages/about.md');
  const built = rehearse(
    folderWith(
      {},
      {
        'site.md': siteWith({ languages: [{ ...french, offered: false }] }),
        'fr/pages/about.md': translated('pages/about.md', about, () => 'Pas encore'),
      },
    ),
  );
  expect(JSON.stringify(built)).not.toContain('Pas encore');
});
