import { isText, type FieldSpec, type SpecOf } from '../../content/schema/describe';
import type { TextKind } from '../../content/schema/fields';
import { holdsOneValue, variantChoice } from './expected';
import type { Fault, FieldPath } from '../../content/problem';
import { regroup } from './regroup';
import { readChoice, readScalar, splitList, type ScalarSpec } from './scalars';
import { likelyName, oneOf, quote, sameName } from '../../content/wording';
import { asTyped, isBlank, type Written } from './written';

/** A piece of copy, for the checks that look inside it. */
export interface Copy {
  kind: TextKind;
  path: FieldPath;
  line: number;
  text: string;
}

/** What coercion collects from a file. */
export interface Findings {
  faults: Fault[];
  copy: Copy[];
  /** Each field's line number, by its dotted path. */
  lines: Map<string, number>;
}

interface Cursor {
  path: FieldPath;
  findings: Findings;
}

const inside = (cursor: Cursor, step: string | number): Cursor => ({
  ...cursor,
  path: [...cursor.path, step],
});

/** Notes the fault, and keeps what was typed so that the editor does not lose it. */
function reject(written: Written, { path, findings }: Cursor, message: string): unknown {
  findings.faults.push({ line: written.line, path, message });
  return asTyped(written);
}

function coerceScalar(written: Written, spec: ScalarSpec, cursor: Cursor): unknown {
  if (written.shape !== 'value') {
    const found = written.shape === 'list' ? 'a list' : 'fields of its own';
    return reject(written, cursor, `This takes one value, not ${found}. Write it after the colon.`);
  }
  const result = readScalar(written.text, spec);
  if ('message' in result) return reject(written, cursor, result.message);
  if (isText(spec)) {
    const text = String(result.value);
    cursor.findings.copy.push({ kind: spec.kind, path: cursor.path, line: written.textLine, text });
  }
  return result.value;
}

function coerceList(written: Written, { item }: SpecOf<'list'>, cursor: Cursor): unknown {
  const commaSeparated =
    written.shape === 'value' && holdsOneValue(item) && /[^\s,]/.test(written.text);
  if (written.shape !== 'list' && !commaSeparated) {
    return reject(
      written,
      cursor,
      'This takes a list. Start each item on a new line, with a dash.',
    );
  }
  const items =
    written.shape === 'list'
      ? written.items
      : splitList(written.text).map((text) => ({ ...written, text }));
  return items
    .filter((each) => !isBlank(each))
    .map((each, index) => coerce(each, item, inside(cursor, index)));
}

function coerceGroup(written: Written, specs: Record<string, FieldSpec>, cursor: Cursor): unknown {
  const names = Object.keys(specs);
  if (written.shape !== 'group' && !isBlank(written)) {
    const example = `such as "${names[0]}:"`;
    return reject(
      written,
      cursor,
      `This takes fields, ${example}. Check its dash and indentation.`,
    );
  }
  const data = new Map<string, unknown>();
  const seen = new Map<string, Written>();
  const misspelt = new Set<string | undefined>();

  for (const [typed, value] of written.shape === 'group' ? regroup(written.fields, specs) : []) {
    const name = sameName(typed, names);
    const spec = name && specs[name];
    if (!name || !spec) {
      const likely = likelyName(typed, names);
      const remedy = likely ? `Did you mean "${likely}"?` : `Use ${oneOf(names)}.`;
      misspelt.add(likely);
      data.set(typed, reject(value, cursor, `${quote(typed)} is not a field here. ${remedy}`));
      continue;
    }
    const earlier = seen.get(name);
    seen.set(name, earlier ?? value);
    if (earlier) {
      const message = `"${name}" is given twice, on lines ${earlier.line} and ${value.line}. Keep one.`;
      reject(value, inside(cursor, name), message);
    } else if (!isBlank(value)) {
      data.set(name, coerce(value, spec, inside(cursor, name)));
    }
  }

  for (const name of names) {
    if (!specs[name]?.required || data.has(name) || misspelt.has(name)) continue;
    const empty = seen.get(name);
    const message = empty ? `"${name}" is empty. Fill it in.` : `"${name}" is missing. Add it.`;
    cursor.findings.faults.push({
      path: [...cursor.path, name],
      line: (empty ?? written).line,
      message,
      isMissing: true,
    });
  }
  return Object.fromEntries(data);
}

function coerceVariant(written: Written, spec: SpecOf<'variants'>, cursor: Cursor): unknown {
  const choice = variantChoice(spec);
  const fields = written.shape === 'group' ? written.fields : [];
  const [, type] = fields.find(([name]) => sameName(name, [spec.key])) ?? [];
  if (type?.shape !== 'value' || isBlank(type)) {
    return reject(written, cursor, `This needs a "${spec.key}:". Use ${oneOf(choice.options)}.`);
  }
  const chosen = readChoice(type.text, choice);
  if ('value' in chosen) {
    const specs = { [spec.key]: choice, ...spec.variants[chosen.value]?.fields };
    return coerceGroup(written, specs, cursor);
  }
  reject(type, inside(cursor, spec.key), chosen.message);
  return asTyped(written);
}

/** Converts a written value to the type that the schema expects, and records any faults. */
export function coerce(written: Written, spec: FieldSpec, cursor: Cursor): unknown {
  cursor.findings.lines.set(cursor.path.join('.'), written.line);
  if (spec.kind === 'list') return coerceList(written, spec, cursor);
  if (spec.kind === 'group') return coerceGroup(written, spec.fields, cursor);
  if (spec.kind === 'variants') return coerceVariant(written, spec, cursor);
  return coerceScalar(written, spec, cursor);
}
