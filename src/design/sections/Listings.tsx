import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { Listing, ViewOf } from '../../content/compose/view';
import type { Action } from '../../content/schema/fields';
import { card, columns, evenGrid, linkedBox, notPrinted, row, stack } from '../theme/layout';
import { label, quiet, small } from '../theme/text';
import { color, fluid, media, rule, space } from '../theme/tokens';
import { Artwork } from '../ui/Artwork';
import { useChrome } from '../ui/chrome';
import { Arrow, Icon } from '../ui/Icon';
import { LineDrawing } from '../ui/LineDrawing';
import { Text } from '../ui/Text';
import { Ticks } from '../ui/Ticks';
import { Frame, ordinal } from './Frame';
import { Links } from './Links';

const explore = css(row(2), notPrinted, {
  marginBlockStart: 'auto',
  paddingBlockStart: space(3),
  color: color.accent,
  fontWeight: 600,
});

function Summary({ item, large }: { item: Listing; large?: boolean }): ReactElement {
  const { labels } = useChrome();
  return (
    <div css={[stack(3), { flexGrow: 1 }]}>
      <h3 css={large && { fontSize: fluid(7, 9) }}>
        <a href={item.link}>{item.title}</a>
      </h3>
      <Text css={quiet}>{item.summary}</Text>
      <p css={explore} aria-hidden>
        {item.prompt ?? labels.explore}
        <Arrow />
      </p>
    </div>
  );
}

function Art({ item: { picture, art } }: { item: Listing }): ReactElement {
  return picture ? <Artwork picture={picture} sizes="20rem" /> : <LineDrawing art={art} />;
}

// On a phone the drawing stands beside the words; on a wider screen, above them.
const pictured = css(linkedBox, {
  display: 'flex',
  gap: fluid(5, 7),
  alignItems: 'start',
  borderBlockStart: rule,
  paddingBlockStart: fluid(6, 8),
  '>.drawing': { inlineSize: '30%', maxInlineSize: '20rem' },
  [media.desktop]: { flexDirection: 'column', '>.drawing': { inlineSize: '100%' } },
});

// The title grows with its card, so the wider cards of a short row lead.
const numbered = css(card, linkedBox, stack(0), {
  gap: fluid(5, 10),
  containerType: 'inline-size',
  h3: { fontSize: 'clamp(1.6rem,8.4cqi,2.5rem)' },
});

// A card with no icon keeps the room for one, so that the titles of a row stay in line.
const iconSize = 28;

function Cards({ items }: { items: Listing[] }): ReactElement {
  const drawn = items.some(({ art, picture }) => art ?? picture);
  return (
    <ul css={drawn ? evenGrid(items.length, 4, fluid(6, 9)) : evenGrid(items.length, 3, space(4))}>
      {items.map((item, index) => (
        <li key={item.link} css={drawn ? pictured : numbered} data-search-ignore>
          {drawn ? (
            <Art item={item} />
          ) : (
            <div css={[row(4), { justifyContent: 'space-between', minBlockSize: iconSize }]}>
              <span css={label}>{ordinal(index)}</span>
              <Icon name={item.icon} size={iconSize} />
            </div>
          )}
          <Summary item={item} />
        </li>
      ))}
    </ul>
  );
}

const dossier = css(card, linkedBox, columns(media.tablet, '2fr 5fr', '0'), { padding: 0 });

const plate = css({
  display: 'grid',
  placeItems: 'center',
  padding: fluid(5, 7),
  '.drawing': { inlineSize: '100%', maxInlineSize: fluid(52, 76) },
});

const facts = css(columns(media.desktop, '1fr 1fr', fluid(7, 12)), { padding: fluid(6, 10) });

// Raised above the link that covers the whole card.
const subService = css(row(4), {
  position: 'relative',
  zIndex: 2,
  justifyContent: 'space-between',
  paddingBlock: space(2.5),
  borderBlockStart: rule,
  '--nudge': '0px',
  ':hover': { color: color.accent, '--nudge': '4px' },
});

const SubServices = ({ links }: { links: Action[] }): ReactElement => (
  <ul>
    {links.map(({ label: name, link }) => (
      <li key={link}>
        <a href={link} css={subService}>
          <span>{name}</span>
          <Arrow />
        </a>
      </li>
    ))}
  </ul>
);

function Dossiers({ items }: { items: Listing[] }): ReactElement {
  const { labels } = useChrome();
  return (
    <ul css={stack(5)}>
      {items.map((item) => (
        <li key={item.link} css={dossier} data-search-ignore>
          <div data-surface="ink" css={plate}>
            <Art item={item} />
          </div>
          <div css={facts}>
            <Summary item={item} large />
            <div css={stack(3)}>
              {item.features && <p css={label}>{labels.capabilities}</p>}
              <Ticks items={item.features} />
              {item.subServices && (
                <>
                  <p css={[label, item.features && { marginBlockStart: space(3) }]}>
                    {labels.subServices}
                  </p>
                  <SubServices links={item.subServices} />
                </>
              )}
              {item.deliverables && (
                <>
                  <p css={[label, { marginBlockStart: space(3) }]}>{labels.deliverables}</p>
                  <Text css={[small, quiet]}>{item.deliverables}</Text>
                </>
              )}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** All the services, or all the industries. */
export function Listings(section: ViewOf<'services' | 'industries'>): ReactElement {
  const { layout, items } = section;
  if (layout === 'links') {
    const links = items.map(({ title, link, summary }) => ({
      label: title,
      link,
      description: summary,
    }));
    return <Links {...section} type="links" items={links} />;
  }
  const List = layout === 'detailed' ? Dossiers : Cards;
  return <Frame section={section}>{items.length > 0 && <List items={items} />}</Frame>;
}
