import { css } from '@emotion/react';
import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { useForm } from 'react-final-form';
import { stack } from '../../../design/theme/layout';
import { display, quiet } from '../../../design/theme/text';
import { color, fluid, radius, space } from '../../../design/theme/tokens';
import { button, Buttons } from '../../../design/ui/Button';
import { Text } from '../../../design/ui/Text';
import { onReturn, recallText, remember } from '../../../lib/tab-storage';
import type { FormCopy } from '../copy';
import { servicesOf } from '../fields';
import type { FormValues } from '../rules';
import { replaceBrief, withBrief, type Draft } from './brief-edits';
import { leaveBrief, takeBrief, type Brief } from './handover';

const box = css({
  inlineSize: `min(34rem,100% - ${space(8)})`,
  margin: 'auto',
  padding: fluid(6, 9),
  background: color.raised,
  color: color.text,
  border: `1px solid ${color.control}`,
  borderRadius: radius,
  '::backdrop': { background: '#000a' },
});

function revealMessage(): void {
  const reveal = (): void =>
    document.getElementById('enquiry-message')?.scrollIntoView({ block: 'end' });
  // Wait for the next paint, when the layout has made room for it.
  requestAnimationFrame(() => setTimeout(reveal));
}

const draftOf = ({ message = '' }: FormValues): Draft => ({
  message,
  earlier: recallText('lastBrief') ?? '',
});

/** Puts a brief from the scoping page in the form. If the visitor has changed an earlier one, it asks. */
export function TakeBrief({ copy }: { copy: FormCopy }): ReactElement | undefined {
  const words = copy.newBrief;
  const services = servicesOf(copy);
  const form = useForm<FormValues>();
  const dialog = useRef<HTMLDialogElement>(null);
  const [offered, setOffered] = useState<Brief>();

  const put = useCallback(
    (brief: Brief, message: string): void => {
      remember('lastBrief', brief.message);
      form.change('message', message);
      if (brief.service) form.change('service', brief.service);
    },
    [form],
  );

  useEffect(() => {
    function take(): void {
      const brief = takeBrief(services);
      const message = brief && withBrief(draftOf(form.getState().values), brief.message);
      setOffered(message === undefined ? brief : undefined);
      if (!brief) return;
      // Store the brief again, so that the question survives a reload or Back until it is answered.
      if (message === undefined) leaveBrief(brief);
      else put(brief, message);
      revealMessage();
    }
    take();
    return onReturn(take);
  }, [form, services, put]);

  useEffect(() => {
    if (dialog.current?.open === false) dialog.current.showModal();
  }, [offered]);

  if (!offered) return undefined;

  function settle(): void {
    takeBrief(services);
    setOffered(undefined);
    document.getElementById('enquiry-message')?.focus({ preventScroll: true });
    revealMessage();
  }

  const replace = (): void => {
    put(offered, replaceBrief(draftOf(form.getState().values), offered.message, words.added));
    dialog.current?.close();
  };

  return (
    <dialog
      ref={dialog}
      aria-labelledby="new-brief"
      aria-describedby="new-brief-text"
      onClose={settle}
      css={box}
    >
      <div css={stack(5)}>
        <Text as="h2" id="new-brief" css={display(6.5, 7.5)}>
          {words.question}
        </Text>
        <Text id="new-brief-text" css={quiet}>
          {words.text}
        </Text>
        <Buttons actions={[]}>
          <button type="button" onClick={replace} css={button.primary}>
            {words.replace}
          </button>
          <button type="button" onClick={() => dialog.current?.close()} css={button.secondary}>
            {words.keep}
          </button>
        </Buttons>
      </div>
    </dialog>
  );
}
