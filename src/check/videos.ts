import type { FieldFault } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import type { PageRecord } from '../content/schema/pages';
import type { SectionOf } from '../content/schema/sections';
import { quote } from '../content/wording';

type Fault = [path: (string | number)[], message: string | false];

function faultsOf({ file, link, captions = [] }: SectionOf<'video'>): Fault[] {
  if (file && link) return [[['link'], 'A video has a file or a link, not both. Remove one.']];
  if (link)
    return [
      [
        ['link'],
        !link.startsWith('https://') && 'Give the video’s whole address, starting with https://.',
      ],
    ];
  if (!file) return [[['file'], 'Choose a video file, or give a link to YouTube or Vimeo.']];
  return [
    [
      ['file'],
      !/\.(mp4|webm)$/i.test(file) &&
        `Browsers may not play ${quote(file)}. Save it as MP4 or WebM.`,
    ],
    [
      ['captions'],
      captions.length === 0 &&
        'A video needs captions, for people who cannot hear it. Add a .vtt file.',
    ],
    ...captions.flatMap(({ code, file: track }, at): Fault[] => [
      [
        ['captions', at, 'code'],
        !/^[a-z]{2}$/.test(code) &&
          `${quote(code)} is not a language’s code. Use two small letters, such as en.`,
      ],
      [
        ['captions', at, 'file'],
        !/\.vtt$/i.test(track) &&
          `Browsers cannot read ${quote(track)}. Save the captions as WebVTT (.vtt).`,
      ],
    ]),
  ];
}

export function videoFaults({ record }: Entry): FieldFault[] {
  const { sections = [] } = record as Partial<PageRecord>;
  return sections.flatMap((section, at) =>
    (section.type === 'video' ? faultsOf(section) : []).flatMap(([path, message]) =>
      message ? { path: ['sections', at, ...path], message } : [],
    ),
  );
}
