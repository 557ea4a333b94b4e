import { color, font } from './tokens';

/**
 * Styles for the line drawings. Their colours follow the surface. Thin lines keep their width at
 * any size, but wide strokes (hatch, shade, erase) scale with the drawing. Animating the route
 * repaints the drawing on each frame, so it is off on phones and tablets. With any word spacing, WebKit
 * puts the words of an Arabic label in reverse order.
 */
export const drawingStyles = `
.drawing{fill:none;stroke-linejoin:round;overflow:visible;direction:ltr}
.drawing :is(.wall,.thin,.faint,.dots,.mark,.stop){vector-effect:non-scaling-stroke}
.drawing .wall{stroke:${color.quiet};stroke-width:1}
.drawing .thin{stroke:${color.control};stroke-width:.7}
.drawing .faint{stroke:${color.rule}}
.drawing .dots{stroke:${color.control};stroke-dasharray:1 4}
.drawing .hatch{stroke:${color.control}}
.drawing .shade{stroke:${color.quiet}}
.drawing .erase{stroke:${color.surface}}
.drawing .mass{fill:${color.raised}}
.drawing .void{fill:${color.surface}}
.drawing .tint{fill:${color.rule}}
.drawing .wash{fill:${color.accent};opacity:.1}
.drawing .mark{stroke:${color.accent};stroke-width:.8}
.drawing .route{stroke:${color.accent};stroke-width:2.6}
.drawing .stop{stroke:${color.accent};stroke-width:1.5;fill:${color.surface}}
.drawing .goal{fill:${color.accent}}
.drawing text{fill:${color.accent};stroke:${color.surface};stroke-width:6;paint-order:stroke;
font:11px ${font.label};text-transform:var(--capitals);unicode-bidi:plaintext;word-spacing:0}
@media (max-width:40em){.drawing text{font-size:14px}}
@media (prefers-reduced-motion:no-preference) and (min-width:64em){
.traced .route{stroke-dasharray:1;animation:trace 1.4s .7s ease-out backwards}
@keyframes trace{from{stroke-dashoffset:1}}
}`;
