import { readRedirects, withRedirects } from './csv';

const read = (text: string) => readRedirects(Buffer.from(text));

test.each([
  ['commas', 'from,to\n/a,/b\n', 2],
  ['a BOM, CRLF and semicolons', '\ufeffFrom;To\r\n/a;/b\r\n', 2],
  ['tabs, with no last newline', 'from\tto\n/a\t/b', 2],
  ['quotes and spaces', '\ufeff"from"," TO "\n" /a ","/b"\n', 2],
  ['empty rows', '\n,\nfrom,to\n,\n\n/a,/b\n,\n', 6],
  ['other columns, and a cell of two lines', 'note,to,from\n"one\r\ntwo",,\n"x, y",/b,/a\n', 4],
  ['a title, and the hint for Excel', 'sep=;\nOur old site\nfrom;to\n/a;/b\n', 4],
  ['a header that sorting has moved', '/a,/b\nfrom,to\n', 1],
  ['mixed line endings, and a comment', 'from,to\r\n# Old\r/a,/b\n', 3],
])('a file with %s is read', (_, text, line) => {
  expect(read(text)).toEqual([{ from: '/a', to: '/b', line }]);
});

test('commas in the addresses do not outvote the header', () => {
  expect(read('from;to\n/a,b,c;/d\n/e,f,g;/h\n')[1]).toEqual({ from: '/e,f,g', to: '/h', line: 3 });
});

test.each([
  [Buffer.from('/a,/b\n'), 1, 'No row names the columns'],
  [Buffer.from('from,to\n/caf\xe9,/b\n', 'latin1'), 1, 'CSV UTF-8'],
  [Buffer.from('from,to\n', 'utf16le'), 1, 'CSV UTF-8'],
  [Buffer.from('from,to\n/a,/b\n"/c,/d\n/e,/f\n'), 3, 'not closed'],
  [Buffer.from('from,to\n/a,https://other.test/b,c\n'), 2, 'more cells than the header'],
])('unreadable file %# is refused at its line', (bytes, line, message) => {
  expect(() => readRedirects(bytes)).toThrow(
    expect.objectContaining({ faults: [{ line, message: expect.stringContaining(message) }] }),
  );
});

test.each([
  [undefined, 'from,to\n/a;1,/b\n'],
  ['', 'from,to\n/a;1,/b\n'],
  ['\ufeffTo;Note;From\r\n/y;;/x', '\ufeffTo;Note;From\r\n/y;;/x\r\n/b;;"/a;1"\r\n'],
])('rows are added to %j in its own form', (text, expected) => {
  const bytes = text === undefined ? text : Buffer.from(text);
  expect(withRedirects(bytes, [{ from: '/a;1', to: '/b' }])).toBe(expected);
});
