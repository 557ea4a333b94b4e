import fc from 'fast-check';
import { parse } from 'yaml';
import { describeField } from '../../content/schema/describe';
import { definitions, kindNamed } from '../kinds';
import { awkward, markdown, valueOf } from '../testing/arbitrary';
import { service } from '../testing/service';
import { readEntry } from './entry';
import { writeEntry } from './write';

const seed = 2024;

test.each(definitions.map(({ name }) => name))('any %s is read back as it was written', (kind) => {
  const records = valueOf(describeField(kindNamed(kind).schema));
  const roundTrip = fc.property(records, markdown, (record, body) => {
    const text = writeEntry(record, body);
    const { entry, problems } = readEntry('a.md', new TextEncoder().encode(text), {
      as: kind,
      isWhole: true,
    });
    expect(problems).toEqual([]);
    expect([entry?.record, entry?.body]).toEqual([record, body]);

    const yaml = text.slice(4, text.indexOf('\n---\n') + 1);
    expect(parse(yaml, { version: '1.1' })).toEqual(record);
    expect(parse(yaml, { version: '1.2' })).toEqual(record);
  });
  fc.assert(roundTrip, { seed, numRuns: 15 });
});

const sample = service(
  'keywords: [a, b]\nsections:\n  - type: text\n    heading: A\n    text: |\n      B',
);
const damaged = fc
  .array(fc.tuple(fc.nat(sample.length), fc.nat(3), awkward), { maxLength: 5 })
  .map((edits) =>
    edits.reduce(
      (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
      sample,
    ),
  );

test('any input gives an entry or a problem on a real line, and never a crash', () => {
  const fields = fc.string({ unit: awkward, maxLength: 30 }).map((text) => service(text));
  const answers = fc.property(fc.oneof(fc.uint8Array(), fields, damaged), (source) => {
    const { entry, problems } = readEntry('services/a.md', source);
    expect(problems.length > 0).toBe(entry === undefined);
    for (const { line } of problems) expect(line).toBeGreaterThan(0);
  });
  fc.assert(answers, { seed, numRuns: 1500 });
});
