import { useEffect } from 'react';
import { useForm } from 'react-final-form';
import { onClick } from '../../../lib/on-click';
import { onReturn } from '../../../lib/tab-storage';
import type { FormCopy } from '../copy';
import { noService } from '../fields';
import type { FormValues } from '../rules';
import { onwardQuery } from './arrival';
import { keepText, keptText, linkedService, openingText, returningText } from './kept-text';

/** Saves the enclosing form's text for as long as the tab is open. */
export function KeepText({ copy }: { copy: FormCopy }): null {
  const form = useForm<FormValues>();

  useEffect(() => {
    const show = (values: FormValues): void =>
      form.batch(() => copy.fields.forEach(({ name }) => form.change(name, values[name])));
    show(openingText(form.getState().values, copy));

    function showKept(): void {
      const kept = keptText(copy);
      if (kept) show(returningText(kept, copy));
    }

    // Passes what is not in the tab's storage to the other language's form, in the link's query.
    function passOn(link: HTMLElement): void {
      const { service = noService } = form.getState().values;
      const isLinked = service !== noService && service === linkedService(copy);
      Object.assign(link, { search: onwardQuery(isLinked ? service : undefined) });
    }

    const warn = (event: Event): void =>
      void (form.getState().submitting && event.preventDefault());
    addEventListener('beforeunload', warn);
    const stops = [
      form.subscribe(({ values }) => keepText(values, copy), { values: true }),
      onReturn(showKept),
      onClick('a[lang][hreflang]', passOn),
      () => removeEventListener('beforeunload', warn),
    ];
    return () => stops.forEach((stop) => stop());
  }, [form, copy]);

  return null;
}
