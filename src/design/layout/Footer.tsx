import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import { container, notPrinted, stack, wrap } from '../theme/layout';
import { label, quiet, small } from '../theme/text';
import { color, fluid, leading, media, rule, space } from '../theme/tokens';
import { Dotted } from '../ui/Dotted';
import { useChrome } from '../ui/chrome';
import { Text } from '../ui/Text';
import { Brand } from './Brand';
import { useFooterSlot } from './footer-slot';
import { Hotline } from './Hotline';
import { NavLinks } from './NavLinks';

const foot = css(small, {
  borderBlockStart: rule,
  'li a': {
    display: 'block',
    // A touch target must be at least 44 px.
    paddingBlock: `calc((44.1px - ${leading(1.55)} * 1em) / 2)`,
    color: color.quiet,
    [media.tablet]: { paddingBlock: space(1.5) },
  },
  'li a:hover': { color: color.text, textDecoration: 'underline' },
});

const directory = css(notPrinted, {
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  gap: `${space(10)} ${fluid(5, 10)}`,
  paddingBlock: fluid(12, 18),
  [media.tablet]: { gridTemplateColumns: 'repeat(4,1fr)' },
  [media.desktop]: { gridTemplateColumns: '8fr 5fr 4.5fr 4.5fr 2.5fr' },
});

const identity = css(stack(4), {
  gridColumn: '1/-1',
  alignItems: 'start',
  [media.desktop]: { gridColumn: 'auto' },
});

const strip = css({
  borderBlockStart: rule,
  paddingBlock: space(8),
  [media.print]: { border: 0, paddingBlock: space(2) },
});
const inLine = css(wrap(0), { columnGap: space(6) });

export function Footer(): ReactElement {
  const { footer, email, social, services, industries, disclosures } = useChrome();
  const Box = useFooterSlot();
  const groups = [
    { heading: footer.services, links: services },
    { heading: footer.industries, links: industries },
    { heading: footer.tools, links: footer.toolLinks },
    { heading: footer.company, links: footer.companyLinks },
  ].filter(({ links }) => links.length > 0);
  return (
    <footer data-surface="ink" css={foot}>
      <div css={container}>
        <div css={directory}>
          <div css={identity}>
            <Brand />
            <Text css={[quiet, { maxInlineSize: '24em' }]}>{footer.blurb}</Text>
            <Hotline />
            <NavLinks
              links={[...social, { label: footer.mail, link: `mailto:${email}` }]}
              css={inLine}
            />
          </div>
          {groups.map(({ heading, links }, index) => (
            <div key={index} css={[stack(3), { paddingBlockStart: space(3) }]}>
              <h2 css={label}>{heading}</h2>
              <NavLinks links={links} />
            </div>
          ))}
        </div>
        <Box css={strip} />
        <div css={[strip, inLine, quiet, { justifyContent: 'space-between', fontSize: '.875rem' }]}>
          <div>
            <p>{footer.copyright}</p>
            {disclosures.length > 0 && (
              <p>
                <Dotted facts={disclosures} />
              </p>
            )}
          </div>
          <NavLinks links={footer.legalLinks} css={[inLine, notPrinted]} />
        </div>
      </div>
    </footer>
  );
}
