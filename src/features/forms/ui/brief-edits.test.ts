import fc from 'fast-check';
import { replaceBrief, withBrief } from './brief-edits';

const earlier =
  'Brief\n\nScope\n- APIs: 3\n- Doors\n\nTiming\n- Open\n\nRules\n- Open\n\nNo quotation.';
const brief = 'Brief\n\nScope\n- APIs: $& 5\n\nTiming\n- Soon\n\nNo quotation.';
const edited = earlier.replace('- Doors', '- Doors, but not the vault\nAsk for Rana.');

test.each([
  ['an empty message', '', brief],
  ['the visitor’s own words', 'Hello.\n', `Hello.\n\n${brief}`],
  ['an unchanged brief', earlier, brief],
  ['words around one', `Hello.\n${earlier} Thanks.`, `Hello.\n${brief} Thanks.`],
])('a new brief meets %s without a question', (_, message, expected) => {
  expect(withBrief({ message, earlier }, brief)).toBe(expected);
});

test.each([edited, earlier.replace('- Doors\n', '')])('a changed brief needs one', (message) => {
  expect(withBrief({ message, earlier }, brief)).toBeUndefined();
});

test('the same brief again leaves the changes alone', () => {
  expect(withBrief({ message: edited, earlier }, earlier)).toBe(edited);
});

test('what came before the brief stays there, and what was added follows the new one', () => {
  expect(
    replaceBrief({ message: `Hello.\n\n${edited}\n\nThanks.`, earlier }, brief, 'Notes:'),
  ).toBe(`Hello.\n\n${brief}\n\nNotes:\n- Doors, but not the vault\nAsk for Rana.\n\nThanks.`);
});

test('whatever is typed into one brief after another is kept, beside one whole brief', () => {
  const round = fc.record({ places: fc.array(fc.nat(), { maxLength: 3 }), isLine: fc.boolean() });
  const property = fc.property(fc.array(round, { minLength: 1, maxLength: 4 }), (rounds) => {
    let draft = { message: earlier, earlier };
    const typed: string[] = [];
    for (const [index, { places, isLine }] of rounds.entries()) {
      for (const place of places) {
        const mark = String.fromCodePoint(0x4e00 + typed.length);
        const at = place % (draft.message.length + 1);
        typed.push(mark);
        draft.message =
          draft.message.slice(0, at) + (isLine ? `\n${mark}\n` : mark) + draft.message.slice(at);
      }
      const next = earlier.replace('3', `${index}00`);
      draft = {
        message: withBrief(draft, next) ?? replaceBrief(draft, next, 'Notes:'),
        earlier: next,
      };
      for (const once of [next, ...typed]) expect(draft.message.split(once)).toHaveLength(2);
    }
  });
  fc.assert(property, { seed: 2024, numRuns: 500 });
});
