import type { ReactElement } from 'react';
import { apiQuery } from '../../../content/language/language';
import { Page } from '../../../design/layout/Page';
import { renderDocument } from '../../../design/layout/render-document';
import { useChrome } from '../../../design/ui/chrome';
import { stack } from '../../../design/theme/layout';
import { media } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { control, Field } from '../../../design/ui/Field';
import { feedRoute } from '../../../lib/feed-route';
import type { NewsletterContent } from '../compose';
import { addressField, newsletterPath } from '../fields';
import { withNewsletterBox } from '../ui/NewsletterBox';
import type { Given, Outcome, Problem } from './outcome';

type Words = NewsletterContent['words'];
type Answer = keyof Words['pages'];

const answers: Record<Problem, Answer> = {
  closed: 'closed',
  expired: 'expired',
  invalid: 'invalid',
  rate_limited: 'limited',
  send_failed: 'failed',
  malformed: 'failed',
  cross_origin: 'failed',
  method_not_allowed: 'failed',
  too_large: 'failed',
  unsupported_type: 'failed',
};

interface FormProps extends Given {
  words: Words;
  error?: string;
}

/** Confirms with a token, or else asks for a link. */
function NextStep({ words, address, token, error }: FormProps): ReactElement {
  return (
    <form
      method="post"
      action={newsletterPath + useChrome().apiQuery}
      noValidate
      css={[stack(4), { flexBasis: '26rem', minInlineSize: 0 }]}
    >
      {token ? (
        <input type="hidden" name="token" value={token} />
      ) : (
        <Field id="address" label={words.addressLabel} error={error}>
          {(field) => (
            <input
              {...field}
              name={addressField}
              type="email"
              autoComplete="email"
              dir="ltr"
              defaultValue={address}
              css={control}
            />
          )}
        </Field>
      )}
      <button css={[button.primary, { [media.tablet]: { alignSelf: 'start' } }]}>
        {token ? words.confirmButton : words.sendButton}
      </button>
    </form>
  );
}

/** The URL that shows a step again. `language` is a query string. */
export function pageAddress(language: string, { status, repeated }: Outcome, token = ''): string {
  const query = new URLSearchParams(language);
  if (status === 'sent' || status === 'subscribed') query.set('status', status);
  else query.set('token', token);
  if (repeated) query.set('repeated', '');
  return `${newsletterPath}?${query}`;
}

/** The page for an opened link, or for a form that was sent without scripts. */
export function renderAnswerPage(
  { words, page }: NewsletterContent,
  outcome: Outcome,
  given: Given,
): string {
  const answer = outcome.problem ? answers[outcome.problem] : outcome.status;
  const box = page.chrome.newsletter;
  const { heading, lead } = {
    ...words.pages[answer],
    ...(outcome.repeated && { lead: box.repeated }),
  };

  const onward = answer === 'closed' ? { label: box.feed, link: feedRoute } : words.onward;
  const isOver = answer === 'sent' || answer === 'subscribed' || answer === 'closed';
  const hero = { ...page.hero, heading, lead, actions: isOver ? [onward] : undefined };
  const nextStep = !isOver && (
    <NextStep
      words={words}
      address={given.address}
      token={answer === 'expired' ? undefined : given.token}
      error={answer === 'invalid' ? box.invalid : undefined}
    />
  );

  // The tab's title is the first thing that a screen reader says on the new page.
  const head = { ...page.head, title: heading };
  // The language switch leads to this same step.
  const languages = page.chrome.languages.map((language) =>
    given.token || outcome.status
      ? { ...language, link: pageAddress(apiQuery(language), outcome, given.token) }
      : language,
  );
  return renderDocument(
    withNewsletterBox(
      <Page
        page={{ ...page, head, hero, chrome: { ...page.chrome, languages } }}
        heroButton={nextStep}
      />,
    ),
    page.chrome,
  );
}
