import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Article } from '../../../design/article/Article';
import { longForm } from '../../../design/article/long-form';
import { card, stack } from '../../../design/theme/layout';
import { color, fluid, space } from '../../../design/theme/tokens';
import { Buttons } from '../../../design/ui/Button';
import type { VacancyData } from '../view';

const application = css(card, stack(4), {
  maxInlineSize: '41rem',
  borderBlockStart: `2px solid ${color.accent}`,
  h2: { fontSize: fluid(7, 9) },
});

const notice = css({
  borderInlineStart: `2px solid ${color.accent}`,
  paddingInlineStart: space(4),
  fontWeight: 600,
});

const Text = ({ html }: { html: string }): ReactElement => (
  <div className="prose" css={longForm} dangerouslySetInnerHTML={{ __html: html }} />
);

const unboxed = css({ display: 'contents' });

/** Renders both the open and the closed state, so that the site's script can switch them. */
export function VacancyPage({ page }: { page: PageView<VacancyData> }): ReactElement {
  const { closesAt, closed } = page.featureData;
  const texts = page.sections.filter((section) => section.type === 'prose');
  const body = texts.find(({ heading }) => !heading)?.prose;
  // A vacancy that had closed when the site was built has no such section.
  const apply = texts.find(({ heading }) => heading);
  const { id = '', heading: text = '' } = apply ?? {};
  const whileOpen = { 'data-until': closesAt };

  const call = (
    <>
      {apply && (
        <div {...whileOpen} css={unboxed}>
          <Buttons actions={[{ label: text, link: `#${id}` }]} />
        </div>
      )}
      {closesAt && (
        <div
          hidden={Boolean(apply)}
          data-from={closesAt}
          data-structured={closed.structuredData}
          css={unboxed}
        >
          <p css={notice}>{closed.notice}</p>
          <Buttons actions={[closed.others]} />
        </div>
      )}
    </>
  );
  const headings = [...(body?.headings ?? []), ...(apply ? [{ id, text, ...whileOpen }] : [])];
  return (
    <Article page={page} headings={headings} call={call}>
      {(body ?? apply) && (
        <>
          {body && <Text html={body.html} />}
          {apply && (
            <section {...whileOpen} aria-labelledby={id} css={application}>
              <h2 id={id}>{text}</h2>
              <Text html={apply.prose.html} />
            </section>
          )}
        </>
      )}
    </Article>
  );
}
