import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import type { ArticleData, PageView } from '../../content/compose/view';
import type { Heading } from '../../content/markdown/finish';
import { Layout } from '../layout/Layout';
import { Closing } from '../sections/Closing';
import { Contents } from '../sections/Contents';
import { Sections } from '../sections/Sections';
import { columns, container, notPrinted, stack, wrap } from '../theme/layout';
import { label, lead, textLink } from '../theme/text';
import { fluid, headerHeight, leading, media, rule, space } from '../theme/tokens';
import { Artwork } from '../ui/Artwork';
import { Picture } from '../ui/Picture';
import { LineDrawing } from '../ui/LineDrawing';
import { Tag } from '../ui/Tag';
import { Text } from '../ui/Text';
import { Facts } from './Facts';

const opening = css(container, stack(0), {
  gap: fluid(8, 12),
  paddingBlock: `calc(${headerHeight} + ${fluid(10, 16)}) ${fluid(9, 12)}`,
  h1: { fontSize: fluid(9, 16), lineHeight: leading(1.06) },
  dl: { borderBlockStart: rule, paddingBlockStart: space(6) },
});

const title = css(columns(media.desktop, '8fr 3fr', space(12)), {
  alignItems: 'center',
  '>svg': { display: 'none', [media.desktop]: { display: 'block' } },
});

const portrait = css({
  maxInlineSize: '20rem',
  img: { inlineSize: '100%', aspectRatio: '4/5', objectFit: 'cover' },
});

const artwork = css(notPrinted, { img: { maxBlockSize: fluid(56, 80) } });

const spread = css(container, columns(media.desktop, '3fr 9fr', fluid(10, 16)), {
  paddingBlock: `${fluid(10, 20)} ${fluid(16, 28)}`,
  alignItems: 'start',
});

const contents = css({
  [media.desktop]: {
    position: 'sticky',
    insetBlockStart: space(26),
    maxBlockSize: `calc(100vh - ${space(30)})`,
    overflow: 'auto',
    // Room for a link's focus ring.
    margin: -6,
    padding: 6,
  },
  a: { display: 'flex', alignItems: 'baseline', gap: space(3) },
  span: { flex: 'none' },
});

interface Props {
  page: PageView<ArticleData>;
  headings: Heading[];
  /** Shown under the lead. */
  call?: ReactNode;
  /** The text, in place of the page's prose sections. */
  children: ReactNode;
}

/** The layout of a page that is one piece of writing, such as a post. */
export function Article({ page, headings, call, children }: Props): ReactElement {
  const { hero, featureData: article, chrome, sections, closing } = page;
  return (
    <Layout page={page}>
      <article>
        <header data-surface="ink">
          <div css={opening}>
            <div css={title}>
              <div css={stack(6)}>
                <nav aria-label={chrome.labels.breadcrumbs} css={wrap(4)}>
                  {hero.parent && (
                    <a href={hero.parent.link} css={[label, textLink]}>
                      {hero.parent.label}
                    </a>
                  )}
                  {article.draft && <Tag>{article.draft}</Tag>}
                </nav>
                <Text as="h1">{hero.heading}</Text>
                <Text css={lead}>{hero.lead}</Text>
                {call}
              </div>
              {article.portrait ? (
                <div css={portrait}>
                  <Picture picture={article.portrait} sizes="20rem" eager />
                </div>
              ) : hero.picture ? (
                <Artwork
                  picture={hero.picture}
                  sizes="(min-width: 64em) 20rem, 90vw"
                  eager
                  css={artwork}
                />
              ) : (
                hero.drawing && <LineDrawing art={hero.drawing.art} className="traced" />
              )}
            </div>
            <Facts facts={article.facts} />
          </div>
        </header>
        {children && (
          <div data-surface="paper">
            <div css={spread}>
              {headings.length > 1 && <Contents headings={headings} numbered css={contents} />}
              <div css={[stack(12), { [media.desktop]: { gridColumn: 2 } }]}>{children}</div>
            </div>
          </div>
        )}
      </article>
      <Sections sections={sections.filter(({ type }) => type !== 'prose')} />
      {closing && <Closing {...closing} />}
    </Layout>
  );
}
