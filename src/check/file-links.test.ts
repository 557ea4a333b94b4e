import fc from 'fast-check';
import { formatProblems } from '../content/problem';
import { publicationAt } from '../engine/publication';
import { contentFolder, fileWith, type Files } from '../engine/testing/content-folder';
import { waysToLink } from '../engine/testing/planted';
import { checkContent } from './index';

function siteWith(files: Files) {
  const content = checkContent(contentFolder(files));
  const publication = publicationAt(Date.now(), content);
  return {
    files: publication.files(),
    routes: publication.entries().map(({ route }) => route),
    problems: formatProblems(content.problems),
  };
}

const post = (name: string, fields: object, body: string) => ({
  [`blog/${name}.md`]: fileWith(`blog/${name}.md`, { date: '2020-01-01', ...fields }, body),
});
const study = (fields: object, body = '') => ({
  'lists/case-studies.md': fileWith('lists/case-studies.md'),
  'case-studies/a.md': fileWith('case-studies/a.md', fields, body),
});

const escaped = (name: string) =>
  encodeURIComponent(name).replaceAll('(', '%28').replaceAll(')', '%29');
const waysToMention = [
  (name) => `<!-- [It](/files/${escaped(name)}) -->`,
  (name) => `\`[It](/files/${escaped(name)})\``,
  (name) => `The sum of /files/${name} is [here](/files/${escaped(name)}.sha256).`,
];
const waysToHold = [
  (link) => post('held', { draft: true }, link),
  (link) => post('held', { date: '2099-01-01' }, link),
  (link) => study({ client: 'A bank' }, link),
  (link) => study({ consent: false, outcome: link }),
];

test('a file is public only if a published page links to it, however a link is written', () => {
  const name = fc.constantFrom(
    'exploit.zip',
    'poc (1).txt',
    'iocs_v2.txt',
    'résumé.pdf',
    'دليل.pdf',
  );
  const pick = (ways) => fc.constantFrom(...ways);
  const links = pick([
    ...waysToLink.map((link) => (file) => link(`/files/${file}`)),
    (file) => `https://acme.test/files/${escaped(file)}`,
  ]);
  const ways = [pick(waysToHold), links, links, pick(waysToMention)] as const;
  fc.assert(
    fc.property(name, ...ways, fc.boolean(), (file, hold, link, liveLink, mention, isOffered) => {
      const { files } = siteWith({
        ...{ [`files/${file}`]: 'secret', [`files/${file}.sha256`]: 'sum' },
        ...hold(link(file)),
        ...post('live', {}, (isOffered ? liveLink : mention)(file)),
      });
      expect(files).toEqual([...(isOffered ? [`/files/${file}`] : []), `/files/${file}.sha256`]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a file that nothing links to is public, and the check lists it', () => {
  const { files, problems } = siteWith({ 'files/a.pdf': '%PDF' });
  expect([files, problems]).toEqual([
    ['/files/a.pdf'],
    expect.stringMatching(/a\.pdf[^]*No page links/),
  ]);
});

test.each([
  [{ client: 'A bank' }, false],
  [{ client: 'A bank', consent: false }, false],
  [{ consent: false }, false],
  [{ client: 'A bank', consent: true }, true],
  [{}, true],
])('a case study with %j is public: %s', (fields, isPublic) => {
  const { routes, problems } = siteWith({
    ...study(fields),
    ...post('live', {}, '[It](/case-studies/a)'),
  });
  expect([routes.includes('/case-studies/a'), routes.includes('/case-studies')]).toEqual([
    isPublic,
    isPublic,
  ]);
  expect([
    /This page is not published/.test(problems),
    /until it has the client/.test(problems),
  ]).toEqual([!isPublic, !isPublic]);
});
