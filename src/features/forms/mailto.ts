import { charactersOf } from './characters';
import type { FormCopy } from './copy';
import { optionOf } from './fields';
import { tidyEnquiry, type FormValues } from './rules';

// Windows and Outlook drop a link of more than about 2,000 characters.
const longestLink = 1800;
const cutMark = encodeURIComponent('…');

/** All that was filled in, under the form's labels. */
export function enquiryText(values: FormValues, copy: FormCopy): string {
  const enquiry = tidyEnquiry(values, copy);
  const lines = copy.fields.flatMap((field) => {
    const { name, type, label } = field;
    const value = type === 'choice' ? optionOf(field, enquiry[name])?.label : enquiry[name];
    if (!value) return [];
    return name === 'message' ? `\n${value}` : `${label}: ${value}`;
  });
  return [...(copy.name ? [copy.heading] : []), ...lines].join('\n').trim();
}

/** A link that opens the visitor's mail program with as much of their enquiry as fits. */
export function mailtoLink(values: FormValues, copy: FormCopy): { link: string; isCut: boolean } {
  const body = enquiryText(values, copy).replace(/\n/g, '\r\n');
  let link = `mailto:${copy.email}?subject=${encodeURIComponent(copy.mailSubject)}&body=`;
  for (const character of charactersOf(body, longestLink)) {
    const encoded = encodeURIComponent(character);
    if (link.length + encoded.length + cutMark.length > longestLink) {
      return { link: link + cutMark, isCut: true };
    }
    link += encoded;
  }
  return { link, isCut: false };
}
