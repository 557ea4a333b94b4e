import { routeIn } from '../content/language/language';
import { isRetired } from '../content/moves';
import {
  fileProblem,
  inReadingOrder,
  toProblem,
  type FieldFault,
  type Problem,
} from '../content/problem';
import type { Entry } from '../content/schema/kind';
import type { PageRecord } from '../content/schema/pages';
import { counted, quote } from '../content/wording';
import { checksOf } from '../engine/compose';
import { problemAt, type ContentFile } from '../engine/read/entry';
import { asShown } from '../engine/translation/as-shown';
import { languagesIn } from '../engine/translation/editions';
import { pairingIn } from '../engine/translation/pairing';
import { sentenceCount } from './sentences';
import { standInFaults } from './stand-ins';

function testimonialFaults({ record }: Entry): FieldFault[] {
  const { sections = [] } = record as Partial<PageRecord>;
  const message =
    'This testimonial is a sample. Replace it with words that a client has approved and set "verified: true", or remove it.';
  return sections.flatMap((section, at) =>
    section.type === 'testimonials'
      ? section.items.flatMap(({ verified }, index) =>
          verified ? [] : [{ path: ['sections', at, 'items', index], message }],
        )
      : [],
  );
}

// A number typed directly into a row of figures has no field for its evidence.
function looseFigureFaults({ copy }: ContentFile): FieldFault[] {
  return copy
    .filter(({ path, text }) => path.at(-1) === 'number' && /\d/.test(text) && !text.includes('${'))
    .map(({ path, text }) => ({
      path,
      message: `${quote(text)} is a claim without evidence. Add it to the figures in site.md, and use its \${name} here.`,
    }));
}

function reviewFaults({ translation }: ContentFile, offered: string[]): FieldFault[] {
  if (!translation || !offered.includes(translation.language)) return [];
  const { translation: status = 'unreviewed' } = translation.words;
  const message = `This file is ${String(status)}. Once a person who reads the language approves it, set "translation: reviewed".`;
  return status === 'reviewed' ? [] : [{ path: ['translation'], message }];
}

// A visitor must be able to arrive, write in and read what happens to their data.
const essentialRoutes = ['/', '/contact', '/privacy'];

function missingPageProblems(contentFiles: readonly ContentFile[], offered: string[]): Problem[] {
  const { translationOf } = pairingIn(contentFiles);
  const essential = contentFiles.filter(({ route }) => essentialRoutes.includes(route));
  return offered.flatMap((code) =>
    essential
      .filter((page) => !translationOf(code, page))
      .map(({ file, route }) => {
        const message = `${routeIn(code, route)} is not on the site. Translate ${file}, or switch the language off.`;
        return fileProblem(`${code}/${file}`, message);
      }),
  );
}

/** What must be replaced or given evidence before launch. Warnings do not block it. */
export function launchProblems(
  { contentFiles }: { contentFiles: readonly ContentFile[] },
  today: string = new Date().toISOString().slice(0, 10),
): Problem[] {
  const entries = contentFiles.flatMap(({ entry }) => entry ?? []);
  const offered = languagesIn(entries).map(({ code }) => code);
  const { originalOf } = pairingIn(contentFiles);
  const problems = contentFiles.flatMap((contentFile) => {
    const { file, entry, translation } = contentFile;
    const original =
      translation && offered.includes(translation.language) ? originalOf(contentFile) : undefined;
    if (isRetired((original ?? entry)?.record)) return [];
    const faults = [
      ...(entry ? testimonialFaults(entry) : []),
      ...((entry && checksOf(entry).checkForLaunch?.(entry, today)) ?? []),
      ...looseFigureFaults(contentFile),
      ...reviewFaults(contentFile, offered),
      ...(original && translation && !original.record.draft
        ? sentenceCount(original, translation)
        : []),
    ];
    return [
      ...standInFaults(original ? asShown(contentFile, original) : contentFile).map((fault) =>
        toProblem(file, fault),
      ),
      ...faults.map((fault) => problemAt(contentFile, fault)),
    ];
  });
  return inReadingOrder([...problems, ...missingPageProblems(contentFiles, offered)]);
}

/** The one line that an ordinary build prints. Undefined once the site is ready. */
export function launchSummary(problems: readonly Problem[]): string | undefined {
  const { length } = problems.filter(({ severity }) => severity === 'error');
  if (length === 0) return undefined;
  return `Not ready to go public: ${counted(length, 'thing')} to replace or evidence. See them with npm run check -- --launch`;
}
