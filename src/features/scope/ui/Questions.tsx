import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { ScopeWords } from '../schema';
import { ordinal } from '../../../design/sections/Frame';
import { display, label, quiet, small } from '../../../design/theme/text';
import { space } from '../../../design/theme/tokens';
import { Option } from './Option';
import type { Answers } from '../recommend';

const question = css({
  border: 0,
  padding: 0,
  minInlineSize: 0,
  legend: { padding: 0 },
  'legend span': { display: 'block', marginBlockEnd: space(2) },
  h2: display(7, 8.5),
  '>div': { display: 'grid', gap: space(2), marginBlockStart: space(4) },
});

const paired = css({ gridTemplateColumns: '1fr 1fr' });

interface Props {
  tool: ScopeWords;
  answers: Answers;
  urgent?: boolean;
}

export function Questions({ tool, answers, urgent }: Props): ReactElement[] {
  return tool.questions.map(({ heading, hint, several, options }, index) => {
    const name = `question-${index}`;
    const areShort = options.every((option) => !option.counted && option.label.length < 16);
    return (
      <fieldset
        key={name}
        // In an emergency, hide the other questions.
        hidden={urgent && !options.some((option) => option.urgent)}
        aria-describedby={hint && name}
        css={question}
      >
        <legend>
          <span aria-hidden css={label}>
            {ordinal(index)}
          </span>
          <h2>{heading}</h2>
        </legend>
        {hint && (
          <p id={name} css={[small, quiet, { marginBlockStart: space(1) }]}>
            {hint}
          </p>
        )}
        <div css={areShort && paired}>
          {options.map((option) => (
            <Option
              key={option.key}
              {...{ tool, option, name, several }}
              typed={answers.get(option.key)}
            />
          ))}
        </div>
      </fieldset>
    );
  });
}
