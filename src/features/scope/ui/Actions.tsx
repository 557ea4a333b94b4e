import { useState, type ReactElement } from 'react';
import type { ScopeWords } from '../schema';
import { notPrinted, stack } from '../../../design/theme/layout';
import { quiet, small } from '../../../design/theme/text';
import { media } from '../../../design/theme/tokens';
import { button, Buttons } from '../../../design/ui/Button';
import { control } from '../../../design/ui/Field';

const sending = [button.primary, { flexBasis: '100%', [media.tablet]: { flexBasis: 'auto' } }];

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

// The brief omits an overlong number, so block the action until the visitor corrects it.
const onceValid = (act: () => unknown) => (): void => {
  const wrong = document.querySelector<HTMLElement>('main [aria-invalid=true]');
  if (wrong) wrong.focus();
  else act();
};

interface Props {
  tool: ScopeWords;
  text: string;
  onSend(): void;
}

export function Actions({ tool, text, onSend }: Props): ReactElement {
  const [copying, setCopying] = useState<{ text: string; worked: boolean }>();
  // Clear the copy status once the text changes.
  if (copying && copying.text !== text) setCopying(undefined);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopying({ text, worked: true });
    } catch {
      setCopying({ text, worked: false });
    }
  }

  const actions = [
    [tool.send.label, onSend],
    [tool.print, () => print()],
    [tool.copy, copy],
  ] as const;
  return (
    <div css={[stack(3), notPrinted]}>
      <Buttons actions={[]}>
        {actions.map(([name, act], index) => (
          <button key={index} onClick={onceValid(act)} css={index ? button.secondary : sending}>
            {name}
          </button>
        ))}
      </Buttons>
      <p css={[small, quiet]}>{tool.sendNote}</p>
      <strong id="copying" role="status" css={small}>
        {copying && (copying.worked ? tool.copied : tool.notCopied)}
      </strong>
      {copying?.worked === false && (
        <textarea
          ref={selectAll}
          readOnly
          rows={8}
          value={text}
          aria-labelledby="copying"
          css={control}
        />
      )}
    </div>
  );
}
