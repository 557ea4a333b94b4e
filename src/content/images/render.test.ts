import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { contentFolder } from '../../engine/testing/content-folder';
import { plain } from '../../engine/testing/images';
import { renderImage } from './render';

async function render(bytes: Uint8Array | string, beside = {}) {
  const content = contentFolder({ 'images/a': bytes, ...beside });
  const again = () => renderImage(join(content, 'images/a'), join(content, '../cache'));
  const rendered = await again();
  return { ...rendered, again, paths: rendered.files.map((name) => join(rendered.folder, name)) };
}

const widthsIn = (srcSet = '') => srcSet.match(/\d+w/g);

test('each address is a file of the stated format and width, never enlarged', async () => {
  const { facts, folder, files } = await render(await plain(1000, 10).png().toBuffer());
  const sets = [...(facts.sources ?? []), { type: 'image/jpeg', srcSet: facts.srcSet ?? '' }];
  expect(sets.map(({ type }) => type)).toEqual(['image/avif', 'image/webp', 'image/jpeg']);
  for (const { type, srcSet } of sets) {
    expect(widthsIn(srcSet)).toEqual(['400w', '800w', '1000w']);
    for (const [address = '', stated] of srcSet.split(', ').map((each) => each.split(' '))) {
      expect(address).toMatch(/^\/static\/images\/[\da-f]{20}\./);
      const { width, format } = await sharp(join(folder, basename(address))).metadata();
      expect([`${width}w`, `image/${format}`.replace('heif', 'avif')]).toEqual([stated, type]);
    }
  }
  expect(files).toHaveLength(9);
  expect(files).toContain(basename(facts.src));
});

test('a photograph is turned upright, and loses its location', async () => {
  const photo = await plain(60, 20)
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect((await sharp(photo).metadata()).exif).toBeDefined();

  const { facts, paths } = await render(photo);
  expect(facts).toMatchObject({ width: 20, height: 60 });
  for (const path of paths) {
    const { width, height, exif, xmp } = await sharp(path).metadata();
    expect({ width, height, exif, xmp }).toEqual({ width: 20, height: 60 });
  }
});

test('an SVG becomes pixels, without its script or the files that it names', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><script>alert(1)</script>
    <filter id="f"><feImage href="private.png"/></filter><rect width="40" height="20" filter="url(#f)"/><rect width="20" height="20"/></svg>`;
  const beside = { 'images/private.png': await plain(40, 20).png().toBuffer() };
  const { facts, folder, paths } = await render(svg, beside);

  expect(facts).toMatchObject({ width: 40, height: 20, src: expect.stringMatching(/\.400\.png$/) });
  for (const path of paths) expect(readFileSync(path).includes('alert')).toBe(false);
  const alpha = await sharp(join(folder, basename(facts.src)))
    .extractChannel(3)
    .raw()
    .toBuffer();
  // A sharp edge shows that it was drawn at this size, not stretched to it.
  expect([alpha[199], alpha[200], alpha[399]]).toEqual([255, 0, 0]);
});

test.each([
  [9000, 2, { width: 2400, height: 1 }],
  [10, 20_000, { width: 4, height: 8000 }],
])('%d by %d pixels fits every format', async (width, height, size) => {
  const { facts } = await render(await plain(width, height).png().toBuffer());
  expect(facts).toMatchObject(size);
});

test('a second build makes nothing again', async () => {
  const { folder, facts, paths, again } = await render(await plain(8, 8).png().toBuffer());
  const written = () => paths.map((path) => statSync(path).ctimeMs);
  const before = written();
  expect((await again()).facts).toEqual(facts);
  expect(written()).toEqual(before);
  expect(readdirSync(join(folder, '..'))).toEqual([basename(folder)]);
});

test('an animation moves, except for a visitor who has asked for less motion', async () => {
  const frames = await Promise.all(['red', 'blue'].map((hue) => plain(8, 4, hue).png().toBuffer()));
  const { facts, folder } = await render(
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  );
  const shown = facts.sources!.map(async ({ srcSet, media }) => {
    const { pages = 1 } = await sharp(join(folder, basename(srcSet.split(' ')[0]!))).metadata();
    return [pages, media];
  });
  expect(await Promise.all(shown)).toEqual([
    [2, '(prefers-reduced-motion: no-preference)'],
    [1, undefined],
    [1, undefined],
  ]);
  expect(facts).toMatchObject({ width: 8, height: 4 });
});
