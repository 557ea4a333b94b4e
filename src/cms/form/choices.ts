import { checkContextFrom } from '../../check/context';
import { nameOfFile, notFoundRoute } from '../../content/schema/kind';
import { fillValues } from '../../content/values';
import { isForm } from '../../engine/forms';
import { kindsByList } from '../../engine/kinds';
import type { ContentFile } from '../../engine/read/entry';
import type { Choices } from '../config/fields';
import { titleOf } from '../files';
import type { SavedSite } from '../site/saved';

export interface Option {
  label: string;
  value: string;
}

type Lists = Record<Choices | 'values', Option[]>;

function findChoices({ contentFiles, files }: SavedSite): Lists {
  const { targets, values = new Map<string, string>() } = checkContextFrom(contentFiles, files);
  const published = [...targets.pages.values()]
    .filter(
      (page) => page.entry && page.route !== notFoundRoute && targets.dueOf(page) <= Date.now(),
    )
    .sort((a, b) => a.route.localeCompare(b.route));
  const nameOf = (page: ContentFile): string => fillValues(titleOf(page), values);
  const linkTo = (page: ContentFile): Option => ({ label: nameOf(page), value: page.route });
  const ofKind = (name: string): ContentFile[] => published.filter(({ kind }) => kind === name);
  return {
    pages: published.map(linkTo),
    links: [
      ...published.map(linkTo),
      { label: 'Call the hotline', value: '${hotlineLink}' },
      { label: 'Email the firm', value: 'mailto:${email}' },
      ...files
        .filter((file) => file.startsWith('/files/') && !targets.senderOf(file))
        .map((value) => ({ label: value.replace(/^.*\//, 'Download '), value })),
    ],
    services: ofKind('service').map(linkTo),
    people: ofKind('person').map((page) => ({ label: nameOf(page), value: nameOf(page) })),
    forms: contentFiles
      .filter(isForm)
      .map((form) => ({ label: nameOf(form), value: nameOfFile(form.file) })),
    lists: [...kindsByList.keys()].map((value) => ({ label: value, value })),
    values: [...values].map(([name, value]) => ({
      label: `${name}: ${value.slice(0, 40)}`,
      value: `\${${name}}`,
    })),
  };
}

const known = new WeakMap<SavedSite, Lists>();

/** What a writer can pick: published pages, people, shared values and so on. */
export function choicesIn(site: SavedSite): Lists {
  const lists = known.get(site) ?? findChoices(site);
  known.set(site, lists);
  return lists;
}
