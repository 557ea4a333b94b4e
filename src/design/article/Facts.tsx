import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { Fact, FactLink } from '../../content/compose/view';
import { wrap } from '../theme/layout';
import { label, textLink } from '../theme/text';
import { color, fluid, space } from '../theme/tokens';

const cells = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: `${space(5)} ${fluid(8, 14)}`,
  dt: [label, { color: color.quiet, fontSize: '.72rem', marginBlockEnd: space(1) }],
});

export function Topics({ links }: { links: FactLink[] }): ReactElement {
  return (
    // Items with no links have no underline to separate them, so they stay one to a line.
    <ul css={links.some(({ link }) => link) && [wrap(4), { rowGap: 0 }]}>
      {links.map(({ label, link }, index) => (
        <li key={index}>
          {link ? (
            <a href={link} css={[textLink, { position: 'relative', zIndex: 2 }]}>
              {label}
            </a>
          ) : (
            label
          )}
        </li>
      ))}
    </ul>
  );
}

/** A byline, or a vacancy's terms. Those that are empty are left out. */
export function Facts({ facts: all }: { facts: Fact[] }): ReactElement | undefined {
  const facts = all.filter(({ value, links }) => value ?? links?.length);
  if (facts.length === 0) return undefined;
  return (
    <dl css={cells}>
      {facts.map(({ label, value, day, links }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            {links ? <Topics links={links} /> : day ? <time dateTime={day}>{value}</time> : value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
