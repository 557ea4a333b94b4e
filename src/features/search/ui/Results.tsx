import { css } from '@emotion/react';
import type { ReactElement, RefObject } from 'react';
import type { SearchWords } from '../schema';
import {
  columns,
  container,
  ledger,
  linkedBox,
  notPrinted,
  row,
  stack,
} from '../../../design/theme/layout';
import { label, quiet, small } from '../../../design/theme/text';
import { color, fluid, media, space } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { Arrow } from '../../../design/ui/Icon';
import type { Found, Hit } from '../found';
import { Hotline } from './Hotline';
import { withQuery } from './with-query';

// Less top padding than a section, so that the first results show under the field.
const sheet = css(container, columns(media.desktop, '4fr 8fr', fluid(4, 16)), {
  alignItems: 'start',
  paddingBlock: `${fluid(7, 14)} ${fluid(14, 24)}`,
  h2: { fontSize: fluid(7, 11) },
});

const hit = css(row(6), linkedBox, {
  '&&': { paddingBlock: fluid(5, 6) },
  'a:focus-visible': {
    outline: 0,
    '::after': { outline: `2px solid ${color.accent}`, insetInline: space(-3) },
  },
  a: { scrollMarginBlock: space(12, 32) },
  mark: {
    color: color.text,
    background: `color-mix(in srgb,${color.accent} 14%,transparent)`,
    boxShadow: `0 1px ${color.accent}`,
  },
});

function Row({ link, title, section, excerpt }: Hit): ReactElement {
  return (
    <li css={hit}>
      <div css={[stack(2), { flexGrow: 1 }]}>
        <h3>
          <a href={link}>{title}</a>
        </h3>
        {section && <p css={[label, { order: -1 }]}>{section}</p>}
        <p css={[small, quiet, { maxInlineSize: '42em' }]}>
          {/* Each piece is an element, as page translators replace the text nodes React owns. */}
          {excerpt.map(({ text, marked }, index) =>
            marked ? <mark key={index}>{text}</mark> : <span key={index}>{text}</span>,
          )}
        </p>
      </div>
      <Arrow size={22} />
    </li>
  );
}

const keys = css(small, quiet, {
  display: 'none',
  maxInlineSize: '19em',
  '@media screen and (min-width:64em)': { display: 'block' },
});

const notes = css(stack(1), { overflowWrap: 'anywhere', bdi: { fontWeight: 600 } });

interface Props {
  words: SearchWords;
  found: Found;
  list: RefObject<HTMLOListElement>;
  onMore(): void;
}

export function Results({ words, found, list, onMore }: Props): ReactElement {
  return (
    <div data-surface="paper">
      <div css={sheet}>
        <div css={stack(4)}>
          <h2>{words.results}</h2>
          <p css={keys}>{words.keys}</p>
          <Hotline />
        </div>
        <div css={stack(8)}>
          {(found.corrected || found.ignored) && (
            <div css={notes}>
              {found.corrected && <p>{withQuery(words.corrected, found.corrected)}</p>}
              {found.ignored && <p>{withQuery(words.ignored, found.ignored)}</p>}
            </div>
          )}
          <ol ref={list} aria-label={words.results} css={ledger}>
            {found.hits.map((each) => (
              <Row key={each.link} {...each} />
            ))}
          </ol>
          {found.hits.length < found.total && (
            <button type="button" onClick={onMore} css={[button.secondary, notPrinted]}>
              {words.more}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
