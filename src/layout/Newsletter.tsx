import { useState, type FormEvent, type ReactElement } from 'react';
import { deliverableAddress } from '../contact/address';
import { useChrome } from '../sections/chrome';
import { columns, notPrinted, stack } from '../theme/layout';
import { quiet, screenReadersOnly, small } from '../theme/text';
import { fluid, media, space } from '../theme/tokens';
import { button } from '../ui/Button';
import { control, errorText } from '../ui/Field';

export function Newsletter({ className }: { className?: string }): ReactElement {
  const { newsletter } = useChrome();
  const [answer, setAnswer] = useState<'invalid' | 'unavailable'>();

  function subscribe(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = event.currentTarget.querySelector('input')?.value ?? '';
    setAnswer(deliverableAddress(typed) ? 'unavailable' : 'invalid');
  }

  return (
    // The dialog method sends nothing, so without scripts the address goes nowhere.
    <form
      method="dialog"
      noValidate
      aria-labelledby="newsletter"
      onSubmit={subscribe}
      css={[columns(media.desktop, '1fr 1fr', `${space(4)} ${fluid(8, 16)}`), notPrinted]}
      className={className}
    >
      <div css={stack(1)}>
        <h2 id="newsletter" css={{ fontSize: fluid(6, 7) }}>
          {newsletter.heading}
        </h2>
        <p css={quiet}>{newsletter.text}</p>
      </div>
      <div css={stack(2)}>
        <div css={{ display: 'flex', gap: space(2) }}>
          <label htmlFor="newsletter-address" css={screenReadersOnly}>
            {newsletter.label}
          </label>
          <input
            id="newsletter-address"
            type="email"
            autoComplete="email"
            placeholder={newsletter.label}
            aria-invalid={answer === 'invalid'}
            aria-describedby="newsletter-answer"
            css={control}
          />
          <button css={[button.secondary, { flex: 'none' }]}>{newsletter.button}</button>
        </div>
        <p id="newsletter-answer" aria-live="polite" css={answer === 'invalid' ? errorText : small}>
          {answer && newsletter[answer]}
        </p>
        <noscript>{newsletter.unavailable}</noscript>
      </div>
    </form>
  );
}
