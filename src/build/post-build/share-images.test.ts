import { join, relative } from 'node:path';
import sharp from 'sharp';
import { contentFolder } from '../../engine/testing/content-folder';
import { siteOf } from '../../engine/testing/publishing';
import { drawShareImages } from './share-images';

const filled = (colour: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path fill="${colour}" d="M0 0h9v9H0z"/></svg>`;

test('a share image has its page’s picture or drawing, or else the home page’s picture', async () => {
  const folder = contentFolder({ 'red.svg': filled('#f00'), 'blue.svg': filled('#00f') });
  // A card reads its picture from public/.
  const hero = (name: string) => ({ image: relative('public', join(folder, name)), alt: 'A' });
  const { view } = siteOf({
    'pages/home': { hero: hero('red.svg') },
    'pages/own': { hero: hero('blue.svg') },
    'pages/drawn': { hero: { drawing: 'vault' } },
    'pages/bare': {},
  });
  const directory = join(folder, 'public');
  const pages = ['/', '/own', '/drawn', '/bare'].map((route) => ({ file: '', view: view(route) }));
  await drawShareImages({ directory, pages });

  async function brightChannels(name: string): Promise<boolean[]> {
    const spot = { left: 730, top: 100, width: 1, height: 1 };
    const image = sharp(join(directory, 'share', `${name}.jpg`));
    return [...(await image.extract(spot).raw().toBuffer())].map((level) => level > 200);
  }
  expect(await Promise.all(['own', 'drawn', 'bare'].map(brightChannels))).toEqual([
    [false, false, true],
    [false, false, false],
    [true, false, false],
  ]);
});
