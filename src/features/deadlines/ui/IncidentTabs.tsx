import { css } from '@emotion/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { quiet, small } from '../../../design/theme/text';
import { brief, color, fluid, rule, space } from '../../../design/theme/tokens';
import type { DeadlineData } from '../compose';
import { choicesIn, type Incident } from '../incident';
import { bold } from './styles';

// A fixed height, so that the form does not jump when the first keystroke creates an incident.
const tabs = css({
  display: 'flex',
  overflowX: 'auto',
  scrollbarWidth: 'thin',
  borderBlockEnd: rule,
  '@media (scripting:none)': { display: 'none' },
  button: {
    flex: 'none',
    blockSize: space(17),
    maxInlineSize: 'min(18rem,46vw)',
    paddingInline: fluid(3, 5),
    background: color.surface,
    border: 0,
    borderInlineEnd: rule,
    borderBlockEnd: '2px solid transparent',
    textAlign: 'start',
    transition: `background ${brief}`,
    ':hover,&[aria-current=true]': { background: color.raised },
    '&[aria-current=true]': { borderBlockEndColor: color.accent },
    ':first-of-type': { position: 'sticky', insetInlineStart: 0 },
    ':focus-visible': { outlineOffset: -3 },
  },
  span: { display: 'block', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
});

/** Scrolls the open tab into view sideways. scrollIntoView would also scroll the page. */
function reveal(row: HTMLElement): void {
  const [outer, pinned, tab] = [
    row,
    row.firstElementChild,
    row.querySelector('[aria-current=true]'),
  ].map((each) => each?.getBoundingClientRect());
  if (!outer || !pinned || !tab) return;
  const [left, right] =
    document.dir === 'rtl' ? [outer.left, pinned.left] : [pinned.right, outer.right];
  row.scrollBy(Math.max(0, tab.right - right) + Math.min(0, tab.left - left), 0);
}

interface Props {
  words: DeadlineData;
  incidents: Incident[];
  openId?: string;
  timeOf(incident: Incident): string | undefined;
  /** With no id, starts a new incident. */
  onOpen(id?: string): void;
}

/** A tab for each incident that this browser has stored. */
export function IncidentTabs({ words, incidents, openId, timeOf, onOpen }: Props): ReactElement {
  const { list, start, unnamed } = words.incidents;
  const row = useRef<HTMLDivElement>(null);

  useEffect(() => void (openId && row.current && reveal(row.current)), [openId]);

  return (
    <div ref={row} role="group" aria-label={list} css={tabs}>
      <button type="button" aria-current={!openId} onClick={() => onOpen()}>
        <span css={[bold, { color: color.accent }]}>
          <b aria-hidden>+ </b>
          {start}
        </span>
      </button>
      {incidents.map((incident) => {
        const { id, name } = incident;
        const time = timeOf(incident) ?? unnamed;
        const regimes = choicesIn(incident, words.regimes).map(({ regime }) => regime.name);
        return (
          <button key={id} type="button" aria-current={id === openId} onClick={() => onOpen(id)}>
            <span dir="auto" css={bold}>
              {name || time}
            </span>{' '}
            <span css={[small, quiet]}>{[...(name ? [time] : []), ...regimes].join(' · ')}</span>
          </button>
        );
      })}
    </div>
  );
}
