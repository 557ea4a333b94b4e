import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { Chrome } from '../../../content/compose/view';
import { stack } from '../../../design/theme/layout';
import { screenReadersOnly } from '../../../design/theme/text';
import { space } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { useChrome } from '../../../design/ui/chrome';
import { control, errorText } from '../../../design/ui/Field';
import { addressField, newsletterPath, trapField } from '../fields';

const answer = css(errorText, {
  '&:is([data-answer=sending],[data-answer=sent],[data-answer=repeated])': {
    color: 'inherit',
    fontWeight: 'inherit',
  },
});

/** A plain form that works without scripts. It includes the messages that subscribe.ts shows. */
export function SubscribeForm({ words }: { words: Chrome['newsletter'] }): ReactElement {
  return (
    <form
      method="post"
      action={newsletterPath + useChrome().apiQuery}
      noValidate
      aria-labelledby="newsletter"
      css={stack(2)}
    >
      <div css={{ display: 'flex', gap: space(2) }}>
        <label htmlFor="newsletter-address" css={screenReadersOnly}>
          {words.label}
        </label>
        <input
          id="newsletter-address"
          name={addressField}
          type="email"
          autoComplete="email"
          dir="ltr"
          placeholder={words.label}
          aria-describedby="newsletter-answer"
          css={control}
        />
        <input hidden name={trapField} autoComplete="off" />
        <button css={[button.secondary, { flex: 'none' }]}>{words.button}</button>
      </div>
      <p
        id="newsletter-answer"
        aria-live="polite"
        data-invalid={words.invalid}
        data-sending={words.sending}
        data-sent={words.sent}
        data-repeated={words.repeated}
        data-closed={words.unavailable}
        data-limited={words.limited}
        data-failed={words.failed}
        css={answer}
      />
    </form>
  );
}
