import type { OwnFace } from '../../content/fonts/faces';
import { findFace, localFonts, ourStacks } from './fonts';

const names = { heading: 'Heading', text: 'Text', strong: 'Text', label: 'Label' };

const familyOf = ({ face, script }: OwnFace): string => `Own ${script} ${names[face]}`;

const rulesFor = ({ files, weight }: OwnFace, family: string, more = ''): string[] =>
  files.map(
    ({ url, range }) =>
      `@font-face{font-family:'${family}';font-weight:${weight};font-display:swap;src:url("${url}");unicode-range:${range}${more}}`,
  );

const fallbackRules = (own: OwnFace): string[] =>
  own.fallbacks.map(
    ({ face, sizes }) =>
      `@font-face{font-family:'${familyOf(own)} Fallback';font-weight:${face === 'strong' ? 600 : 400};src:${localFonts[face]};${sizes}}`,
  );

/** The firm's faces, and the font stacks with them in place of ours. It overrides the other styles. */
export function ownFontStyles(own: readonly OwnFace[] = [], dir = 'ltr'): string {
  if (own.length === 0) return '';
  const isRtl = dir === 'rtl';

  function latinStack(face: keyof typeof ourStacks): string {
    const found = findFace(own, face, 'latin');
    if (!found) return ourStacks[face];
    const generic = ourStacks[face].split(',').at(-1);
    // Code takes its signs from a local font, in which they are as wide as its letters.
    const signs = face === 'label' ? '' : 'Signs,';
    return `'${familyOf(found)}',${signs}'${familyOf(found)} Fallback',${generic}`;
  }
  function stack(face: 'heading' | 'text', name = names[face]): string {
    const found = findFace(own, face, 'other');
    const first = found ? `'Own ${found.script} ${name}',` : isRtl ? `'Arabic ${name}',` : '';
    return first + latinStack(face);
  }

  const text = findFace(own, 'text', 'other');
  const hasLabel = findFace(own, 'label', 'latin');
  // As in languages.ts, a right-to-left page sets its labels in the text font, a little larger.
  const mono = isRtl ? stack('text', 'Label') : hasLabel && latinStack('label');
  return [
    ...own.flatMap((each) => [...rulesFor(each, familyOf(each)), ...fallbackRules(each)]),
    ...(isRtl && text ? rulesFor(text, `Own ${text.script} Label`, ';size-adjust:115%') : []),
    `:root:root:root{--heading:${stack('heading')};--sans:${stack('text')}${mono ? `;--mono:${mono}` : ''}}`,
    isRtl && hasLabel ? `:root:root :is(code,pre){font-family:${latinStack('label')}}` : '',
  ].join('');
}
