import type { Element, Root } from 'hast';
import highlighter from 'highlight.js';
import { visit } from 'unist-util-visit';

// Grammars are regular expressions, which a pasted dump could keep busy for minutes.
const longest = 20_000;

// The body of an HTTP message is guessed at. Trying every grammar is slow, and guesses worse.
highlighter.configure({ languages: ['json', 'xml', 'javascript'] });

function languageOf({ properties: { className } }: Element): string | undefined {
  return /^language-([\w#+.-]+)/.exec(String(className))?.[1]?.toLowerCase();
}

/** Highlights fenced code that names its language. It adds raw nodes, so sanitise first. */
export function highlightCode(tree: Root): void {
  visit(tree, 'element', (pre) => {
    const [code] = pre.children;
    if (pre.tagName !== 'pre' || code?.type !== 'element') return;
    const language = languageOf(code);
    Object.assign(pre.properties, { dataSurface: 'ink', dataLanguage: language });
    const source = code.children.map((part) => (part.type === 'text' ? part.value : '')).join('');
    if (!language || source.length > longest || !highlighter.getLanguage(language)) return;
    const { value } = highlighter.highlight(source, { language, ignoreIllegals: true });
    code.children = [{ type: 'raw', value }];
  });
}
