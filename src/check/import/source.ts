import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { parse as parseToml, TomlError } from 'smol-toml';
import { visit } from 'yaml';
import { limits, tooDeep } from '../../content/limits';
import { Unreadable } from '../../content/problem';
import { commentsIn } from '../../engine/read/comments';
import { decode, notText, type Decoded } from '../../engine/read/decode';
import { blueprintOf } from '../../engine/read/expected';
import { splitFrontmatter } from '../../engine/read/frontmatter';
import { parseFile } from '../../engine/read/parse-file';
import { parseYaml, type ParsedYaml } from '../../engine/read/parse-yaml';
import { repairYaml } from '../../engine/read/repair';
import { asTyped, toWritten } from '../../engine/read/written';
import { isData, type Data } from '../../lib/records';

/** A post as another site builder reads it. Every value is text, a list or a group. */
export interface Source {
  format: 'yaml' | 'toml' | 'json';
  fields: Data;
  comments: string[];
  body: string;
}

type Frontmatter = Pick<Source, 'fields' | 'comments'>;

export function refuse(message: string, line = 1): never {
  throw new Unreadable({ line, message });
}

/** As in convert.ts, a named encoding counts only for a file that is not plainly Unicode. */
export function decodePost(bytes: Buffer, named?: string): Decoded {
  const hasUtf16Mark = /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));
  if (!named || hasUtf16Mark || (isUtf8(bytes) && !bytes.includes(0))) return decode(bytes);
  const text = iconv.decode(bytes, named);
  if (text.includes('\ufffd')) refuse(`It cannot be read as ${named}.`);
  return { ...decode(text), guessedEncoding: named };
}

/** A control character as a symbol that can be read: ␛ for escape, or else its code. */
function asSymbol(character: string): string {
  const code = character.charCodeAt(0);
  if (code === 0x7f) return '␡';
  return code < 0x20 ? String.fromCharCode(0x2400 + code) : `\\x${code.toString(16)}`;
}

/** Pasted terminal output often holds control characters, which the site refuses. */
export function withControlsShown(bytes: Buffer): string | undefined {
  // Zeros are the mark of UTF-16.
  if (!isUtf8(bytes) || bytes.subarray(0, 4).includes(0)) return undefined;
  const text = bytes.toString();
  return notText.test(text)
    ? decode(text.replace(new RegExp(notText, 'gu'), asSymbol)).text
    : undefined;
}

function fromYaml(parsed: ParsedYaml): Frontmatter {
  const { document } = parsed;
  const comments = document ? commentsIn(document) : [];
  // Ruby's exporters put a tag, such as a bare !, before ordinary text.
  visit(document ?? null, { Node: (_, node) => void delete node.tag });
  const written = toWritten(parsed);
  if (written.shape !== 'group') return refuse('It has no fields.');
  // The last of two fields with one name counts, as in Jekyll.
  for (const [index, [name, value]] of written.fields.entries()) {
    if (written.fields.findLastIndex(([other]) => other === name) === index) continue;
    comments.push(` ${name}: ${JSON.stringify(asTyped(value))}`);
  }
  return {
    fields: asTyped(written) as Data,
    comments: comments.flatMap((comment) => comment.split('\n')),
  };
}

function readYaml(text: string): Source {
  const { yamlLines, body } = splitFrontmatter(text);
  let frontmatter: Frontmatter;
  try {
    frontmatter = fromYaml(parseYaml(`${yamlLines.join('\n')}\n`));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    frontmatter = fromYaml(parseYaml(repairYaml(yamlLines, blueprintOf('post'), 2)));
  }
  // Plain YAML would cut "Rated #1 in London" short.
  const { data } = parseFile(text, blueprintOf('post'));
  for (const name of ['title', 'description']) {
    const [plain, forgiven] = [frontmatter.fields[name], data?.[name]];
    if (typeof plain === 'string' && String(forgiven).startsWith(`${plain} #`)) {
      frontmatter.fields[name] = forgiven;
    }
  }
  return { format: 'yaml', ...frontmatter, body };
}

function asText(value: unknown, depth = 0): unknown {
  if (depth > limits.nesting) refuse(tooDeep);
  if (Array.isArray(value)) return value.map((item) => asText(item, depth + 1));
  if (value instanceof Date) return value.toISOString();
  if (!isData(value)) return String(value);
  const fields = Object.entries(value).map(([name, each]) => [name, asText(each, depth + 1)]);
  return Object.fromEntries(fields);
}

const tomlStringCommentOrDate =
  /"""(?:\\[^]|[^\\])*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#(.*)|=[ \t]*(\d{4}-\d\d-\d\d(?:[T ]\d[\d:.Z+-]*)?)/gi;

function readToml(text: string): Source {
  const [head, toml = ''] =
    /^\s*(?:\+\+\+|--- *toml)(\s[^]*?)^[ \t]*(?:\+\+\+|---)[ \t]*$/im.exec(text) ?? [];
  if (!head) refuse('The fields never end. Put a line of +++ after the last one.');
  const comments: string[] = [];
  // A date is quoted so that it stays as typed: the parser would turn 30 February into March.
  const quoted = toml.replace(tomlStringCommentOrDate, (all, comment?: string, date?: string) => {
    if (comment) comments.push(comment);
    return date ? `= "${date}"` : all;
  });
  try {
    const table = parseToml(quoted, { integersAsBigInt: true, maxDepth: limits.nesting });
    const fields = asText(table) as Data;
    return { format: 'toml', fields, comments, body: text.slice(head.length) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const linesAbove = text.slice(0, text.search(/\S/)).split('\n').length - 1;
    const reason = error.message.split('\n')[0]?.replace(/^Invalid TOML document: /, '');
    return refuse(`This is not valid TOML: ${reason}.`, linesAbove + error.line);
  }
}

function readJson(text: string): Source {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\\n])*"|[{}]/g)) {
    if (token === '{') depth += 1;
    if (token !== '}' || --depth > 0) continue;
    // JSON is YAML, and the site's YAML reader has the limits.
    const frontmatter = fromYaml(parseYaml(text.slice(0, index + 1)));
    return { format: 'json', ...frontmatter, body: text.slice(index + 1) };
  }
  return refuse('The fields never end. Put a } after the last one.');
}

export function formatOf(text: string): Source['format'] {
  if (/^\s*(\+\+\+|--- *toml)[ \t]*\n/i.test(text)) return 'toml';
  return /^\s*\{\s*"/.test(text) ? 'json' : 'yaml';
}

export const readSource = (text: string): Source =>
  ({ yaml: readYaml, toml: readToml, json: readJson })[formatOf(text)](text);
