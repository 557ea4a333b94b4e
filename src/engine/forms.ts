import { formsFolder } from '../content/forms';
import { imageKey } from '../content/images/picture';
import { folders } from './kinds';
import type { ContentFile } from './read/entry';

/** Whether this is an English file in content/forms/. */
export const isForm = ({ kind, language }: Pick<ContentFile, 'kind' | 'language'>): boolean =>
  !language && kind === folders.get(formsFolder)?.kind;

/** Finds the form that sends a file. It reads unchecked fields, so that an error publishes nothing. */
export function senderIn(
  contentFiles: readonly ContentFile[],
): (address: string) => ContentFile | undefined {
  const forms = contentFiles.filter((each) => isForm(each) && each.data?.sends);
  const senders = new Map(forms.map((form) => [imageKey(String(form.data?.sends)), form]));
  return (address) => senders.get(imageKey(address)) ?? senders.get(address.normalize());
}
