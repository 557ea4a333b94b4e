import { color, fluid, font, leading, rule, space } from './tokens';

/** Markdown arrives as plain HTML, so it is styled by element. */
export const proseStyles = `
.prose{max-inline-size:39rem;min-inline-size:0;line-height:${leading(1.7)}}
.prose>*+*,.prose blockquote>*+*{margin-block-start:1.1em}
.prose h2{font-size:${fluid(7, 9)}}
.prose h3{font-size:${fluid(6, 7)}}
.prose :is(h4,h5,h6){font:600 1.1em/1.4 ${font.text}}
.prose>*+:is(h2,h3,h4){margin-block-start:1.9em}
.prose>:is(h2,h3,h4)+*{margin-block-start:.7em}
.prose>h2+h3{margin-block-start:1em}
.prose a{color:${color.accent};text-decoration:underline}
.prose a:hover{text-decoration-thickness:2px}
.prose :is(ul,ol){padding-inline-start:1.5em;list-style:revert}
.prose ul{list-style:square}
.prose li{margin-block-start:.45em;padding-inline-start:.25em}
.prose>*>li:first-child{margin-block-start:0}
.prose li[dir]{margin-inline-start:1.5em}
.prose ::marker{color:${color.accent};font:.85em ${font.label}}
.prose blockquote{border-inline-start:2px solid ${color.accent};padding-inline-start:${space(6)};font:1.35em/${leading(1.4)} ${font.heading}}
.prose .notice{background:${color.raised};border:${rule};padding:${space(4, 5)}}
.prose hr{border:0;border-block-start:${rule};margin-block:2.5em}
.prose code{font:.88em ${font.label};direction:ltr;unicode-bidi:isolate}
.prose :not(pre)>code{background:${color.raised};border:${rule};padding:.05em .3em}
.prose pre{background:${color.raised};border:${rule};padding:${space(5)};overflow:auto;direction:ltr;line-height:1.6}
.prose .scrolls{overflow:auto;margin-block:1.75em}
.prose table{inline-size:100%;border-collapse:collapse;font-size:.94em;line-height:${leading(1.5)};overflow-wrap:normal}
.prose :is(th,td){padding-block:${space(3)};padding-inline:0 ${space(5)};border-block-end:${rule};text-align:start;vertical-align:baseline}
.prose th{font:.75rem/1.5 ${font.label};text-transform:var(--capitals);letter-spacing:var(--tracking);color:${color.accent};border-color:${color.text}}
.prose td:first-child{font-weight:600}
.prose [data-align=center]{text-align:center}
.prose [data-align=right]{text-align:end}
.prose img{max-inline-size:100%;block-size:auto}
@media print{.prose{max-inline-size:none}.prose pre{white-space:pre-wrap;break-inside:avoid}}`;
