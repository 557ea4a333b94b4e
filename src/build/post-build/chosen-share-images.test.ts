import { join } from 'node:path';
import sharp from 'sharp';
import { contentFolder } from '../../engine/testing/content-folder';
import { siteOf } from '../../engine/testing/publishing';
import { chosenShareImages } from './chosen-share-images';

test('a tall, transparent picture becomes a 1200 by 630 JPEG on ink, in each language', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="90"/>';
  const folder = contentFolder({ 'images/a.svg': svg });
  const { entries, siteContext } = siteOf({ 'pages/offer': { shareImage: '/images/a.svg' } });
  const editions = [...entries, ...entries.map((entry) => ({ ...entry, language: 'ar' }))];
  const chosen = chosenShareImages(editions, siteContext, (address) => join(folder, address));
  expect([...chosen].map(([route, { file }]) => [route, file])).toEqual([
    ['/offer', '/share/offer.jpg'],
    ['/ar/offer', '/share/ar/offer.jpg'],
  ]);
  const image = sharp(await chosen.get('/offer')!.make!());
  expect(await image.metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
  expect((await image.stats()).channels.every(({ max }) => max < 32)).toBe(true);
});
