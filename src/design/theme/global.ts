import type { OwnFace } from '../../content/fonts/faces';
import { drawingStyles } from './drawing';
import { fontStyles } from './fonts';
import { languageStyles, type PageLanguage } from './languages';
import { ownFontStyles } from './own-fonts';
import { proseStyles } from './prose';
import { surfaceStyles } from './surfaces';
import { color, fluid, font, headerHeight, leading } from './tokens';

// Scroll anchoring is off, because with it Chromium 130 restores the position a few pixels out.
const base = `
*,::before,::after{box-sizing:border-box;margin:0}
html{--tracking:.08em;--tight:-.02em;--capitals:uppercase;--leading:0;overflow-anchor:none;scroll-padding-block-start:calc(${headerHeight} + 1.5rem);-webkit-text-size-adjust:100%;text-size-adjust:100%}
[dir=rtl]{--flow:-1}
body{font:${fluid(4, 4.25)}/${leading(1.6)} ${font.text};overflow-wrap:anywhere;-webkit-font-smoothing:antialiased}
h1,h2,h3{font-family:${font.heading};font-weight:400;line-height:${leading(1.12)};letter-spacing:var(--tight);text-wrap:balance}
h2{font-size:${fluid(8, 13)}}
h3{font-size:${fluid(5.75, 6.75)};line-height:${leading(1.2)}}
p,li{text-wrap:pretty}
strong{font-weight:600}
ul,ol{padding:0;list-style:none}
a{color:inherit;text-decoration:none;text-underline-offset:.22em;text-decoration-thickness:1px}
[hidden]{display:none!important}
.dial{position:relative;z-index:2;text-decoration:underline;white-space:nowrap}
svg{display:block;flex:none}
button,input,select,textarea{font:inherit;color:inherit}
::placeholder{color:${color.quiet};opacity:1}
button{background:none;border:0;padding:0;cursor:pointer}
:focus-visible{outline:2px solid ${color.accent};outline-offset:3px}
[tabindex="-1"]:focus{outline:0}
::selection{background:${color.accent};color:${color.surface}}
html:has(#menu[open]){overflow:hidden}
@media (prefers-reduced-motion:reduce){*,::before,::after,::backdrop{animation:none!important;transition:none!important}}
@page{margin:16mm}
@media print{html{font-size:12px;--gutter:1px}main{overflow-x:clip}*{print-color-adjust:exact}header,li,figure,tr{break-inside:avoid}header,h2,h3{break-after:avoid}footer{break-before:avoid}}`;

// Until the opening ends, what is far from the screen is not laid out. The heights are guesses.
const waiting = `@media screen and (scripting:enabled){
[data-opening] :is([data-waits],footer){content-visibility:auto;contain-intrinsic-size:auto 60rem}
@media (max-width:40em){[data-opening] [data-waits]>div>header+*{content-visibility:auto;contain-intrinsic-size:auto 40rem}
[data-opening] .prose>:nth-child(n+5){content-visibility:auto;contain-intrinsic-size:auto 12rem}}}`;

/**
 * Inlined in each page's head at build time. Given the page's HTML, it omits unused styles, because
 * HTML past about 13.5 kB with Brotli costs a second round trip.
 */
export function globalStyles(
  language?: PageLanguage,
  html?: string,
  own: readonly OwnFace[] = [],
): string {
  const hasProse = !html || /class="[^"]*\bprose\b/.test(html);
  return [
    fontStyles(own),
    surfaceStyles,
    base,
    waiting,
    hasProse ? proseStyles : '',
    drawingStyles,
    languageStyles(language, own),
    ownFontStyles(own, language?.dir),
    html?.includes(' data-english') ? '[data-english]{direction:inherit}' : '',
  ]
    .join('')
    .replaceAll('\n', '');
}
