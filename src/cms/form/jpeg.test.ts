import sharp from 'sharp';
import { isCutShortJpeg } from './jpeg';

const picture = sharp('example/content/images/unannounced.png');

test.each([false, true])(
  'a JPEG is whole only with its end (progressive: %s)',
  async (progressive) => {
    const bytes = await picture.clone().jpeg({ progressive }).toBuffer();
    expect(isCutShortJpeg(bytes)).toBe(false);
    // Some cameras put more after the end.
    expect(isCutShortJpeg(Buffer.concat([bytes, Buffer.from('video')]))).toBe(false);
    for (const length of [20, bytes.length >> 1, bytes.length - 2]) {
      expect(isCutShortJpeg(bytes.subarray(0, length))).toBe(true);
    }
  },
);
