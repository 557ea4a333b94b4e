import { color, font } from './tokens';

/** The pens of the line drawings. Their colours follow the surface. */
export const drawingStyles = `
.drawing{fill:none;stroke-linejoin:round;overflow:visible;direction:ltr}
.drawing :not(.route){vector-effect:non-scaling-stroke}
.drawing .wall{stroke:${color.quiet};stroke-width:1.25}
.drawing .thin{stroke:${color.control}}
.drawing .faint{stroke:${color.rule}}
.drawing .dots{stroke:${color.control};stroke-dasharray:1 5}
.drawing .mass{fill:${color.raised}}
.drawing .mark{stroke:${color.accent}}
.drawing .route{stroke:${color.accent};stroke-width:1.75}
.drawing .stop{stroke:${color.accent};stroke-width:1.5;fill:${color.surface}}
.drawing .goal{fill:${color.accent}}
.drawing text{fill:${color.accent};stroke:${color.surface};stroke-width:4;paint-order:stroke;
font:11px ${font.label};text-transform:uppercase}
@media (max-width:40em){.drawing text{font-size:14px}}
@media (prefers-reduced-motion:no-preference){
.traced .route{stroke-dasharray:1;animation:trace 1.4s ease-out}
@keyframes trace{from{stroke-dashoffset:1}}
}`;
