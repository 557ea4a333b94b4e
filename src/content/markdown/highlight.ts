import type { Element, Root } from 'hast';
import core from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import c from 'highlight.js/lib/languages/c';
import cpp from 'highlight.js/lib/languages/cpp';
import csharp from 'highlight.js/lib/languages/csharp';
import diff from 'highlight.js/lib/languages/diff';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import dos from 'highlight.js/lib/languages/dos';
import go from 'highlight.js/lib/languages/go';
import http from 'highlight.js/lib/languages/http';
import ini from 'highlight.js/lib/languages/ini';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import nginx from 'highlight.js/lib/languages/nginx';
import php from 'highlight.js/lib/languages/php';
import powershell from 'highlight.js/lib/languages/powershell';
import python from 'highlight.js/lib/languages/python';
import rust from 'highlight.js/lib/languages/rust';
import shell from 'highlight.js/lib/languages/shell';
import sql from 'highlight.js/lib/languages/sql';
import typescript from 'highlight.js/lib/languages/typescript';
import x86asm from 'highlight.js/lib/languages/x86asm';
import xml from 'highlight.js/lib/languages/xml';
import yaml from 'highlight.js/lib/languages/yaml';
import { visit } from 'unist-util-visit';

const grammars = {
  bash,
  c,
  cpp,
  csharp,
  diff,
  dockerfile,
  dos,
  go,
  http,
  ini,
  java,
  javascript,
  json,
  nginx,
  php,
  powershell,
  python,
  rust,
  shell,
  sql,
  typescript,
  x86asm,
  xml,
  yaml,
};

// Grammars are regular expressions, which a pasted dump could keep busy for minutes.
const longest = 20_000;

function highlighted(source: string, language: string): string | undefined {
  if (core.listLanguages().length === 0) {
    for (const [name, grammar] of Object.entries(grammars)) core.registerLanguage(name, grammar);
  }
  if (source.length > longest || !core.getLanguage(language)) return undefined;
  return core.highlight(source, { language, ignoreIllegals: true }).value;
}

function languageOf({ properties: { className } }: Element): string | undefined {
  return /^language-([\w#+.-]+)/.exec(String(className))?.[1]?.toLowerCase();
}

/** Marks up fenced code that names its language. It leaves raw nodes, so it follows sanitising. */
export function highlightCode(tree: Root): void {
  visit(tree, 'element', (pre) => {
    const [code] = pre.children;
    if (pre.tagName !== 'pre' || code?.type !== 'element') return;
    const language = languageOf(code);
    Object.assign(pre.properties, { dataSurface: 'ink', dataLanguage: language });
    const source = code.children.map((part) => (part.type === 'text' ? part.value : '')).join('');
    const value = language && highlighted(source, language);
    if (value) code.children = [{ type: 'raw', value }];
  });
}
