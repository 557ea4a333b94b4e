import type { Fault } from '../content/problem';
import { quote } from '../content/wording';
import { matchesIn, type Reference } from '../engine/references';

/** Where to look (`prose` is Markdown, `words` plain text), for what, and what to do about it. */
const rules: [roles: Reference['role'][], pattern: RegExp, remedy: string][] = [
  [['prose'], /<[a-z][a-z\d]*(?=[\s/>])>?/gi, 'HTML is not run. Use Markdown, or remove it.'],
  [['prose'], /<!--/g, 'To hide a comment, start it on a line of its own and end it with -->.'],
  [
    ['prose', 'words'],
    /\{[{%][^{}]{0,60}(\}\}?)?|\{:[^{}]{1,60}\}|^:::\w+|\[\/?(caption|gallery|embed|toc)\]|\[[a-z_]+ \w+=["']/gi,
    'Template tags from other site builders do nothing here. Use Markdown, or remove it.',
  ],
  [
    ['prose'],
    /!\[\[|\]\([^()]{0,60}\)?/g,
    'Write a link or a picture as [words](address), with < and > round an address that has spaces.',
  ],
  [
    ['words'],
    /\[[^[\]]{1,200}\]\([^()]{1,200}\)|\*\*\w[^*]{0,200}\*\*|<!--/g,
    'This field is plain text. Links, bold and comments work in the body and in a Text section.',
  ],
];

/** Warns of markup that visitors would see as raw text. Reports the first match of each rule. */
export const markdownWarnings = (references: Reference[]): Fault[] =>
  rules.flatMap(([roles, pattern, remedy]): Fault[] => {
    for (const reference of references.filter(({ role }) => roles.includes(role))) {
      const [found] = matchesIn(reference, pattern);
      if (!found) continue;
      const message = `${quote(found.match)} is shown to visitors as typed. ${remedy}`;
      return [{ line: found.line, path: reference.path, message, warning: 'markup' }];
    }
    return [];
  });
