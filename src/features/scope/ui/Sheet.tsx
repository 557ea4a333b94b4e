import { css, type SerializedStyles } from '@emotion/react';
import type { ReactElement } from 'react';
import { ordinal } from '../../../design/sections/Frame';
import { columns, row, stack, wrap } from '../../../design/theme/layout';
import { display, label, quiet, small, textLink } from '../../../design/theme/text';
import { color, fluid, media, rule, space } from '../../../design/theme/tokens';
import { useChrome } from '../../../design/ui/chrome';
import { Glyph } from '../../../design/ui/Icon';
import { Text } from '../../../design/ui/Text';
import { ticked } from '../../../design/ui/Ticks';
import { addressOf, type Clause } from '../brief';
import type { ScopeService, ScopeWords } from '../schema';

const sheet = css(small, {
  padding: fluid(5, 11),
  background: color.raised,
  border: rule,
  boxShadow: `calc(6px*var(--flow,1)) 6px 0 ${color.rule}`,
  a: [textLink, { textDecorationThickness: 1 }],
  [media.print]: { padding: 0, border: 0, boxShadow: 'none', fontSize: '10pt' },
});

const letterhead = css(wrap(2), {
  justifyContent: 'space-between',
  paddingBlockEnd: space(4),
  borderBlockEnd: `3px double ${color.text}`,
  svg: { color: color.accent },
});

const clause = css(columns(`${media.tablet},print`, '10.5em 1fr', space(1, 4)), {
  alignItems: 'baseline',
  paddingBlock: space(3),
  borderBlockStart: rule,
  breakInside: 'avoid',
  dt: [label, row(2), { alignItems: 'baseline', span: [quiet, { flex: 'none' }] }],
});

const settings: Record<Clause['setting'], SerializedStyles> = {
  prose: stack(2),
  pairs: css({
    display: 'grid',
    gridTemplateColumns: 'repeat(auto-fill,minmax(max(9em,45%),1fr))',
    columnGap: space(4),
  }),
  checklist: css(stack(1), { p: ticked }),
};

const onPaper = css({ display: 'none', [media.print]: { display: 'inline-block' } });

const linkTo = ({ link, title }: ScopeService): ReactElement => <a href={link}>{title}</a>;

interface Props {
  words: ScopeWords['brief'];
  service?: ScopeService;
  clauses: Clause[];
}

/** The brief, set as the document that it prints as. */
export function Sheet({ words, service, clauses }: Props): ReactElement {
  const { company, locale, logo, siteUrl } = useChrome();
  return (
    <article id="brief" tabIndex={-1} aria-labelledby="brief-title" css={sheet}>
      <div css={letterhead}>
        <p css={[row(2), display(4.5, 5)]}>
          {/* Only the placeholder logo: a firm's own is made for a dark background. */}
          {logo.outline && <Glyph path={logo.outline} size={22} />}
          {company}
        </p>
        <h2 id="brief-title" css={label}>
          {words.title}
        </h2>
      </div>
      <div css={[stack(2), { paddingBlock: space(7) }]}>
        <p css={[label, quiet]}>{words.service}</p>
        <h3 css={[display(8, 10), !service && quiet]}>
          {service ? linkTo(service) : words.awaited}
        </h3>
        {/* The built page has no service, so the day of the build is never shown. */}
        <p css={quiet}>
          {service
            ? new Date().toLocaleDateString(locale, { dateStyle: 'long' })
            : words.awaitedText}
        </p>
      </div>
      <dl>
        {clauses.map(({ term, lines, setting, service: named, actions }, index) => (
          <div key={index} css={clause}>
            <dt>
              <span aria-hidden>{ordinal(index)}</span>
              {term}
            </dt>
            <dd css={settings[setting]}>
              {named && <strong>{linkTo(named)}</strong>}
              {lines.map((line, place) => (
                <Text key={place}>{line}</Text>
              ))}
              {actions?.map((action) => (
                <p key={action.link}>
                  <a href={action.link}>{action.label}</a>{' '}
                  <span dir="ltr" css={onPaper}>
                    {addressOf(action.link, siteUrl)}
                  </span>
                </p>
              ))}
              {lines.length === 0 && <p css={quiet}>{words.unanswered}</p>}
            </dd>
          </div>
        ))}
      </dl>
      <Text
        css={[quiet, { borderBlockStart: rule, paddingBlockStart: space(5), fontSize: '.875em' }]}
      >
        {words.smallPrint}
      </Text>
    </article>
  );
}
