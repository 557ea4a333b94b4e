import type { ContentFile } from '../engine/read/entry';
import type { Fault } from '../content/problem';
import { quote } from '../content/wording';
import { bodyOf, matchesIn } from '../engine/references';

const name = { pattern: /\bpostern\s+security\b/gi, what: 'name' };
// Ofcom keeps 020 7946 0xxx for fiction, as RFC 2606 keeps the example domains.
const phone = { pattern: /(\+44\W{0,3}0?|\b0)\W?20\W{0,2}7946\W?0\d{3}\b/g, what: 'phone number' };
const anyExample = /\b([\w-]{1,63}\.example(?!\.?[\w-])|example\.(com|net|org)\b)/gi;

/** Where the stand-in identity is typed. Values built from it, such as `hello@${domain}`, follow. */
export function standInFaults(contentFile: ContentFile): Fault[] {
  // A page may well use an example address as an example.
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
