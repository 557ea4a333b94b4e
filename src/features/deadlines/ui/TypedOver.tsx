import { css } from '@emotion/react';
import { useId, type ReactElement } from 'react';
import { notPrinted, stack, wrap } from '../../../design/theme/layout';
import { color, space } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { fill } from '../../../lib/fill';
import type { Entered } from '../moment';
import type { Phrases } from '../phrases';
import { bold } from './styles';

const box = css(stack(3), notPrinted, {
  padding: space(4),
  background: color.raised,
  borderInlineStart: `3px solid ${color.accent}`,
  button: { flexGrow: 1, maxInlineSize: '20rem', paddingInline: space(3) },
});

interface Props {
  say: Phrases;
  /** The time that was typed over. */
  before: Entered;
  zone: string;
  onAnswer(isAnother: boolean): void;
}

/** Only the visitor knows whether a new time corrects an incident or starts another. */
export function TypedOver({ say, before, zone, onAnswer }: Props): ReactElement {
  const id = useId();
  const { typedOver, correction, another } = say.words.incidents;
  return (
    <div role="group" aria-labelledby={id} css={box}>
      <p id={id} css={bold}>
        {fill(typedOver, { time: say.entered(before, zone) })}
      </p>
      <div css={wrap(2)}>
        {[correction, another].map((answer, index) => (
          <button
            key={index}
            type="button"
            css={button.secondary}
            onClick={() => onAnswer(index > 0)}
          >
            {answer}
          </button>
        ))}
      </div>
    </div>
  );
}
