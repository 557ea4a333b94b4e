import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Article } from '../../../design/article/Article';
import { headingsOf, Texts } from '../../../design/article/Parts';
import { color, space } from '../../../design/theme/tokens';
import { button, Buttons } from '../../../design/ui/Button';
import type { EventData } from '../compose';

const notice = css({
  borderInlineStart: `2px solid ${color.accent}`,
  paddingInlineStart: space(4),
  fontWeight: 600,
});

const unboxed = css({ display: 'contents' });

/** Renders both the coming and the ended state, so that the site's script can switch them. */
export function EventPage({ page }: { page: PageView<EventData> }): ReactElement {
  const { endsAt, isOver, calendar, words } = page.featureData;
  const form = page.sections.findLast(({ type }) => type === 'form');
  const call = (
    <>
      {!isOver && (
        <div data-until={endsAt} css={unboxed}>
          <Buttons actions={form ? [{ label: words.register, link: `#${form.id}` }] : []}>
            <a href={calendar.src} download css={form ? button.secondary : button.primary}>
              {words.calendar}
            </a>
          </Buttons>
        </div>
      )}
      <div hidden={!isOver} data-from={endsAt} css={unboxed}>
        <p css={notice}>{words.ended}</p>
        {page.hero.parent && <Buttons actions={[{ ...page.hero.parent, label: words.others }]} />}
      </div>
    </>
  );
  const hasText = page.sections.some(({ type }) => type === 'prose');
  return (
    <Article page={page} headings={headingsOf(page)} call={call}>
      {hasText && <Texts page={page} />}
    </Article>
  );
}
