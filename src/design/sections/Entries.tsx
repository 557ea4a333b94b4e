import { css, type SerializedStyles } from '@emotion/react';
import type { ReactElement } from 'react';
import type { Teaser } from '../../content/compose/teasers';
import type { ViewOf } from '../../content/compose/view';
import {
  card,
  columns,
  columnsFor,
  evenGrid,
  ledger,
  linkedBox,
  notPrinted,
  row,
  stack,
  wrap,
} from '../theme/layout';
import { display, label, quiet, small, textLink } from '../theme/text';
import { color, fluid, media, rule, space } from '../theme/tokens';
import { Dotted } from '../ui/Dotted';
import { Arrow } from '../ui/Icon';
import { Picture } from '../ui/Picture';
import { Tag } from '../ui/Tag';
import { Text } from '../ui/Text';
import { Frame } from './Frame';
import { SeverityTag } from './SeverityTag';

const linked = css(linkedBox, { ':hover h3': { color: color.accent } });

const Title = ({ title, link, draft }: Teaser): ReactElement => (
  <h3>
    <a href={link}>{title}</a> {draft && <Tag>{draft}</Tag>}
  </h3>
);

const Notes = ({ notes = [] }: Teaser): ReactElement | false =>
  notes.length > 0 && (
    <p css={[small, quiet]}>
      <Dotted facts={notes} />
    </p>
  );

function Row(item: Teaser): ReactElement {
  return (
    <li
      data-until={item.until}
      css={[linked, columns(media.tablet, '1fr 3fr', space(3, 6)), { alignItems: 'baseline' }]}
    >
      <div css={wrap(3)}>
        <time dateTime={item.day} css={[label, quiet]}>
          {item.date}
        </time>
        {item.severity && <SeverityTag {...item.severity} />}
      </div>
      <div css={stack(2)}>
        <Title {...item} />
        <Text css={quiet}>{item.description}</Text>
        <Notes {...item} />
      </div>
    </li>
  );
}

const story = css(linked, stack(4), { h3: { fontSize: fluid(6.5, 8) } });

// One story is a ruled entry beside its heading, because a card would stand alone.
const stories = (count: number): SerializedStyles =>
  count === 1
    ? css(ledger, { '>li': { border: 0, paddingBlockEnd: 0 } })
    : css(evenGrid(count, 3, space(4)), { '>li': card });

const result = css(row(4), {
  marginBlockStart: 'auto',
  paddingBlockStart: space(5),
  borderBlockStart: rule,
  bdi: [display(10, 13, 1), { color: color.accent, flex: 'none' }],
});

function Story(item: Teaser): ReactElement {
  return (
    <li css={story}>
      <Text css={label}>{item.label}</Text>
      <Title {...item} />
      <Text css={[quiet, { maxInlineSize: '38em' }]}>{item.description}</Text>
      <Notes {...item} />
      {item.figure && (
        <p css={result}>
          <bdi dir="ltr">{item.figure.number}</bdi> <span css={small}>{item.figure.label}</span>
        </p>
      )}
    </li>
  );
}

const portraits = (count: number): SerializedStyles =>
  css({
    display: 'grid',
    gridTemplateColumns: 'repeat(var(--across,2),minmax(0,1fr))',
    gap: `${fluid(8, 12)} ${fluid(4, 7)}`,
    // Of an odd number on a phone, the first takes a whole row.
    '>:first-of-type': { gridColumn: `span ${1 + (count % 2)}` },
    [media.tablet]: {
      '--across': `${columnsFor(count, 3, 4, 5)}`,
      '>:first-of-type': { gridColumn: 'auto' },
    },
    [media.desktop]: { '--across': `${count < 4 ? 3 : columnsFor(count, 4, 3, 5)}` },
  });

const likeness = css(display(14, 20), {
  display: 'grid',
  aspectRatio: '4/5',
  marginBlockEnd: space(2),
  overflow: 'hidden',
  color: color.accent,
  span: { placeSelf: 'center' },
  'picture,img': { inlineSize: '100%', blockSize: '100%', minBlockSize: 0, objectFit: 'cover' },
});

function Portrait(item: Teaser): ReactElement {
  return (
    <li css={[linked, stack(1.5)]}>
      <div data-surface="ink" css={likeness}>
        {item.picture ? (
          <Picture picture={item.picture} sizes="(min-width:40em) 16rem, 50vw" />
        ) : (
          <span aria-hidden>{[...item.title][0]}</span>
        )}
      </div>
      <Title {...item} />
      <Text css={small}>{item.label}</Text>
      <Notes {...item} />
    </li>
  );
}

/** Posts, case studies, people or advisories, each leading to its own page. */
export function Entries(section: ViewOf<'entries'>): ReactElement {
  const { items, layout, more } = section;
  // A short list stands beside its heading, and a longer one takes the whole width.
  const { Item, list, split } = {
    rows: { Item: Row, list: ledger, split: true },
    stories: { Item: Story, list: stories(items.length), split: items.length === 1 },
    portraits: { Item: Portrait, list: portraits(items.length), split: items.length < 3 },
  }[layout];
  const onward = more && (
    <a
      href={more.link}
      css={[textLink, row(2), notPrinted, { alignSelf: 'start', paddingBlock: space(2) }]}
    >
      {more.label}
      <Arrow />
    </a>
  );
  return (
    <div data-search-ignore>
      <Frame section={section} split={split} aside={onward}>
        <ul css={list}>
          {items.map((item) => (
            <Item key={item.link} {...item} />
          ))}
        </ul>
      </Frame>
    </div>
  );
}
