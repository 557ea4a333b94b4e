import type { SiteContext } from '../content/compose/site-context';
import { formsNamedIn } from '../content/forms';
import { imageKey } from '../content/images/picture';
import { english } from '../content/language/language';
import { entriesOf, nameOfFile, type Entry } from '../content/schema/kind';
import { composeEntry, formsCloseAt } from '../engine/compose';
import { inLanguage } from '../engine/translation/editions';
import { composeFormCopy, composeMailCopy } from '../features/forms/copy';
import type { Words } from '../features/forms/emails';
import { otherFormKind } from '../features/forms/kind';
import type { FormPage } from '../features/forms/server/form-pages';

export interface ServedForm extends Words {
  pages: FormPage[];
}

function formPageOf(entry: Entry, name: string, siteContext: SiteContext): FormPage {
  const { title, hero, sections, chrome } = composeEntry(entry, siteContext);
  const { eyebrow, heading, lead } = hero;
  const section = sections.flatMap((each) =>
    each.type === 'form' && each.form === name ? each : [],
  );
  return {
    route: entry.route,
    closesAt: formsCloseAt(entry, siteContext),
    title,
    hero: { eyebrow, heading, lead },
    heading: section[0]?.heading,
    languages: chrome.languages,
  };
}

/** The forms in content/forms/, in one language. `sentFiles` has each file's secret address. */
export function composeServedForms(
  entries: readonly Entry[],
  siteContext: SiteContext,
  sentFiles?: ReadonlyMap<string, string>,
): ServedForm[] {
  const originals = inLanguage(english.code, entries);
  const own = inLanguage(siteContext.language.code, entries);
  return entriesOf(otherFormKind, originals).map(({ file, record: { sends } }) => {
    const name = nameOfFile(file);
    const pages = originals
      .filter(({ record }) => formsNamedIn(record).some((named) => named.name === name))
      .map((page) => {
        const translated = own.find(({ route }) => route === page.route);
        const context = translated ? siteContext : (siteContext.original ?? siteContext);
        return formPageOf(translated ?? page, name, context);
      });
    const mail = {
      ...composeMailCopy(siteContext, name),
      file: sends && sentFiles?.get(imageKey(sends)),
    };
    return { form: composeFormCopy(siteContext, name), mail, pages };
  });
}
