import type { Root } from 'mdast';
import { htmlFlow, htmlText } from 'micromark-core-commonmark';
import type { Construct, Extension } from 'micromark-util-types';
import { visit } from 'unist-util-visit';

const comment = /<!(?=--)[^]*?-->/g;

/** Lets the parser's two HTML rules see comments, and nothing else. */
export function onlyComments(source: string): Extension {
  const lastEnd = source.lastIndexOf('-->');
  // An unclosed comment stays as text, or it would hide the rest of the page.
  const opens = (at: number): boolean => at < lastEnd && source.startsWith('<!--', at);
  const opensBlock = (at: number): boolean =>
    opens(at) && /^\s*(<!--|$)/.test(source.slice(at).split('\n', 1).join().replace(comment, ''));
  const only = (rule: Construct, applies: typeof opens): Construct => ({
    ...rule,
    name: 'comment',
    tokenize(effects, ok, nok) {
      return applies(this.now().offset) ? rule.tokenize.call(this, effects, ok, nok) : nok;
    },
  });
  return {
    disable: { null: ['htmlFlow', 'htmlText'] },
    flow: { ['<'.charCodeAt(0)]: only(htmlFlow, opensBlock) },
    text: { ['<'.charCodeAt(0)]: only(htmlText, opens) },
  };
}

/** Trims the space around comments, and keeps any text that follows one on the same line. */
export function settleComments(tree: Root, parse: (source: string) => Root): void {
  visit(tree, (node, index = 0, parent) => {
    if ('alt' in node) node.alt = node.alt?.replace(comment, '');
    if (node.type !== 'html' || !parent) return;
    const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
    if (before?.type === 'text' && !after) before.value = before.value.trimEnd();
    if (after?.type === 'text' && !before) after.value = after.value.trimStart();

    // An HTML block includes the rest of its last line, so parse that text again.
    const words = node.value.replace(comment, '').trim();
    if (!words || !node.position) return;
    const rest = parse(words.replaceAll('<!--', '\\<!--'));
    const { end } = node.position;
    visit(rest, (each) => void (each.position = { start: end, end }));
    parent.children.splice(index + 1, 0, ...(rest.children as never[]));
  });
}
