import { createElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { hydrating } from '../../../design/layout/hydrate-main';
import { SectionForm } from './SectionForm';

/** React takes over each form alone, so that this one script serves a page of any kind. */
export async function hydrate(main: HTMLElement, page: PageView): Promise<void> {
  const holders = main.querySelectorAll<HTMLElement>('[data-form]');
  const forms = page.sections.flatMap((section) => (section.type === 'form' ? section : []));
  for (const [index, holder] of [...holders].entries()) {
    const data = forms[index]?.data;
    await hydrating(() => createElement(SectionForm, { data })).hydrate(holder, page);
  }
}
