import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Facts } from '../../../design/article/Facts';
import { Page } from '../../../design/layout/Page';
import { Frame } from '../../../design/sections/Frame';
import { ledger, linkedBox, stack } from '../../../design/theme/layout';
import { display, label, lead, quiet, small } from '../../../design/theme/text';
import { color, fluid, radius, rule, space } from '../../../design/theme/tokens';
import { Tag } from '../../../design/ui/Tag';
import { Text } from '../../../design/ui/Text';
import type { EventListData, EventSummary } from '../compose';

const item = css(linkedBox, {
  display: 'grid',
  gridTemplateColumns: `${fluid(15, 22)} 1fr`,
  gap: fluid(5, 9),
  alignItems: 'start',
  h3: { fontSize: fluid(6.5, 8) },
  ':hover h3': { color: color.accent },
});

/** The leaf of a tear-off calendar. */
const leaf = css(stack(1), {
  alignItems: 'center',
  paddingBlock: fluid(2.5, 4),
  border: rule,
  borderBlockStart: `3px solid ${color.accent}`,
  borderRadius: radius,
});

const shownItem = 'li:not([hidden])';
// The script moves an event from one list to the other, so these follow what each list shows.
const whileEmpty = css(lead, { [`ul:has(${shownItem}) + &`]: { display: 'none' } });
const unlessEmpty = css({ [`:not(:has(${shownItem}))`]: { display: 'none' } });

function Item({ event, isPast }: { event: EventSummary; isPast?: boolean }): ReactElement {
  const { title, link, description, facts, draft, endsAt, isOver } = event;
  const timing = isPast ? { 'data-from': endsAt, hidden: !isOver } : { 'data-until': endsAt };
  return (
    <li {...timing} css={item}>
      <p aria-hidden data-surface={isPast ? undefined : 'ink'} css={leaf}>
        <span css={label}>{event.leaf.month}</span>
        <span css={display(8, 12, 1)}>{event.leaf.number}</span>
      </p>
      <div css={stack(3)}>
        <h3>
          <a href={link}>{title}</a> {draft && <Tag>{draft}</Tag>}
        </h3>
        <Text css={[quiet, { maxInlineSize: '38em', marginBlockEnd: space(2) }]}>
          {description}
        </Text>
        <div css={small}>
          <Facts facts={facts} />
        </div>
      </div>
    </li>
  );
}

export function EventListPage({ page }: { page: PageView<EventListData> }): ReactElement {
  const { events, words } = page.featureData;
  return (
    <Page page={page}>
      <Frame section={{ id: 'Upcoming', surface: 'paper', heading: words.heading }} split>
        <div data-search-ignore>
          <ul css={[ledger, unlessEmpty]}>
            {events
              .filter(({ isOver }) => !isOver)
              .map((event) => (
                <Item key={event.link} event={event} />
              ))}
          </ul>
          <p css={whileEmpty}>{words.none}</p>
        </div>
      </Frame>
      <div data-search-ignore css={unlessEmpty}>
        <Frame section={{ id: 'Past', surface: 'band', heading: words.past }} split>
          <ul css={ledger}>
            {events.toReversed().map((event) => (
              <Item key={event.link} event={event} isPast />
            ))}
          </ul>
        </Frame>
      </div>
    </Page>
  );
}
