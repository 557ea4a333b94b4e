import { form } from '../forms/testing/fixtures';
import { tool } from './testing/tool';
import type { SiteContext } from '../../content/compose/site-context';
import type { ScopeWords } from './schema';
import { english } from '../../content/language/language';
import { readEntry } from '../../engine/read/entry';
import { fileWith } from '../../engine/testing/content-folder';
import { checkScope } from './check';

const formRecord = readEntry('form.md', fileWith('form.md')).entry.record;
const siteContext = {
  language: english,
  site: { email: form.email, url: 'https://firm.example' },
  shared: [
    {
      kind: 'form',
      record: { ...formRecord, tooLong: form.tooLong, services: ['Option', 'Other'] },
    },
  ],
  values: new Map([['essay', 'word '.repeat(1100)]]),
} as unknown as SiteContext;

function faultsAfter(edit: (copy: ScopeWords) => unknown): string[] {
  const copy = structuredClone(tool);
  edit(copy);
  return checkScope({ record: { tool: copy } }, { siteContext }).map(
    ({ path, message }) => `${path.join('.')} ${message}`,
  );
}

test('sound rules have no faults', () => {
  expect(checkScope({ record: { tool } }, { siteContext })).toEqual([]);
});

test('an option that the contact form lacks is reported', () => {
  expect(faultsAfter(({ services }) => (services[1]!.formOption = 'opton'))).toEqual([
    'tool.services.1.formOption "opton" is not an option of the contact form. Did you mean "option"? Use option or other.',
  ]);
});

test('a mistyped key in a rule is reported, and so is the service that it strands', () => {
  expect(
    faultsAfter(({ rules }) => Object.assign(rules[3]!, { and: ['sooon'], service: 'audti' })),
  ).toEqual([
    expect.stringContaining('tool.rules.3.and.0 "sooon" is not the key of an answer.'),
    expect.stringContaining('tool.rules.3.service "audti" is not the key of a service.'),
    'tool.services.2 No rule leads to "audit". Add one, or remove the service.',
  ]);
});

test.each([
  ['doors', '"doors" is already a key. Choose another.'],
  ['next year', '"next year" cannot be a key. Leave out the spaces.'],
])('the key "%s" is refused', (key, message) => {
  expect(faultsAfter(({ questions }) => questions[2]!.options.push({ key, label: 'A' }))).toEqual([
    `tool.questions.2.options.1.key ${message}`,
  ]);
});

test('a goal without a rule is reported', () => {
  expect(
    faultsAfter(({ questions }) => questions[0]!.options.push({ key: 'dogs', label: 'Dogs' })),
  ).toEqual(['tool.questions.0.options.2 "dogs" alone leads to no service. Add a rule for it.']);
});

test('reasons that fit the message alone but not together are reported', () => {
  const lengthen = (...places: number[]): string[] =>
    faultsAfter(({ rules }) => places.forEach((place) => (rules[place]!.reason = '${essay}')));
  expect(lengthen(2)).toEqual([]);
  expect(lengthen(2, 3)).toEqual([
    'tool.rules The contact form could refuse a full brief, saying "At most 10,000". Shorten the reasons.',
  ]);
});

test("a rule's link counts towards the length of the brief", () => {
  const action = { label: '${essay}', link: '/keys' };
  expect(
    faultsAfter(({ rules }) => Object.assign(rules[2]!, { reason: '${essay}', action })),
  ).toEqual([expect.stringContaining('could refuse a full brief')]);
});
