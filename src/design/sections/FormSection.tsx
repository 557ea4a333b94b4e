import { css } from '@emotion/react';
import {
  createContext,
  useContext,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
} from 'react';
import type { ViewOf } from '../../content/compose/view';
import { stack } from '../theme/layout';
import { label, quiet, small } from '../theme/text';
import { color, fluid, rule, space } from '../theme/tokens';
import { Dotted } from '../ui/Dotted';
import { Text } from '../ui/Text';
import { Frame } from './Frame';

/** Lets a feature draw the form, because the design may not import features. */
export const FormSlot = createContext<ComponentType<{ data: unknown }> | undefined>(undefined);

const sheet = css({
  maxInlineSize: '46rem',
  paddingBlockStart: fluid(7, 9),
  borderBlockStart: `2px solid ${color.accent}`,
});

const gift = css(stack(1), { paddingBlockStart: space(4), borderBlockStart: rule });

export const FormFrame = ({ children, ...frame }: ComponentProps<typeof Frame>): ReactElement => (
  <Frame {...frame} split>
    <div css={sheet}>{children}</div>
  </Frame>
);

export function FormSection(section: ViewOf<'form'>): ReactElement {
  const Form = useContext(FormSlot);
  const aside = section.gift && (
    <div css={gift}>
      <p css={label}>
        <Dotted facts={section.gift.facts} />
      </p>
      <Text css={[small, quiet]}>{section.gift.note}</Text>
    </div>
  );
  return (
    <FormFrame section={section} aside={aside}>
      {Form ? (
        <div data-form>{section.data !== undefined && <Form data={section.data} />}</div>
      ) : (
        // The script of a tool's page leaves the built form alone, for the forms' script to take.
        <div data-form suppressHydrationWarning dangerouslySetInnerHTML={{ __html: '' }} />
      )}
    </FormFrame>
  );
}
