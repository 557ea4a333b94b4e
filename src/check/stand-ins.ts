import type { ContentFile } from '../engine/read/entry';
import type { Fault } from '../content/problem';
import { quote } from '../content/wording';
import { bodyOf, matchesIn } from '../engine/references';

const name = { pattern: /\bpostern\s+security\b/gi, what: 'name' };
// Ofcom reserves 020 7946 0xxx for fiction, and RFC 2606 reserves the example domains.
const phone = { pattern: /(\+44\W{0,3}0?|\b0)\W?20\W{0,2}7946\W?0\d{3}\b/g, what: 'phone number' };
const anyExample = /\b([\w-]{1,63}\.example(?!\.?[\w-])|example\.(com|net|org)\b)/gi;

/** Finds the placeholder name, phone and domain where typed, not in `hello@${domain}`. */
export function standInFaults(contentFile: ContentFile): Fault[] {
  // Outside site.md, a page may use example.com on purpose.
  const pattern = contentFile.kind === 'site' ? anyExample : /\bpostern\.example\b/gi;
  const standIns = [name, phone, { pattern, what: 'address' }];
  return [...contentFile.copy, bodyOf(contentFile)].flatMap((copy) =>
    standIns.flatMap(({ pattern, what }) =>
      [...matchesIn(copy, pattern)].map(({ match, line }) => ({
        line,
        path: copy.path,
        message: `${quote(match)} is a stand-in ${what}. Replace it with the real one.`,
      })),
    ),
  );
}
