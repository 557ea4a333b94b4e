// Not the global, which the editor's browser lacks.
import { Buffer } from 'buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { limits, tooLarge } from '../../content/limits';
import { Unreadable } from '../../content/problem';

/** Matches a control character that is not whitespace. */
export const notText = /[^\P{Cc}\t\n\v\f\r]/u;

/** Unicode, and what Windows saves English and Arabic in. More choices make worse guesses. */
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1256'];

export interface Decoded {
  text: string;
  /** Set unless the file is UTF-8, or UTF-16 with a byte order mark. */
  guessedEncoding?: string;
}

// The smaller chardet package misreads about one in eight short UTF-8 files that hold a single é.
function decodeBytes(bytes: Buffer): Decoded {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: limits.fileBytes });
  if (!encoding) {
    const message =
      'This file does not read as text. Save it as plain text in UTF-8, or say how it was saved: npm run check -- --fix --encoding NAME';
    throw new Unreadable({ line: 1, message });
  }
  const text = iconv.decode(bytes, encoding, { stripBOM: false });
  const isCertain = encoding === 'UTF-16' || bytes.equals(Buffer.from(text));
  return isCertain ? { text } : { text, guessedEncoding: encoding };
}

/** A file's text, with plain line feeds, however it was saved. */
export function decode(source: Uint8Array | string): Decoded {
  if (source.length > limits.fileBytes) throw new Unreadable({ line: 1, message: tooLarge });
  const decoded = typeof source === 'string' ? { text: source } : decodeBytes(Buffer.from(source));
  const text = decoded.text.replace(/^\ufeff+/, '').replace(/\r\r\n|\r\n?/g, '\n');
  const offset = text.search(notText);
  if (offset < 0) return { ...decoded, text };
  throw new Unreadable({
    line: text.slice(0, offset).split('\n').length,
    message:
      'This line holds a character that is not text. Retype it, and save the file as plain text in UTF-8.',
  });
}

export const guessWarning = (encoding: string): string =>
  `This file is not plain UTF-8, and was read as ${encoding}. That is a guess, so check its letters. To convert it, run npm run check -- --fix --encoding NAME FILE, where NAME says how it was saved.`;
