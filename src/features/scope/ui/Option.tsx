import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { row, stack } from '../../../design/theme/layout';
import { display, quiet, small, textLink } from '../../../design/theme/text';
import { color, media, radius, rule, space } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { control, errorText } from '../../../design/ui/Field';
import { Text } from '../../../design/ui/Text';
import { fill } from '../../../lib/fill';
import { isTooLong, mostCounted } from '../count';
import type { ScopeOption, ScopeWords } from '../schema';
import { countId } from './use-answers';

// CSS reveals an answer's follow-up, so that the hotline appears without waiting for scripts.
const option = css({
  position: 'relative',
  display: 'grid',
  background: color.raised,
  border: rule,
  borderRadius: radius,
  ':hover': { borderColor: color.control },
  '&[data-chosen=true]': { borderColor: color.accent, boxShadow: `0 0 0 1px ${color.accent}` },
  input: { scrollMarginBlockEnd: space(24) },
  '>input': {
    position: 'absolute',
    insetBlockStart: space(4),
    insetInlineStart: space(3.5),
    inlineSize: space(5),
    blockSize: space(5),
    accentColor: color.accent,
  },
  '>label': {
    paddingBlock: space(3.5),
    paddingInline: space(11, 2),
    lineHeight: space(6),
    cursor: 'pointer',
  },
  '>input:not(:checked)~div': { display: 'none' },
  '>div:last-child': { gridColumn: '1/-1' },
  [media.tablet]: { gridTemplateColumns: '1fr auto' },
});

const asking = css(row(2), {
  paddingInlineStart: space(11),
  paddingBlockEnd: space(3),
  [media.tablet]: { paddingBlock: 0, paddingInline: space(0, 1.5) },
});

const number = css(control, {
  inlineSize: space(32),
  minBlockSize: space(10),
  padding: space(0, 2),
});

interface Props {
  tool: ScopeWords;
  option: ScopeOption;
  name: string;
  several?: boolean;
  /** Undefined while the answer is not chosen. */
  typed?: string;
}

export function Option(props: Props): ReactElement {
  const { tool, name, several, typed } = props;
  const { key, label, counted, urgent } = props.option;
  const { hotline, locale } = useChrome();
  const { heading, text, action } = tool.emergency;
  const id = `answer-${key}`;
  const chosen = typed !== undefined;
  const bad = isTooLong(typed);
  return (
    <div css={option} data-chosen={chosen}>
      <input id={id} type={several ? 'checkbox' : 'radio'} name={name} value={key} />
      <label id={`${id}-label`} htmlFor={id} css={urgent && { color: color.alarm }}>
        {label}
      </label>
      {counted && (
        <>
          <div css={asking}>
            <label id={`${id}-ask`} htmlFor={countId(key)} css={[small, quiet]}>
              {tool.howMany}
            </label>
            {/* No inputMode, as a phone's number pad has no letters, ~ or +. */}
            <input
              id={countId(key)}
              dir="auto"
              aria-labelledby={`${id}-label ${id}-ask`}
              aria-invalid={bad}
              aria-describedby={`${id}-error`}
              css={number}
            />
          </div>
          <div
            id={`${id}-error`}
            aria-live="polite"
            css={[errorText, bad && { padding: space(0, 3.5, 3) }]}
          >
            {bad && fill(tool.badCount, { most: mostCounted.toLocaleString(locale) })}
          </div>
        </>
      )}
      {urgent && (
        <div data-surface="ink" css={[stack(3), { padding: space(5), alignItems: 'start' }]}>
          <Text as="strong">{heading}</Text>
          <a href={hotline.link} dir="ltr" css={[display(7, 11, 1.6), { color: color.alarm }]}>
            {hotline.label}
          </a>
          <Text css={[small, quiet]}>{text}</Text>
          <a href={action.link} css={textLink}>
            {action.label}
          </a>
        </div>
      )}
    </div>
  );
}
