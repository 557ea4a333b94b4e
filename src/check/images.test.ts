import { contentFolder, fileWith, type Files } from '../engine/testing/content-folder';
import { plain } from '../engine/testing/images';
import { service } from '../engine/testing/service';
import { checkSite } from './index';

async function messages(files: Files): Promise<string[]> {
  const { problems } = await checkSite(contentFolder(files));
  return problems.map(({ severity, line, message }) => `${severity}:${line} ${message}`);
}

const showing = (bytes: Uint8Array | string) =>
  messages({ 'images/a.jpg': bytes, 'services/a.md': service('', '![A](/images/a.jpg)') });

const photo = () => plain(400, 400).jpeg().toBuffer();
const damaged = 'is damaged, or is not a picture. Save it again as a JPEG or a PNG.';

test.each<[string, () => Promise<Uint8Array | string> | Uint8Array | string, string]>([
  ['an empty file', () => '', damaged],
  ['text', () => 'picture', damaged],
  ['a file cut short', async () => (await photo()).subarray(0, -300), damaged],
  [
    'too many bytes',
    () => Buffer.alloc(31 * 2 ** 20),
    'is over the limit of 30 MB. Save a smaller copy.',
  ],
  [
    'too many pixels',
    () => '<svg xmlns="http://www.w3.org/2000/svg" width="9000" height="8000"/>',
    'is 9000 by 8000 pixels, over the limit of 64 megapixels. Save a smaller copy.',
  ],
])('%s is refused where it is shown', async (_, bytes, message) => {
  expect(await showing(await bytes())).toEqual([`error:6 "/images/a.jpg" ${message}`]);
});

const svg = (inside: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40">${inside}</svg>`;

test.each([
  [
    '<foreignObject width="9" height="9"><p>A</p></foreignObject>',
    [/^error:6 .* Export it as PNG/],
  ],
  ['<image href="b.png" width="9" height="9"/>', [/^error:6 .* pictures embedded/]],
  ['<text y="20">A</text>', []],
])('an SVG with %s is refused if something would be lost', async (inside, expected) => {
  expect(await showing(svg(inside))).toEqual(expected.map((each) => expect.stringMatching(each)));
});

test.each(['a.HEIC', 'a.tiff'])('%s has to be saved as JPEG', async (name) => {
  const files = { [`images/${name}`]: 'x', 'services/a.md': service('', `![A](/images/${name})`) };
  expect(await messages(files)).toEqual([
    expect.stringMatching(/^warning:1 .* as JPEG/),
    expect.stringMatching(/^error:6 .* Save it as JPEG/),
  ]);
});

test('an image that no page shows is not opened', async () => {
  expect(await messages({ 'images/a.jpg': 'junk' })).toEqual([]);
});

test('spaces, capitals and accents work, however they are written', async () => {
  const sections = [{ type: 'image', image: '/images/Our Café.JPG', alt: 'Us' }];
  const body =
    '![a](/images/Our Café.JPG) ![b](</images/Our Café.JPG>) ![c](/images/Our%20Caf%C3%A9.JPG)';
  const files = {
    [`images/${'Our Café.JPG'.normalize('NFD')}`]: await photo(),
    'pages/about.md': fileWith('pages/about.md', { sections }, body),
  };
  expect(await messages(files)).toEqual([]);
});

test.each([
  [
    'sections:\n  - type: image\n    image: /images/A.jpg\n    alt: A',
    '',
    /:6 .* Did you mean "\/images\/a.jpg"/,
  ],
  ['sections:\n  - type: image\n    image: /images/a.jpg', '', /"alt" is missing/],
  ['', 'a\n![A](/images/not here.jpg)', /:7 "\/images\/not here.jpg" is not a picture/],
  ['', '![A](/robots.txt)', /is not a picture on this site/],
  ['', '[A](/images/a.jpg)', /can be shown but not linked to/],
])('%j %j gets a message', async (fields, body, message) => {
  const files = { 'images/a.jpg': await photo(), 'services/a.md': service(fields, body) };
  expect(await messages(files)).toEqual([expect.stringMatching(message)]);
});
