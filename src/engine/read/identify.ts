import { isLanguageCode, routeIn } from '../../content/language/language';
import { canRun } from '../../content/files';
import { pictureExtension } from '../../content/images/picture';
import { redirectsFile } from '../../content/redirects/match';
import { oneOf } from '../../content/wording';
import type { Kind } from '../../features/kinds';
import { slugOf } from '../../lib/slug';
import { folders, neededFiles } from '../kinds';

export type Identity =
  | { role: 'entry'; kind: Kind; route: string; language?: string }
  | { role: 'image'; route: string }
  | { role: 'file'; route: string }
  | { role: 'font'; route: string }
  | { role: 'redirects' }
  | { role: 'ignored' }
  | { role: 'unknown'; message: string };

const markdown = /\.(md|markdown|mdown)$/i;
// Ignored files: the leftovers of editors, file managers and merge tools, and READMEs.
const litter =
  /^(\.|~\$|#.*#$|(thumbs\.db|desktop\.ini|__macosx|icon\r|readme\.md)$)|(~|\.(bak|orig|swp|tmp))$/i;

// A collection counts as a font, so that the field that names it can say what is wrong.
const fontExtension = /\.([ot]t[fc]|woff2?)$/i;
const fontLicence = /^ofl\b|licen[cs]e|eula|\.txt$/i;

const unknown = (message: string): Identity => ({ role: 'unknown', message });

/** What a file is, from its path within the content folder. */
export function identify(file: string): Identity {
  const steps = file.split(/[\\/]/);
  if (steps.some((step) => litter.test(step))) return { role: 'ignored' };
  if (file === redirectsFile) return { role: 'redirects' };

  const [language = '', ...rest] = steps.map((step, at) => (at ? step : step.toLowerCase()));
  if (isLanguageCode(language) && rest.length > 0) {
    const original = identify(rest.join('/'));
    if (original.role === 'unknown') return original;
    if (original.role === 'entry' && !original.language) {
      return { ...original, route: routeIn(language, original.route), language };
    }
  }

  const name = steps.at(-1) ?? '';
  const folder = steps.slice(0, -1).join('/').toLowerCase();
  if (steps[0] === 'files' && steps.length > 1) {
    if (!canRun(name)) return { role: 'file', route: `/${steps.join('/')}` };
    return unknown(
      'This is not published, because a browser could run it as part of the site. Offer it as a PDF, or in a ZIP file.',
    );
  }
  if (steps[0] === 'fonts' && steps.length > 1) {
    if (fontExtension.test(name)) return { role: 'font', route: `/${steps.join('/')}` };
    if (fontLicence.test(name)) return { role: 'ignored' };
    return unknown(
      'This file is not used. A font is TTF, OTF, WOFF or WOFF2, and its licence a .txt.',
    );
  }
  if (steps[0] === 'images' && pictureExtension.test(name)) {
    return { role: 'image', route: `/${steps.join('/')}` };
  }
  if (steps[0] === 'images' && !markdown.test(name)) {
    return unknown('This file is not used. Save a picture as JPEG, PNG, WebP, AVIF, GIF or SVG.');
  }
  if (/^redirects?\./i.test(name) && !markdown.test(name)) {
    return unknown(`This file is not used. Redirects go in content/${redirectsFile}.`);
  }
  if (!markdown.test(name)) {
    return unknown(
      'This file is not used. A page ends in .md, a picture goes in images/, and a download in files/.',
    );
  }

  const slug = slugOf(name.replace(markdown, ''));
  const needed = neededFiles.find((each) => each.file === `${folder && `${folder}/`}${slug}.md`);
  if (needed) return { role: 'entry', kind: needed.kind, route: needed.route };
  const rule = folders.get(folder);
  if (!rule) {
    const places = oneOf([...folders.keys()].map((each) => `${each}/`));
    return unknown(`This file is not used. To make it a page, put it directly in ${places}.`);
  }
  if (!slug) return unknown('This name gives no address. Put a letter or a digit in it.');
  return {
    role: 'entry',
    kind: rule.kind,
    route: rule.base === undefined ? '' : `${rule.base}/${slug}`,
  };
}

export const isMarkdown = (file: string): boolean => markdown.test(file);
