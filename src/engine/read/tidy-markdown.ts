function tidyLineEnd(line: string): string {
  const text = line.trimEnd();
  // Keep two trailing spaces (a line break), and a space that stops a backslash becoming one.
  if (text && line.endsWith('  ')) return `${text}  `;
  return text.endsWith('\\') ? line : text;
}

/** Normalises the invisible differences in Markdown: Unicode form and surrounding whitespace. */
export function tidyMarkdown(source: string): string {
  // The first line keeps its indentation, which can make it code.
  return source.normalize().split('\n').map(tidyLineEnd).join('\n').replace(/^\n+/, '').trimEnd();
}
