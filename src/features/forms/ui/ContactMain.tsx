import { css } from '@emotion/react';
import type { ReactElement, ReactNode } from 'react';
import type { PageView } from '../../../content/compose/view';
import type { Action } from '../../../content/schema/fields';
import { Main } from '../../../design/layout/Main';
import { card, columns, container, stack } from '../../../design/theme/layout';
import { label, quiet, small, textLink } from '../../../design/theme/text';
import { color, fluid, media, rule, space } from '../../../design/theme/tokens';
import { Icon } from '../../../design/ui/Icon';
import { Text } from '../../../design/ui/Text';
import { Ticks } from '../../../design/ui/Ticks';
import type { ContactData } from '../compose';

const desk = css(container, columns(media.desktop, '7fr 4fr', fluid(10, 16)), {
  alignItems: 'start',
  paddingBlock: `${fluid(10, 18)} ${fluid(16, 28)}`,
});

const detail = css({
  display: 'flex',
  gap: space(4),
  paddingBlockStart: space(5),
  borderBlockStart: rule,
  a: { textDecoration: 'underline', textDecorationColor: color.control },
  'a[href^=tel]': { color: color.alarm },
});

const cardHeading = css({ fontSize: fluid(6.5, 7.5) });

function Onward({ action }: { action?: Action }): ReactElement | undefined {
  return (
    action && (
      <a href={action.link} css={[small, textLink, { paddingBlock: space(1) }]}>
        {action.label}
      </a>
    )
  );
}

function Cards({ details, reasons }: ContactData): ReactElement {
  return (
    <div css={stack(4)}>
      <section
        data-surface="ink"
        aria-label={details.heading}
        css={[stack(5), { padding: fluid(6, 8) }]}
      >
        <Text as="h2" css={cardHeading}>
          {details.heading}
        </Text>
        <ul css={stack(5)}>
          {details.items.map(({ icon, title, value, link, description, action }, index) => (
            <li key={index} css={detail}>
              <Icon name={icon} size={22} />
              <div css={stack(0.5)}>
                <p css={label}>{title}</p>
                <p css={{ fontSize: '1.125rem' }}>
                  <bdi>{link ? <a href={link}>{value}</a> : value}</bdi>
                </p>
                <Text css={[small, quiet]}>{description}</Text>
                <Onward action={action} />
              </div>
            </li>
          ))}
        </ul>
      </section>
      <section aria-label={reasons.heading} css={[card, stack(5)]}>
        <Text as="h2" css={cardHeading}>
          {reasons.heading}
        </Text>
        <Ticks items={reasons.items} />
        <Onward action={reasons.action} />
      </section>
    </div>
  );
}

interface Props {
  page: PageView<ContactData>;
  /** The form, or the answer to it. */
  children: (contact: ContactData) => ReactNode;
}

export function ContactMain({ page, children }: Props): ReactElement {
  const contact = page.featureData;
  return (
    <Main page={page}>
      <div data-surface="paper">
        <div css={desk}>
          <div css={stack(8)}>
            <div css={stack(3)}>
              <h2 id="enquiry" css={{ fontSize: fluid(8, 11) }}>
                {contact.form.heading}
              </h2>
              <Text css={quiet}>{contact.form.promise}</Text>
            </div>
            {children(contact)}
          </div>
          <Cards {...contact} />
        </div>
      </div>
    </Main>
  );
}
