import { briefText, clausesOf } from './brief';
import { recommend, type Answers } from './recommend';
import { choosing, tool } from './testing/tool';

function textFor(answers: Answers, locale = 'en-GB', words = tool): string {
  const found = recommend(words, answers, locale)!;
  const clauses = clausesOf(words, answers, found, locale);
  return briefText(words.brief, found.service, clauses, 'https://firm.example');
}

test('a brief holds the answers, the reasons, the second service and the next steps', () => {
  const answers = new Map([...choosing('locks', 'cctv', 'soon'), ['doors', '١٢٠٠']]);
  expect(textFor(answers).split('\n\n')).toEqual([
    'Brief',
    'Service\nTest',
    'Goal\n- Weak locks',
    'Scope\n- 1,200 × Doors\n- CCTV',
    'Timing\n- Soon',
    'Why\n- Hurry.\n- We pick them.\n- We try your doors and CCTV.',
    'Also\nAudit\n- Check the tapes.',
    'Receive\n- A test report',
    'Prepare\n- Keys\n- Tea',
    'No quotation.',
  ]);
});

test('a skipped question is marked as open, and an overlong number is left out', () => {
  const answers = new Map([...choosing('locks'), ['doors', 'lots '.repeat(30)]]);
  expect(textFor(answers)).toContain('Scope\n- Doors\n\nTiming\n- Open');
});

test('numbers and lists follow the language of the page', () => {
  const answers = new Map([...choosing('locks', 'cctv'), ['doors', '12']]);
  const text = textFor(answers, 'ar-SA-u-nu-arab');
  expect(text).toContain('١٢ × Doors');
  expect(text).toContain('doors وCCTV');
});

test.each(['~200', '50+', '10-20', 'ten', 'not sure', '3 x /24', '0', '{answer} $&'])(
  'the rough number %s is kept as typed',
  (typed) => {
    const answers = new Map([...choosing('locks'), ['doors', typed]]);
    expect(textFor(answers)).toContain(`\n- ${typed} × Doors\n`);
  },
);

test('a rough number keeps its order beside Arabic', () => {
  const words = structuredClone(tool);
  words.questions[1]!.options[0]!.label = 'الأبواب';
  const answers = new Map([...choosing('locks'), ['doors', '50+']]);
  expect(textFor(answers, 'ar-SA', words)).toContain('\u206850+\u2069 × الأبواب');
});

test('the links of the rules that fit follow their reasons, in full and once each', () => {
  const words = structuredClone(tool);
  words.rules[0]!.action = words.rules[2]!.action = { label: 'Dates', link: '/dates' };
  words.rules[1]!.action = { label: 'Exits', link: '/exits' };
  words.rules[3]!.action = { label: 'Law', link: 'https://law.example/tapes' };
  expect(textFor(choosing('locks', 'cctv', 'soon'), 'en-GB', words)).toContain(
    [
      '- We try your CCTV.\n- Dates: https://firm.example/dates',
      'Also\nAudit\n- Check the tapes.\n- Law: https://law.example/tapes',
      'Receive',
    ].join('\n\n'),
  );
});
