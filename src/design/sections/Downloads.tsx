import type { ReactElement } from 'react';
import type { ViewOf } from '../../content/compose/view';
import { ledger, linkedBox, row, stack } from '../theme/layout';
import { label, quiet, small } from '../theme/text';
import { color, space } from '../theme/tokens';
import { Dotted } from '../ui/Dotted';
import { Glyph } from '../ui/Icon';
import { Text } from '../ui/Text';
import { Frame } from './Frame';

const intoTray = 'M12 3v12m-5-5 5 5 5-5M4 20h16';

export function Downloads(section: ViewOf<'downloads'>): ReactElement {
  return (
    <Frame section={section} split>
      <ul css={[ledger, { '>*': { paddingBlock: space(5) } }]}>
        {section.items.map(({ title, description, file }, index) => (
          <li key={index} css={[row(6), linkedBox, { ':hover h3,>svg': { color: color.accent } }]}>
            <div css={[stack(1.5), { flexGrow: 1 }]}>
              <h3>
                <a href={file.src} download>
                  {title}{' '}
                  <span
                    css={[
                      label,
                      {
                        marginInlineStart: space(2),
                        display: 'inline-block',
                        textTransform: 'none',
                      },
                    ]}
                  >
                    <Dotted facts={file.facts} />
                  </span>
                </a>
              </h3>
              <Text css={[small, quiet]}>{description}</Text>
            </div>
            <Glyph path={intoTray} size={24} />
          </li>
        ))}
      </ul>
    </Frame>
  );
}
