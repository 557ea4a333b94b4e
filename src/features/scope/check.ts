import type { CheckContext } from '../../content/compose/composer';
import { resolveRecord, type SiteContext } from '../../content/compose/site-context';
import type { FieldFault, FieldPath } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import { fillValues, leadsToRetired } from '../../content/values';
import { notAChoice, quote } from '../../content/wording';
import { composeFormCopy, everyServiceOption } from '../forms/copy';
import { validateEnquiry } from '../forms/rules';
import { briefText, clausesOf } from './brief';
import { longestRoughCount } from './count';
import { actionsOf, fittingRules, recommend } from './recommend';
import type { ScopeWords } from './schema';

// Any locale will do: the check uses only the length of the text.
const locale = 'en-GB';

interface Keyed {
  key: string;
  path: FieldPath;
}

const answersIn = ({ questions }: Pick<ScopeWords, 'questions'>): Keyed[] =>
  questions.flatMap(({ options }, question) =>
    options.map(({ key }, index) => ({ key, path: ['questions', question, 'options', index] })),
  );

const servicesIn = ({ services }: ScopeWords): Keyed[] =>
  services.map(({ key }, index) => ({ key, path: ['services', index] }));

function keyFaults(keyed: Keyed[]): FieldFault[] {
  return keyed.flatMap(({ key, path }, index) => {
    const fault = (why: string) => ({ path: [...path, 'key'], message: `${quote(key)} ${why}` });
    if (/\s/.test(key)) return fault('cannot be a key. Leave out the spaces.');
    const isFirst = keyed.findIndex((other) => other.key === key) === index;
    return isFirst ? [] : fault('is already a key. Choose another.');
  });
}

const unknown = (typed: string, noun: string, known: string[], path: FieldPath): FieldFault[] =>
  known.includes(typed) ? [] : [{ path, message: notAChoice(typed, noun, known) }];

function ruleFaults(words: ScopeWords): FieldFault[] {
  const answers = answersIn(words).map(({ key }) => key);
  const services = words.services.map(({ key }) => key);
  return words.rules.flatMap((rule, index) => [
    ...(['when', 'and'] as const).flatMap((field) =>
      (rule[field] ?? []).flatMap((key, place) =>
        unknown(key, 'the key of an answer', answers, ['rules', index, field, place]),
      ),
    ),
    ...(rule.service
      ? unknown(rule.service, 'the key of a service', services, ['rules', index, 'service'])
      : []),
  ]);
}

function deadEndFaults(words: ScopeWords): FieldFault[] {
  const goals = answersIn({ questions: words.questions.slice(0, 1) }).flatMap(({ key, path }) => {
    const message = `${quote(key)} alone leads to no service. Add a rule for it.`;
    return recommend(words, new Map([[key, '']]), locale) ? [] : { path, message };
  });
  const services = servicesIn(words).flatMap(({ key, path }) => {
    const message = `No rule leads to ${quote(key)}. Add one, or remove the service.`;
    return words.rules.some(({ service }) => service === key) ? [] : { path, message };
  });
  return [...goals, ...services];
}

/** The longest possible briefs, with every answer and every reason at once. */
function fullestBriefs(words: ScopeWords, siteUrl: string): string[] {
  const count = '~'.padEnd(longestRoughCount, '9');
  const answers = new Map(answersIn(words).map(({ key }) => [key, count]));
  const fitting = fittingRules(words, answers, locale);
  return words.services.flatMap((service) => {
    const own = fitting.filter((rule) => (rule.service ?? service) === service);
    const reasons = own.map(({ reason }) => reason);
    const seconds = fitting.flatMap((rule) =>
      rule.service && rule.service !== service ? { ...rule, service: rule.service } : [],
    );
    return [undefined, ...seconds].map((second) => {
      const found = { service, reasons, actions: actionsOf(own), second, urgent: false };
      return briefText(words.brief, service, clausesOf(words, answers, found, locale), siteUrl);
    });
  });
}

function optionFaults({ services }: ScopeWords, siteContext: SiteContext): FieldFault[] {
  const values = everyServiceOption(siteContext).map(({ value }) => value);
  return services.flatMap(({ link, formOption }, index) =>
    leadsToRetired(link, siteContext.values)
      ? []
      : unknown(formOption, 'an option of the contact form', values, [
          'services',
          index,
          'formOption',
        ]),
  );
}

function briefFaults(words: ScopeWords, siteContext: SiteContext): FieldFault[] {
  const form = composeFormCopy(siteContext);
  const refusal = fullestBriefs(words, siteContext.site.url)
    .map((message) => validateEnquiry({ message }, form).message)
    .find(Boolean);
  if (!refusal) return [];
  const message = `The contact form could refuse a full brief, saying ${quote(refusal)}. Shorten the reasons.`;
  return [{ path: ['rules'], message }];
}

/** Reports keys that refer to nothing, and briefs that the contact form would reject. */
export function checkScope(
  { record }: Entry<{ tool: ScopeWords }>,
  { siteContext }: CheckContext,
): FieldFault[] {
  if (!siteContext) return [];
  const words = resolveRecord(record.tool, siteContext.values);
  return [
    ...keyFaults(answersIn(words)),
    ...keyFaults(servicesIn(words)),
    ...ruleFaults(words),
    ...deadEndFaults(words),
    // As written, because a resolved link no longer shows that its page is retired.
    ...optionFaults(fillValues(record.tool, siteContext.values), siteContext),
    ...briefFaults(words, siteContext),
  ].map(({ path, message }) => ({ path: ['tool', ...path], message }));
}
