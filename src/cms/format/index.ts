// How the editor reads a file into a form, and writes the form back.
import { Buffer } from 'buffer';
import { DateTime } from 'luxon';
import { momentOf } from '../../content/calendar';
import type { Entry } from '../../content/schema/kind';
import { defaultsOf } from '../../engine/defaults';
import { isSame, withoutDefaults } from '../../engine/defaults/overrides';
import { kindNamed } from '../../engine/kinds';
import { readEntry, type ContentFile } from '../../engine/read/entry';
import { splitFrontmatter } from '../../engine/read/frontmatter';
import { writeEntry } from '../../engine/read/write';
import { compare } from '../../engine/translation/compare';
import type { Pair, TranslationRecord } from '../../engine/translation/schema';
import { writeTranslation } from '../../engine/translation/write';
import type { Data } from '../../lib/records';
import { slugOf } from '../../lib/slug';
import { identityOf } from '../files';
import { keepMarkdown } from './keep-markdown';
import { patchYaml } from './patch-yaml';
import { toRecord, toValues } from './values';

/** A form's fields, and some that no one sees. */
export interface Values extends Data {
  /** The file that the form was filled from. It is encoded, so that a search does not match it. */
  _source?: string;
  /** Where the page was before Sveltia renamed it. */
  aliases?: string[];
}

const noFields = '---\n---';
const encoded = (text: string): string => Buffer.from(text).toString('base64');
export const sourceOf = ({ _source }: Values): string =>
  _source ? Buffer.from(_source, 'base64').toString() : noFields;

// The same file is asked for at each keystroke.
let last: { key: string; contentFile: ContentFile } | undefined;
export function openedAs(file: string, values: Values): ContentFile {
  const key = `${file} ${values._source}`;
  if (last?.key !== key) last = { key, contentFile: readEntry(file, sourceOf(values)) };
  return last.contentFile;
}

const wholeOf = ({ data, body }: ContentFile): Data => ({ ...data, body });

/** What follows a page's title in its list. */
function statusOf({ data = {} }: ContentFile, zone: string): string {
  const day = DateTime.fromISO(String(data.date ?? data.starts).slice(0, 10), { locale: 'en-GB' });
  const isHeld = momentOf(data, zone) > Date.now();
  const state = data.retiredTo ? 'Retired' : data.draft === true ? 'Draft' : isHeld && 'Scheduled';
  const parts = [day.isValid && day.toFormat('d MMM yyyy'), state && `**${state}**`];
  return parts.flatMap((part) => (part ? `· ${part}` : [])).join(' ');
}

/** A translation's sentences are one value, because the editor is slow with a thousand. */
export const sentencesIn = ({ sentences }: Values): Pair[] =>
  sentences ? (JSON.parse(sentences as string) as Pair[]) : [];

export function readValues(file: string, text: string, zone: string): Values {
  const _source = encoded(text.trim());
  const contentFile = readEntry(file, text);
  if (!contentFile.language) {
    const values = toValues(file, wholeOf(contentFile), zone);
    return { ...values, _status: statusOf(contentFile, zone), _source };
  }
  const { translation = 'unreviewed', sentences = [] } = contentFile.translation?.words ?? {};
  const title = sentences.find(({ place }) => place === 'title')?.english;
  return { translation, sentences: JSON.stringify(sentences), title, _source };
}

/** What the form says, with its body and its defaults. */
export function recordOf(file: string, values: Values, zone: string): Data {
  const { route, language } = identityOf(file);
  if (language) return { translation: values.translation, sentences: sentencesIn(values) };
  const record = toRecord(file, values, wholeOf(openedAs(file, values)), zone);
  if (!values.aliases) return record;
  const left = values.aliases.map((alias) => alias.replace(/[^/]*$/, slugOf));
  const all = new Set([...((record.oldAddresses ?? []) as string[]), ...left]);
  // A page may be going back to an address that it once had.
  all.delete(route);
  return { ...record, oldAddresses: all.size > 0 ? [...all] : undefined };
}

function patched(source: string, old: Data, now: Data, body?: string): string {
  const { openingLine, yamlLines, bodyLine } = splitFrontmatter(source);
  const lines = `${source}\n`.split(/(?<=\n)/);
  const [opening, yaml, closing, text] = [0, openingLine, yamlLines.length, bodyLine - 1].map(
    (from, at, starts) => lines.slice(from, starts[at + 1]).join(''),
  );
  const below = body === undefined ? text : text ? keepMarkdown(text, body) : `\n${body}`;
  return `${opening}${patchYaml(yaml ?? '', old, now)}${closing}${below}`.trimEnd();
}

/** The source with only its changed lines rewritten. If it is too irregular for that, `afresh`. */
function changedFile(
  file: string,
  source: string,
  afresh: string,
  own: (read: ContentFile) => Data,
): string {
  const [old, now] = [readEntry(file, source), readEntry(file, afresh)];
  const body = old.body === now.body ? undefined : now.body;
  if (isSame(own(old), own(now)) && body === undefined) return `${source}\n`;
  const text = `${patched(source, own(old), own(now), body)}\n`;
  const result = readEntry(file, text);
  const isSound = result.data && (result.entry ?? result.translation ?? !now.entry);
  return isSound && isSame(own(result), own(now)) ? text : afresh;
}

export function writePage(file: string, record: Data, values: Values, zone: string): string {
  const { name, mergedLists } = kindNamed(identityOf(file).kind);
  const ownOf = (fields: Data): Data =>
    withoutDefaults(
      JSON.parse(JSON.stringify({ ...fields, body: undefined })) as Data,
      defaultsOf(name),
      mergedLists,
    );
  const afresh = writeEntry(
    ownOf(record),
    (record.body ?? '') as string,
    openedAs(file, values).yaml,
  );
  // As a form would give it back, so that what no form shows counts as no change.
  const asEdited = ({ data = {} }: ContentFile): Data =>
    ownOf(toRecord(file, toValues(file, data, zone), data, zone));
  return changedFile(file, sourceOf(values), afresh, asEdited);
}

export function writeSentences(file: string, values: Values, english: Entry): string {
  const { language = '', yaml, translation } = openedAs(file, values);
  const words = recordOf(file, values, '') as TranslationRecord;
  if (isSame({ translation: 'unreviewed', ...translation?.words }, words))
    return `${sourceOf(values)}\n`;
  // The form shows default translations too. One is saved only if the same English has another.
  const { rows } = compare(english, { language, words: translation?.words ?? {} });
  const isDefault = ({ place, translation: said }: Pair): boolean =>
    rows.some((row) => row.isDefault && row.place === place && row.translation === said);
  const own = new Set(
    words.sentences?.filter((pair) => !isDefault(pair)).map((pair) => pair.english),
  );
  const sentences = words.sentences?.filter((pair) => own.has(pair.english));
  const afresh = writeTranslation(english, { language, words: { ...words, sentences } }, yaml);
  return changedFile(file, sourceOf(values), afresh, ({ data = {} }) => data);
}
