import type { Entry } from '../../content/schema/kind';
import type { Data } from '../../lib/records';
import { fixedFiles, identityOf, originalOf, plainName } from '../files';
import { format } from '../format';
import { combine, type Combined } from './combine';
import type { Site } from './content';
import type { Draft } from './repository';
import { textToEdit } from './text';

export interface Version {
  /** The file's bytes, a character each. Empty where there is no such file. */
  stored: string;
  /** The text that a form gets. Undefined for a file that no form can show. */
  form?: string;
}

/** What a writer's work rests on. */
export interface Versions {
  published: Version;
  draft?: Version;
}

export const noFile: Version = { stored: '', form: '' };

export const englishBehind = (file: string, site: Site): Entry | undefined =>
  identityOf(file).language
    ? site.contentFiles.find((each) => plainName(each.file) === originalOf(file))?.entry
    : undefined;

/** Throws for a file that no form can show. */
export function formText(
  file: string,
  source: Uint8Array | string | undefined,
  site: Site,
): string {
  const original = englishBehind(file, site);
  return source !== undefined || original || fixedFiles.includes(file)
    ? textToEdit(file, source, original)
    : '';
}

export function versionOf(file: string, bytes: Uint8Array | undefined, site: Site): Version {
  const stored = new TextDecoder('latin1').decode(bytes);
  try {
    return { stored, form: formText(file, bytes, site) };
  } catch {
    return { stored };
  }
}

export const versionsOf = (file: string, site: Site, draft?: Draft): Versions => ({
  published: versionOf(file, site.find(file)?.bytes, site),
  draft: draft && versionOf(file, draft.page.bytes, site),
});

/** Each version that someone else has changed, as it was and as it is. */
export function changesBetween(opened: Versions, now: Versions): [was: Version, is: Version][] {
  const changes: [Version, Version][] = [];
  const shown = opened.draft ?? opened.published;
  if (now.draft && now.draft.stored !== shown.stored) changes.push([shown, now.draft]);
  // Publishing the very draft that is open changes none of its words.
  if (![opened.published.stored, opened.draft?.stored].includes(now.published.stored)) {
    changes.push([opened.published, now.published]);
  }
  return changes;
}

/** The form's values, with what others have changed meanwhile. */
export function withTheirChanges(mine: Data, opened: Versions, now: Versions): Combined<Data> {
  const valuesIn = ({ form = '' }: Version): Data => format.fromFile(form);
  return changesBetween(opened, now)
    .filter(([, is]) => is.stored)
    .reduce<Combined<Data>>(
      ({ value, clashes }, [was, is]) => {
        const next = combine(valuesIn(was), value, valuesIn(is));
        return { value: next.value as Data, clashes: [...clashes, ...next.clashes] };
      },
      { value: mine, clashes: [] },
    );
}
