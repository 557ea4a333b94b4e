import type { FieldSpec, SpecOf } from '../../content/schema/describe';
import { readDay, readMoment, readTime, type Understood } from './day';
import { notText } from './decode';
import { tidyMarkdown } from './tidy-markdown';
import { notAChoice, quote, sameName } from '../../content/wording';

export type ScalarSpec = Exclude<FieldSpec, { kind: 'list' | 'group' | 'variants' }>;

// Strips the curly quotes that a word processor puts round a choice or a number.
const unquoted = (text: string): string => text.replace(/^[“‘](.*)[”’]$/, '$1');

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/).map((line) => line.trim());

function readFlag(text: string): Understood<boolean> {
  if (/^(true|yes|y|on|1)$/i.test(text)) return { value: true };
  if (/^(false|no|n|off|0)$/i.test(text)) return { value: false };
  return { message: `${quote(text)} is neither yes nor no. Use true or false.` };
}

function readCount(text: string, { min, max }: SpecOf<'count'>): Understood<number> {
  const value = /^\+?\d+(\.0{1,2})?$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return { value };
  return { message: `${quote(text)} does not fit here. Use a whole number from ${min} to ${max}.` };
}

export function readChoice(text: string, { noun, options }: SpecOf<'choice'>): Understood<string> {
  const value = sameName(unquoted(text), options);
  return value ? { value } : { message: notAChoice(text, noun, options) };
}

export function readScalar(typed: string, spec: ScalarSpec): Understood<unknown> {
  const text = typed.trim().normalize();
  if (notText.test(text)) return { message: 'This holds an escape that is not text. Remove it.' };
  switch (spec.kind) {
    case 'flag':
      return readFlag(unquoted(text));
    case 'count':
      return readCount(unquoted(text), spec);
    case 'day':
      return readDay(unquoted(text));
    case 'time':
      return readTime(unquoted(text));
    case 'moment':
      return readMoment(unquoted(text));
    case 'choice':
      return readChoice(text, spec);
    case 'markdown':
      return { value: tidyMarkdown(typed) };
    case 'text':
      return { value: linesOf(text).join('\n') };
    case 'line':
    case 'literal':
    case 'link':
    case 'image':
    case 'file':
    case 'font':
      return { value: linesOf(text).filter(Boolean).join(' ') };
  }
}

const listItem = /\s*(?:"([^"]*)"\s*(?=,|$)|((?:\([^()]*\)|\d,\d{3}\b|[^,\n])+))/g;

/** `a, b` as a list. A comma in quotes, in brackets or in 1,000 does not split it. */
export function splitList(text: string): string[] {
  return [...text.trim().replace(/^- /, '').matchAll(listItem)].map(
    ([, quoted, bare]) => quoted ?? bare ?? '',
  );
}
