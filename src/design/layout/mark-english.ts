import { englishEnd, englishStart } from '../../lib/english-marks';

const token = new RegExp(`<(?:"[^"]*"|[^">])*>|${englishStart}|${englishEnd}`, 'g');
const language = ' lang="en" dir="ltr"';

const isEmptyElement = (tag: string): boolean =>
  /^<(!|(br|hr|img|input|source|wbr)\b)|\/>$/.test(tag);

// No span can be added inside a hydrated <main> (React would see a mismatch), <option> or <svg>.
const keepsItsElements = (tag: string): boolean =>
  /^<(main [^>]*data-view=|option\b|svg\b)/.test(tag);

/** Gives each sentence that is still in English its `lang` and `dir`, in HTML that React has made. */
export function markEnglish(html: string): string {
  if (!html.includes(englishStart)) return html;
  const pieces: string[] = [];
  const open: number[] = [];
  let done = 0;
  for (const { 0: found, index } of html.matchAll(token)) {
    pieces.push(html.slice(done, index));
    done = index + found.length;
    if (found.startsWith('<')) {
      if (found.startsWith('</')) open.pop();
      else if (!isEmptyElement(found)) open.push(pieces.length);
      pieces.push(found);
    } else if (open.some((at) => keepsItsElements(pieces[at] ?? ''))) {
      // Keep the bidi marks, which order the words, so that the element keeps the page's direction.
      const holder = open.at(-1) ?? 0;
      pieces[holder] =
        pieces[holder]?.replace(/^(?!.* (?:lang|dir)=)(<[^]*)>$/, `$1${language} data-english>`) ??
        '';
      pieces.push(found);
    } else {
      pieces.push(found === englishStart ? `<span${language}>` : '</span>');
    }
  }
  return pieces.join('') + html.slice(done);
}
