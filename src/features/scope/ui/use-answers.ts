import { useCallback, useEffect, useState, type RefObject } from 'react';
import { isData } from '../../../lib/records';
import { arrivedBy, onReturn, recall, rememberEntered } from '../../../lib/tab-storage';
import type { Answers } from '../recommend';

export const countId = (key: string): string => `count-${key}`;

const countField = (key: string): HTMLInputElement | null =>
  document.getElementById(countId(key)) as HTMLInputElement | null;

function putBack(form: HTMLFormElement | null): void {
  const kept = recall('scope');
  if (!form || !isData(kept)) return;
  for (const choice of form.querySelectorAll<HTMLInputElement>('[type=radio],[type=checkbox]')) {
    const typed = kept[choice.value];
    choice.checked = typeof typed === 'string';
    const count = countField(choice.value);
    if (count) count.value = typeof typed === 'string' ? typed : '';
  }
}

/**
 * The form's answers, and a function that rereads them. The inputs are uncontrolled, so choices
 * made before hydration survive. Earlier answers are restored from the tab's storage.
 */
export function useAnswers(form: RefObject<HTMLFormElement>): [Answers, () => void] {
  const [answers, setAnswers] = useState<Answers>(new Map());

  const read = useCallback(() => {
    const chosen = form.current?.querySelectorAll<HTMLInputElement>(':checked') ?? [];
    const entries = Array.from(
      chosen,
      ({ value }) => [value, countField(value)?.value ?? ''] as const,
    );
    rememberEntered('scope', Object.fromEntries(entries));
    setAnswers(new Map(entries));
  }, [form]);

  useEffect(() => {
    if (arrivedBy() === 'back_forward' || !form.current?.querySelector(':checked')) {
      putBack(form.current);
    }
    read();
    return onReturn(() => {
      putBack(form.current);
      read();
    });
  }, [form, read]);
  return [answers, read];
}
