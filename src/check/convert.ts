import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import type { ContentFile } from '../engine/read/entry';
import { blueprintOf } from '../engine/read/expected';
import { parseFile } from '../engine/read/parse-file';
import { digest } from '../lib/digest';
import { rewriteFile } from '../lib/replace-file';

/**
 * Saves a file as UTF-8 if its encoding was in doubt, and says what it did. The name may be wrong
 * and the text still look sound, so the old bytes stay beside it, in a file that the site ignores.
 */
export function convertFile(
  path: string,
  contentFile: ContentFile,
  named?: string,
): string | undefined {
  const { kind, language, data, guessedEncoding } = contentFile;
  const encoding = named ?? guessedEncoding;
  if (!kind || !encoding || (data && !guessedEncoding)) return undefined;

  const bytes = readFileSync(path);
  // English in UTF-16 is valid UTF-8 too, but for its zeros.
  if (isUtf8(bytes) && !bytes.includes(0)) return undefined;
  const text = iconv.decode(bytes, encoding);
  if (text.includes('\ufffd') || !parseFile(text, blueprintOf(kind, Boolean(language))).data) {
    return `Left ${path} as it is: it cannot be read as ${encoding}`;
  }
  const original = `${path}.${digest(bytes).slice(0, 6)}.orig`;
  rewriteFile(original, bytes);
  rewriteFile(path, text);
  return `Converted ${path} from ${encoding}. If it reads well, delete ${original}`;
}
