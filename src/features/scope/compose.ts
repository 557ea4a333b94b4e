import { composeToolPage } from '../../content/compose/page';
import type { SiteContext } from '../../content/compose/site-context';
import type { PageView } from '../../content/compose/view';
import type { EntryOf } from '../../content/schema/kind';
import { leadsToRetired, type SharedValues } from '../../content/values';
import type { scopeKind } from './kind';
import { recommend } from './recommend';
import type { ScopeOption, ScopeWords } from './schema';

/** Leaves out each retired service, its rules, and the goals that led only to it. */
function withoutRetired(words: ScopeWords, values: SharedValues): ScopeWords {
  const gone = words.services.filter(({ link }) => leadsToRetired(link, values));
  if (gone.length === 0) return words;
  const rest = {
    ...words,
    services: words.services.filter((service) => !gone.includes(service)),
    rules: words.rules.filter(({ service }) => !gone.some(({ key }) => key === service)),
  };
  // An emergency needs no service: it shows the hotline.
  const leadsOn = ({ key, urgent }: ScopeOption): boolean =>
    Boolean(urgent) || Boolean(recommend(rest, new Map([[key, '']]), 'en'));
  const questions = words.questions.map((question, index) =>
    index === 0 ? { ...question, options: question.options.filter(leadsOn) } : question,
  );
  return { ...rest, questions };
}

export function composeScope(
  entry: EntryOf<typeof scopeKind>,
  siteContext: SiteContext,
): PageView<ScopeWords> {
  const tool = withoutRetired(entry.record.tool, siteContext.values);
  return composeToolPage({ ...entry, record: { ...entry.record, tool } }, siteContext);
}
