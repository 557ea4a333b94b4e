import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { container, notPrinted } from '../theme/layout';
import { small } from '../theme/text';
import { color, headerHeight, space } from '../theme/tokens';
import { useChrome } from '../ui/chrome';
import { Text } from '../ui/Text';

// Sits below the fixed header. The negative margin cancels the hero's own space for the header.
const strip = css(small, notPrinted, {
  position: 'relative',
  zIndex: 1,
  paddingBlockStart: headerHeight,
  marginBlockEnd: `-${headerHeight}`,
  '>div': { background: color.accent, color: color.surface },
  p: { display: 'inline', marginInlineEnd: space(2) },
  a: { textDecoration: 'underline', fontWeight: 600, paddingBlock: space(1) },
  ':focus-within a': { outlineColor: color.surface },
});

export function Banner(): ReactElement | undefined {
  const { banner } = useChrome();
  if (!banner) return undefined;
  const { text, action, until } = banner;
  return (
    <aside aria-label={action?.label ?? text} data-surface="ink" data-until={until} css={strip}>
      <div>
        <div css={[container, { paddingBlock: space(2) }]}>
          <Text>{text}</Text> {action && <a href={action.link}>{action.label}</a>}
        </div>
      </div>
    </aside>
  );
}
