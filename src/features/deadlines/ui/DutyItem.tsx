import { css } from '@emotion/react';
import { useState, type ReactElement } from 'react';
import { fill } from '../../../lib/fill';
import { notPrinted, stack } from '../../../design/theme/layout';
import { display, label, quiet, small } from '../../../design/theme/text';
import { color, fluid, media, space } from '../../../design/theme/tokens';
import { Text } from '../../../design/ui/Text';
import type { Entered } from '../moment';
import type { Phrases } from '../phrases';
import type { Enter } from '../record';
import { hasPassed, isTimed, type Duty } from '../schedule';
import { Assumption } from './Assumption';
import { Source } from './Source';
import { bold } from './styles';
import { TimeEntry } from './TimeEntry';

const twoColumns = { gridTemplateColumns: 'minmax(0,4fr) minmax(0,8fr)' };

const stop = css({
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: space(3, 6),
  marginInlineStart: 6,
  paddingInlineStart: fluid(5, 8),
  paddingBlockEnd: fluid(10, 12),
  borderInlineStart: `1px solid ${color.control}`,
  ':last-of-type': { paddingBlockEnd: 0 },
  '::before': {
    content: '""',
    position: 'absolute',
    insetBlockStart: 0,
    insetInlineStart: -7,
    inlineSize: 13,
    blockSize: 13,
    marginBlockStart: space(1),
    border: '2px solid var(--tone)',
    borderRadius: '50%',
    background: color.surface,
  },
  [media.desktop]: twoColumns,
  [media.print]: { ...twoColumns, paddingBlockEnd: space(6) },
});

const facts = css(small, {
  display: 'grid',
  gridTemplateColumns: 'fit-content(30%) minmax(0,1fr)',
  gap: space(1.5, 4),
  alignItems: 'baseline',
  maxInlineSize: '48em',
  dt: [label, quiet, { overflowWrap: 'normal' }],
});

const assumption = css({
  maxInlineSize: '48em',
  padding: fluid(3, 4),
  background: color.raised,
  border: `1px dashed ${color.control}`,
});

interface Props {
  say: Phrases;
  duty: Duty;
  now: number;
  entry?: Entered;
  zone: string;
  onEnter: Enter;
}

export function DutyItem({ say, duty, now, entry, zone, onEnter }: Props): ReactElement {
  const { results: words, table } = say.words;
  const { rule, clock, sent } = duty;
  const timed = isTimed(duty) ? duty : undefined;
  const tone = sent?.at ? color.quiet : hasPassed(duty, now) ? color.alarm : color.accent;
  // A time that was entered stays in view, and so does any mistake in it.
  const [isOpen, setOpen] = useState(Boolean(entry));

  return (
    <li css={[stop, { '--tone': tone }]}>
      <h4
        css={[
          display(5.75, 6.75, 1.15),
          { [media.desktop]: { gridColumn: 2 }, [media.print]: { gridColumn: 2 } },
        ]}
      >
        {say.name(duty)}
      </h4>
      <div css={{ [media.desktop]: { gridArea: '1/1/3' }, [media.print]: { gridArea: '1/1/3' } }}>
        <p css={{ fontWeight: 600, lineHeight: 1.3 }}>{say.when(duty)}</p>
        <Text css={small}>{say.converted(clock)}</Text>
        {timed && <p css={[bold, { color: tone }]}>{say.standing(timed, now)}</p>}
        {clock?.assumed && <p css={[small, quiet]}>{words.unsure}</p>}
      </div>
      <div css={stack(3)}>
        <dl css={facts}>
          {say
            .facts(duty)
            .flatMap(([term, value], index) => [
              <dt key={`term-${index}`}>{term}</dt>,
              <dd key={index}>{value}</dd>,
            ])}
          <dt>{table.source}</dt>
          <dd>
            <Source rule={rule} />
          </dd>
        </dl>
        {timed?.clock.assumed && (
          <div css={assumption}>
            <Assumption say={say} duty={timed} now={now} />
          </div>
        )}
        {timed && (
          <details
            open={isOpen || Boolean(sent?.fault)}
            onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
            css={notPrinted}
          >
            <summary css={[bold, { paddingBlock: space(2), cursor: 'pointer' }]}>
              {words.markSent}
            </summary>
            <TimeEntry
              name={duty.key}
              label={fill(words.sentField, { name: rule.title })}
              parsedTime={sent}
              {...{ say, entry, zone, onEnter }}
            />
          </details>
        )}
      </div>
    </li>
  );
}
