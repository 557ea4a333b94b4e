import type { Action } from '../../content/schema/fields';
import type { ScopeService, ScopeWords } from './schema';
import { fill } from '../../lib/fill';
import { isTooLong, readCount, readRoughCount } from './count';
import { chosenFrom, type Answers, type Recommendation } from './recommend';

/** One numbered part of the brief. Without lines, it is still to be agreed. */
export interface Clause {
  term: string;
  lines: string[];
  setting: 'prose' | 'pairs' | 'checklist';
  service?: ScopeService;
  actions?: Action[];
}

const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

function countBeside(label: string, typed: string, locale: string): string | undefined {
  const rough = readRoughCount(typed);
  if (!rough || isTooLong(rough)) return undefined;
  const whole = readCount(rough);
  if (whole) return whole.toLocaleString(locale);
  // Unless it is isolated, right-to-left text shows 50+ as +50 and 10-20 as 20-10.
  return rightToLeft.test(label + rough) ? `\u2068${rough}\u2069` : rough;
}

/** A link in full, for where it cannot be followed: on paper and in plain text. */
export const addressOf = (link: string, siteUrl: string): string =>
  link.startsWith('/') ? siteUrl + link : link;

export function clausesOf(
  { questions, brief }: Pick<ScopeWords, 'questions' | 'brief'>,
  answers: Answers,
  found: Recommendation | undefined,
  locale: string,
): Clause[] {
  const clauses: Clause[] = questions.map(({ term, options, several }) => ({
    term,
    setting: several ? 'pairs' : 'prose',
    lines: chosenFrom(options, answers).map(({ key, label }) => {
      const count = countBeside(label, answers.get(key) ?? '', locale);
      return count ? fill(brief.counted, { answer: label, count }) : label;
    }),
  }));
  if (!found) return clauses;

  const { service, reasons, actions, second, urgent } = found;
  const prose = (term: string, ...lines: string[]): Clause => ({ term, lines, setting: 'prose' });
  const why = { ...prose(brief.why, ...reasons), actions };
  if (urgent) return [why];
  const also = second && {
    ...prose(brief.second, second.reason),
    service: second.service,
    actions: second.action && [second.action],
  };
  return [
    ...clauses,
    why,
    ...(also ? [also] : []),
    prose(brief.receive, service.receive),
    { term: brief.prepare, lines: service.prepare, setting: 'checklist' },
  ];
}

/** The brief as it is copied and sent. */
export function briefText(
  words: ScopeWords['brief'],
  { title }: ScopeService,
  clauses: Clause[],
  siteUrl: string,
): string {
  const parts = clauses.map(({ term, service, lines, actions = [] }) => [
    term,
    ...(service ? [service.title] : []),
    ...(lines.length > 0 ? lines : [words.unanswered]).map((line) => `- ${line}`),
    ...actions.map(({ label, link }) => `- ${label}: ${addressOf(link, siteUrl)}`),
  ]);
  return [[words.title], [words.service, title], ...parts, [words.smallPrint]]
    .map((part) => part.join('\n'))
    .join('\n\n');
}
