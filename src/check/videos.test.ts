import { videoFaults } from './videos';

const captions = [{ code: 'en', file: '/files/a.vtt' }];
const faultsOf = (fields: object) =>
  videoFaults({
    kind: 'page',
    file: '',
    route: '/a',
    body: '',
    record: { sections: [{ type: 'video', ...fields }] },
  }).map(({ path }) => path.slice(2).join('.'));

test.each([
  [{ file: '/files/a.MP4', captions }, []],
  [{ link: 'https://youtu.be/a' }, []],
  [{}, ['file']],
  [{ file: '/files/a.mp4', link: 'https://youtu.be/a', captions }, ['link']],
  [{ link: '/about' }, ['link']],
  [{ file: '/files/a.mov' }, ['file', 'captions']],
  [
    { file: '/files/a.webm', captions: [{ code: 'English', file: '/files/a.srt' }] },
    ['captions.0.code', 'captions.0.file'],
  ],
])('%j is refused at %j', (fields, paths) => {
  expect(faultsOf(fields)).toEqual(paths);
});
