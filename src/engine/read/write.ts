import { Document, Scalar, visit } from 'yaml';
import { copyComments } from './comments';
import { tidyMarkdown } from './tidy-markdown';

// Escaped, as some parsers reject these or see line breaks, and the reader sees indentation.
const unusual = /[^\S \n]|[\x7f-\x9f\ufffe\uffff]/g;
const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A record as YAML that versions 1.1 and 1.2 read alike: `No` and `1:30` are quoted. */
function toYamlDocument(record: unknown): Document {
  const document = new Document(record, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value !== 'string') return;
      if (node.value.search(unusual) >= 0 || /^(\s|[=<]+$)/.test(node.value)) {
        node.type = Scalar.QUOTE_DOUBLE;
      }
    },
  });
  return document;
}

/** With the comments of the YAML that it replaces, if given. */
export function writeYaml(record: unknown, replaced?: Document): string {
  const document = toYamlDocument(record);
  if (replaced) copyComments(replaced, document);
  return document
    .toString({ lineWidth: 0, blockQuote: 'literal', doubleQuotedAsJSON: true })
    .replace(unusual, escaped);
}

/** The text of a content file. */
export function writeEntry(record: unknown, body: string, replaced?: Document): string {
  const yaml = writeYaml(record, replaced);
  const text = tidyMarkdown(body);
  return `---\n${yaml.replace(/^\{\}\n$|(?<=\n)\n\{\}\n$/, '')}---\n${text && `\n${text}\n`}`;
}
