import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Topics } from '../../../design/article/Facts';
import { Page } from '../../../design/layout/Page';
import {
  columns,
  container,
  ledger,
  linkedBox,
  notPrinted,
  stack,
  wrap,
} from '../../../design/theme/layout';
import { label, quiet, small, textLink } from '../../../design/theme/text';
import { color, fluid, leading, media, rule, space } from '../../../design/theme/tokens';
import { button } from '../../../design/ui/Button';
import { Tag } from '../../../design/ui/Tag';
import { Text } from '../../../design/ui/Text';
import type { PostListData, PostSummary } from '../view';

const spread = css(container, columns(media.desktop, '9fr 3fr', fluid(14, 18)), {
  paddingBlock: `${fluid(12, 20)} ${fluid(16, 28)}`,
  alignItems: 'start',
  h2: [label, { paddingBlockEnd: space(3) }],
});

const entry = css(linkedBox, columns(media.tablet, '1fr 4fr', space(2, 6)), {
  alignItems: 'baseline',
  h3: { fontSize: fluid(6.5, 8) },
  ':hover h3': { color: color.accent },
  ':first-of-type h3': { fontSize: fluid(8, 12), lineHeight: leading(1.1) },
});

const topic = css({
  display: 'flex',
  justifyContent: 'space-between',
  alignItems: 'baseline',
  gap: space(3),
  paddingBlock: space(2.5),
  borderBlockStart: rule,
  ':hover,&[aria-current]': { color: color.accent },
  '&[aria-current]': { fontWeight: 600 },
});

function Entry({ post }: { post: PostSummary }): ReactElement {
  const { title, link, description, day, date, notes, tags, draft } = post;
  return (
    <li css={entry}>
      <time dateTime={day} css={[label, quiet]}>
        {date}
      </time>
      <div css={stack(3)}>
        <h3>
          <a href={link}>{title}</a>
        </h3>
        <Text css={[quiet, { maxInlineSize: '38em' }]}>{description}</Text>
        <div css={[wrap(5), small, { rowGap: space(1) }]}>
          {draft && <Tag>{draft}</Tag>}
          {notes.map((note, index) => (
            <Text key={index} css={index > 0 && quiet}>
              {note}
            </Text>
          ))}
          {tags.length > 0 && <Topics links={tags} />}
        </div>
      </div>
    </li>
  );
}

function Paging({ paging, words }: PostListData): ReactElement | undefined {
  if (!paging) return undefined;
  const steps = Object.entries({ prev: paging.newer, next: paging.older });
  return (
    <nav aria-label={words.pages} css={[wrap(3), notPrinted, { marginBlockStart: space(8) }]}>
      <p css={[label, quiet, { flex: '1 0 12rem' }]}>{paging.position}</p>
      {steps.map(
        ([rel, step]) =>
          step && (
            <a key={rel} rel={rel} href={step.link} css={button.secondary}>
              {step.label}
            </a>
          ),
      )}
    </nav>
  );
}

function Index({ topics, words, feed }: PostListData): ReactElement {
  return (
    <div css={[stack(6), small, notPrinted]}>
      {topics.length > 0 && (
        <nav aria-label={words.topics}>
          <h2>{words.topics}</h2>
          <ul>
            {topics.map(({ link, count, current, ...tag }) => (
              <li key={link}>
                <a href={link} aria-current={current || undefined} css={topic}>
                  {tag.label} <span css={[label, quiet, { flex: 'none' }]}>{count}</span>
                </a>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <a href={feed.link} css={textLink}>
        {feed.label}
      </a>
    </div>
  );
}

/** A page of the blog or of a tag. With no posts, it shows no list. */
export function PostListPage({ page }: { page: PageView<PostListData> }): ReactElement {
  const list = page.featureData;
  return (
    <Page page={page}>
      {list.posts.length > 0 && (
        <div data-surface="paper" data-search-ignore>
          <div css={spread}>
            <section aria-label={list.words.latest}>
              <h2>{list.words.latest}</h2>
              <ol css={ledger}>
                {list.posts.map((post) => (
                  <Entry key={post.link} post={post} />
                ))}
              </ol>
              <Paging {...list} />
            </section>
            <Index {...list} />
          </div>
        </div>
      )}
    </Page>
  );
}
