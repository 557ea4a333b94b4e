import { indexPath } from '../index-format';
import { indexFiles } from '../indexing/index-files';
import { createSearcher } from './searcher';

async function linksFor(language: string, texts: string[], query: string) {
  const pages = texts.map((text, number) => ({
    ...{ link: `/${number}`, title: '', description: '', keywords: [] },
    blocks: [{ text, isHeading: false }],
  }));
  const files = indexFiles(language, pages, []);
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async (to) => new Response(files.get(`${to}`.replace(indexPath, ''))));
  const { hits } = await createSearcher('', language)(query, 10);
  return hits.map(({ link }) => link);
}

test.each([
  ['fr', 'intrusion', 'Un test d’intrusion.'],
  ['fr', 'reseaux', 'Votre réseau.'],
  ['fr', 'sécuriser', 'La sécurité.'],
  ['fr', 'oeuvre', 'La mise en œuvre.'],
  ['pl', 'testami penetracyjnymi', 'Testy penetracyjne.'],
  ['pl', 'wlamanie', 'Po włamaniu.'],
  ['tr', 'güvenliğiniz', 'Siber güvenlik.'],
  ['tr', 'SIZMA', 'Sızma testleri.'],
])('in %s, "%s" finds "%s"', async (language, query, text) => {
  expect(await linksFor(language, ['Lorem ipsum.', text], query)).toEqual(['/1']);
});

test('the form that was typed comes before the others', async () => {
  expect(await linksFor('pl', ['Po audytu.', 'Po audyty.'], 'audyty')).toEqual(['/1', '/0']);
});

test('English words that only start alike stay apart', async () => {
  expect(await linksFor('en', ['A contract.', 'A contrast.'], 'contract')).toEqual(['/0']);
});
