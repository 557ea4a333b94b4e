import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import type { ContentFile } from '../engine/read/entry';
import { blueprintOf } from '../engine/read/expected';
import { parseFile } from '../engine/read/parse-file';
import { digest } from '../lib/digest';
import { rewriteFile } from '../lib/replace-file';

/**
 * Converts a file of uncertain encoding to UTF-8, and returns a message. A wrong encoding can still
 * give plausible text, so the original is kept beside it, in a file that the site ignores.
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
  // English text in UTF-16 also passes as UTF-8, so look for zero bytes too.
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
