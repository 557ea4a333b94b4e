// Line breaks would end the header. Direction controls would reorder the words around a name.
const breaks = /[\s\p{Cc}]+/gu;
const directionControls = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** Text that is safe in a subject or a sender's name. */
export function headerText(text: string): string {
  return (
    text
      .replace(directionControls, '')
      .replace(breaks, ' ')
      // A mail program would decode "=?utf-8?q?...?=" into whatever it spells.
      .replaceAll('=?', '= ?')
      .trim()
  );
}

/** `Name <address>`, quoted where a comma or the like would split the name. */
export function namedAddress(name: string, address: string): string {
  const text = headerText(name);
  const needsQuotes = /[()<>[\]:;@\\,."]/.test(text);
  return `${needsQuotes ? `"${text.replace(/["\\]/g, '\\$&')}"` : text} <${address}>`;
}
