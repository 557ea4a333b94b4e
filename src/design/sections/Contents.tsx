import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { Heading } from '../../content/markdown/finish';
import { notPrinted } from '../theme/layout';
import { label, small } from '../theme/text';
import { color, rule, space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { ordinal } from './Frame';

const contents = css(small, notPrinted, {
  p: { paddingBlockEnd: space(2) },
  a: {
    display: 'block',
    paddingBlock: space(2.5),
    borderBlockStart: rule,
    ':hover': { color: color.accent },
  },
});

interface Props {
  headings: Heading[];
  /** Tells a screen reader's user which of a page's lists this is. */
  of?: string;
  numbered?: boolean;
  className?: string;
}

export function Contents({ headings, of, numbered, className }: Props): ReactElement {
  const title = useChrome().labels.contents;
  return (
    <nav aria-label={of ? `${title}: ${of}` : title} css={contents} className={className}>
      <p css={label}>{title}</p>
      <ol>
        {headings.map(({ id, text, ...attributes }, index) => (
          <li key={id} {...attributes}>
            <a href={`#${id}`}>
              {numbered && (
                <span css={label} aria-hidden>
                  {ordinal(index)}
                </span>
              )}
              {text}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
