import { css } from '@emotion/react';
import { Fragment, type ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Article } from '../../../design/article/Article';
import { longForm } from '../../../design/article/long-form';
import { headingsOf, Part, Texts } from '../../../design/article/Parts';
import { SeverityTag } from '../../../design/sections/SeverityTag';
import { card, columns, stack, wrap } from '../../../design/theme/layout';
import { display, label, quiet, textLink } from '../../../design/theme/text';
import { color, fluid, font, media, rule, space } from '../../../design/theme/tokens';
import { Text } from '../../../design/ui/Text';
import type { AdvisoryData } from '../compose';

const verdict = css(card, wrap(0), { gap: `${space(4)} ${fluid(6, 10)}` });

const scale = css({
  display: 'flex',
  gap: 3,
  span: { flex: 1, blockSize: 6, background: color.rule },
  '[data-filled=true]': { background: color.text },
});

const event = css(columns(media.tablet, '1fr 3fr', space(1, 6)), {
  position: 'relative',
  alignItems: 'baseline',
  paddingInlineStart: space(7),
  paddingBlockEnd: space(6),
  borderInlineStart: rule,
  ':last-of-type': { paddingBlockEnd: 0, borderColor: 'transparent' },
  '::before': {
    content: '""',
    position: 'absolute',
    insetBlockStart: 0,
    insetInlineStart: -6,
    inlineSize: 11,
    blockSize: 11,
    translate: '0 .45em',
    borderRadius: '50%',
    border: `1.5px solid ${color.accent}`,
    background: color.surface,
  },
  ':last-of-type::before': { background: color.accent },
});

function Verdict({ severity, cvss, words }: AdvisoryData): ReactElement | undefined {
  if (!severity) return undefined;
  const { score, ...level } = severity;
  return (
    <div css={verdict}>
      {score && <p css={display(14, 20, 1)}>{score}</p>}
      <div css={[stack(3), { flex: '1 1 16rem', minInlineSize: 0 }]}>
        <p css={[wrap(3), label, quiet]}>
          {words.severity} <SeverityTag {...level} />
        </p>
        {score && (
          <div aria-hidden css={scale}>
            {Array.from({ length: 10 }, (_, step) => (
              <span key={step} data-filled={step < Math.round(Number(score))} />
            ))}
          </div>
        )}
        {cvss && (
          <p>
            <code css={[quiet, { font: `.8rem/1.6 ${font.label}` }]}>
              {cvss.split(/(?=\/)/).map((metric) => (
                <Fragment key={metric}>
                  {metric}
                  <wbr />
                </Fragment>
              ))}
            </code>
          </p>
        )}
      </div>
    </div>
  );
}

function Affected({ affected = [], words }: AdvisoryData): ReactElement {
  return (
    <div
      className="prose"
      css={[longForm, { table: { inlineSize: '100%' }, 'div.scrolls': { margin: 0 } }]}
    >
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className="scrolls" role="group" aria-labelledby="Affected" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[words.product, words.versions, words.fixed].map((name, index) => (
                <th key={index}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {affected.map(({ product, versions, fixed }, index) => (
              <tr key={index}>
                <td>{product}</td>
                <td>
                  <bdi>{versions}</bdi>
                </td>
                <td css={{ fontWeight: 600, color: fixed ? color.accent : color.alarm }}>
                  <bdi>{fixed ?? words.notFixed}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

/** Puts the severity and the affected and fixed versions first, as defenders need those most. */
export function AdvisoryPage({ page }: { page: PageView<AdvisoryData> }): ReactElement {
  const advisory = page.featureData;
  const { words, timeline, references } = advisory;
  const [affected, history, sources] = [
    advisory.affected && { id: 'Affected', text: words.affected },
    timeline && { id: 'Timeline', text: words.timeline },
    references && { id: 'References', text: words.references },
  ];
  const headings = [affected, ...headingsOf(page), history, sources].flatMap((each) => each ?? []);
  return (
    <Article page={page} headings={headings}>
      <Verdict {...advisory} />
      {affected && (
        <Part {...affected}>
          <Affected {...advisory} />
        </Part>
      )}
      <Texts page={page} />
      {history && (
        <Part {...history}>
          <ol css={{ marginInlineStart: 5 }}>
            {timeline?.map(({ day, date, event: text }, index) => (
              <li key={index} css={event}>
                <time dateTime={day} css={label}>
                  {date}
                </time>
                <Text>{text}</Text>
              </li>
            ))}
          </ol>
        </Part>
      )}
      {sources && (
        <Part {...sources}>
          <ul css={stack(2)}>
            {references?.map(({ label: name, link }, index) => (
              <li key={index}>
                <a href={link} css={textLink}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </Article>
  );
}
