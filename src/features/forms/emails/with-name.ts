import { headerText } from '../../../email/headers';

// Counts code points, because one character can carry any number of accents.
const longestName = 100;

/** Puts a visitor's name into a subject or a heading, where it cannot disturb the words around it. */
export function withName(template: string, name: string): string {
  const codePoints = Array.from(headerText(name));
  const shown = codePoints.slice(0, longestName).join('');
  // Not replace(), which would expand "$&" in a name.
  return template.split('{name}').join(codePoints.length > longestName ? `${shown}…` : shown);
}
