import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import { columns, container, stack } from '../../../design/theme/layout';
import { quiet } from '../../../design/theme/text';
import { color, fluid, media } from '../../../design/theme/tokens';
import { button, Buttons } from '../../../design/ui/Button';
import { Text } from '../../../design/ui/Text';
import type { SearchWords } from '../schema';
import { Hotline } from './Hotline';
import { withQuery } from './with-query';

const notice = css(container, columns(media.desktop, '7fr 6fr', fluid(5, 8)), {
  alignItems: 'start',
  paddingBlock: fluid(9, 18),
  h2: { fontSize: fluid(8, 13) },
  'h2 bdi': { color: color.accent },
});

function Notice({
  heading,
  text,
  children,
}: {
  heading: ReactNode;
  text: string;
  children: ReactNode;
}) {
  return (
    <div data-surface="band">
      <div css={notice}>
        <h2>{heading}</h2>
        <div css={stack(6)}>
          <Text css={quiet}>{text}</Text>
          {children}
          <Hotline />
        </div>
      </div>
    </div>
  );
}

export function NothingFound({
  words,
  query,
}: {
  words: SearchWords;
  query: string;
}): ReactElement {
  const { heading, text, action } = words.nothing;
  return (
    <Notice heading={withQuery(heading, query)} text={text}>
      <Buttons actions={[action]} />
    </Notice>
  );
}

export function Failed({ words, onRetry }: { words: SearchWords; onRetry(): void }): ReactElement {
  const { heading, text, unbuilt, retry } = words.failed;
  return (
    <Notice heading={heading} text={process.env.NODE_ENV === 'development' ? unbuilt : text}>
      <Buttons actions={[]}>
        <button type="button" onClick={onRetry} css={button.primary}>
          {retry}
        </button>
      </Buttons>
    </Notice>
  );
}
