import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { writeEntry } from '../../src/engine/read/write';
import { copySources } from '../build/build-copy';
import { serveEditor } from '../lib/serve-editor';
import { openBrowser } from '../screenshots/capture';
import { editOnce, type Timing } from './editor-timing';
import { describeTarget, figure, median, milliseconds, times } from './figures';
import { addPosts } from './generated-posts';
import type { Options } from './options';
import type { Table } from './report';

const manyPosts = 500;
const target = { atMost: 2 };

const forms = {
  'A post': ['blog/entries/generated-1', 'title'],
  'A service': ['services/entries/timed', 'title'],
  'A page that lists posts': ['pages/entries/timed', 'title'],
  // These two reach other pages.
  'A post’s tag': ['blog/entries/generated-1', 'tags'],
  'The firm’s name': ['settings/entries/site', 'company'],
} as const;

const measures: [keyof Timing, string][] = [
  ['opening', 'first preview'],
  ['keystroke', 'preview of a keystroke'],
  ['saving', 'saving'],
];

const words = { title: 'Timed', description: 'A page to time.' };
const added = {
  'services/timed.md': words,
  'pages/timed.md': {
    ...words,
    // The service's title is in every footer, where it would pass for this one's preview.
    title: 'Listing',
    sections: [{ type: 'entries', from: '/blog', heading: 'Latest', count: 2 }],
  },
};

type Stop = () => Promise<void>;

/** The editor, on a copy of the content with this many generated posts. */
async function openEditor(browser: Browser, posts: number, stops: Stop[]): Promise<Page> {
  const root = copySources(`bench-editor-${posts}`);
  addPosts(join(root, 'content'), posts);
  for (const [file, record] of Object.entries(added)) {
    mkdirSync(dirname(join(root, 'content', file)), { recursive: true });
    writeFileSync(join(root, 'content', file), writeEntry(record, ''));
  }
  const site = await serveEditor(root);
  stops.push(site.stop);

  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${site.url}/admin/`);
  await page.getByRole('searchbox').waitFor();
  return page;
}

export async function measureEditor({ runs }: Options): Promise<Table> {
  const browser = await openBrowser();
  const stops: Stop[] = [() => browser.close()];
  const samples: { form: string; few: Timing; many: Timing }[] = [];
  try {
    const small = await openEditor(browser, 1, stops);
    const large = await openEditor(browser, manyPosts, stops);
    for (const [form, [address, field]] of Object.entries(forms)) {
      // The sites take turns, so that a busy moment slows both. The first load is not counted.
      for (let run = 0; run <= runs; run++) {
        const [few, many] = [
          await editOnce(small, address, field),
          await editOnce(large, address, field),
        ];
        if (run > 0) samples.push({ form, few, many });
      }
    }
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }

  const rows = Object.keys(forms).flatMap((form) =>
    measures.map(([measure, label]) => {
      const own = samples.filter((sample) => sample.form === form);
      const few = median(own.map((sample) => sample.few[measure]));
      const many = median(own.map((sample) => sample.many[measure]));
      return [
        `${form}: ${label}`,
        milliseconds(few),
        milliseconds(many),
        figure(many / few, times, target),
      ];
    }),
  );
  return {
    method:
      `Editor: in Chromium, saving to disk, after the first load. Median of ${runs}. Saving runs from ` +
      'the click on Save until the form closes. The three pages are added to both sites.',
    columns: ['Measure', 'Shipped', `${manyPosts} posts`, `Ratio ${describeTarget(target, times)}`],
    rows,
    samples,
  };
}
