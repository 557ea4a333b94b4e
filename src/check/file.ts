import { isRetired } from '../content/moves';
import { toProblem, type Fault, type FieldFault, type Problem } from '../content/problem';
import type { Entry } from '../content/schema/kind';
import type { PageRecord } from '../content/schema/pages';
import { notAChoice } from '../content/wording';
import { listsWithTeasers } from '../engine/lists';
import { checksOf } from '../engine/compose';
import { isFixedPage, kindNamed } from '../engine/kinds';
import { problemAt, type ContentFile } from '../engine/read/entry';
import { limits } from '../content/limits';
import { altTextWarnings } from './alt-text';
import type { FileCheckContext } from './context';
import { namedFormFaults } from './forms';
import { linkMistake } from './links';
import { markdownWarnings } from './markdown-warnings';
import { oldAddressFaults } from './old-addresses';
import { referencesIn, type Reference } from '../engine/references';
import { asShown } from '../engine/translation/as-shown';
import { retirementFaults } from './retirement';
import { sharedValueFaults } from './shared-values';
import { videoFaults } from './videos';

function referenceFaults(
  reference: Reference,
  from: ContentFile,
  context: FileCheckContext,
): Fault[] {
  const { role, line, path } = reference;
  const faults = context.values ? sharedValueFaults(reference, context.values) : [];
  // The file that a form sends has a check of its own.
  if ((role !== 'link' && role !== 'image') || path[0] === 'sends') return faults;
  const message = linkMistake(reference, from, context.targets, context.values);
  return message ? [...faults, { line, path, message }] : faults;
}

function unusedBodyWarnings({ kind, body, bodyLine }: ContentFile): Fault[] {
  // By its kind, because a page that is checked alone has no address.
  if (!body || !kind || !('previewedOn' in kindNamed(kind).location)) return [];
  const message = 'Text below the closing --- of this file is not shown anywhere.';
  return [{ line: bodyLine, message, warning: 'unused body' }];
}

function listFaults({ record }: Entry): FieldFault[] {
  const { sections = [] } = record as Partial<PageRecord>;
  return sections.flatMap((section, index) =>
    section.type === 'entries' && !listsWithTeasers.includes(section.from)
      ? {
          path: ['sections', index, 'from'],
          message: notAChoice(section.from, 'a list', listsWithTeasers),
        }
      : [],
  );
}

function draftFaults(entry: Entry): FieldFault[] {
  const message =
    'This is one of the main pages, which cannot be a draft. To keep it out of search, use "noindex: true".';
  return entry.record.draft && isFixedPage(entry) ? [{ path: ['draft'], message }] : [];
}

function problemsIn(contentFile: ContentFile, context: FileCheckContext): Problem[] {
  const { entry, data } = contentFile;
  if (isRetired(data)) {
    // Nobody sees its words or follows its links, so only its addresses matter.
    const faults = entry && [
      ...oldAddressFaults(entry, context),
      ...retirementFaults(entry, context),
    ];
    return (faults ?? []).map((fault) => problemAt(contentFile, fault));
  }
  const references = referencesIn(contentFile);
  const inRecord = entry
    ? [
        ...(checksOf(entry).check?.(entry, context) ?? []),
        ...oldAddressFaults(entry, context),
        ...altTextWarnings(entry),
        ...listFaults(entry),
        ...videoFaults(entry),
        ...namedFormFaults(entry, context.targets.forms),
        ...draftFaults(entry),
      ]
    : [];
  const errors: Fault[] = [];
  for (const reference of references) {
    if (errors.length >= limits.problemsPerFile) break;
    errors.push(...referenceFaults(reference, contentFile, context));
  }
  const warnings = context.errorsOnly
    ? []
    : [...markdownWarnings(references), ...unusedBodyWarnings(contentFile)];
  return [
    ...inRecord.map((fault) => problemAt(contentFile, fault)),
    ...[...errors, ...warnings].map((fault) => toProblem(contentFile.file, fault)),
  ];
}

/** The problems in one file, including those that depend on other files. */
export function checkFile(contentFile: ContentFile, context: FileCheckContext): Problem[] {
  if (!contentFile.language) return problemsIn(contentFile, context);
  const original = context.originalOf(contentFile);
  if (!original) return [];
  return problemsIn({ ...asShown(contentFile, original), data: original.record }, context);
}
