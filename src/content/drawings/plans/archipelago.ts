import { at, broad, circle, masonry, path, tickRing } from '../marks';
import { box, line, shape } from '../path-data';
import { bastioned, whole, type Point } from '../points';
import { goal, northPoint, route, scaleBar, stops } from '../symbols';
import type { Drawing } from '../types';

const landing: Point = [276, 440];
const hub: Point = [240, 240];
const tenantA: Point = [336, 288];
const tenantB: Point = [384, 192];
const forts: Point[] = [
  [144, 192],
  [96, 288],
  [192, 96],
  [312, 96],
  [84, 108],
  [168, 372],
  [396, 384],
  tenantA,
  tenantB,
];

const causeways = [
  line(landing, hub),
  line([84, 108], [144, 192], hub, tenantA, [396, 384]),
  line([96, 288], [144, 192], [192, 96]),
  line([168, 372], hub, [312, 96], tenantB, tenantA),
].join('');

const shores = [hub, ...forts].map((point) => `${line(point)}h0`).join('');

// Outlines the shoals by drawing a wide stroke, then erasing a slightly narrower one.
const contour = (width: number, weight: number): string =>
  broad('hatch', width, shores) + broad('erase', width - weight, shores);

const seaFort =
  path('wall mass', shape(bastioned(4, 32, 0.24).map(whole))) + path('thin', box(-5, -5, 10, 10));

/** Identical sea forts on shared causeways. The route crosses from one tenant to its neighbour. */
export const archipelago: Drawing = {
  art: [
    `<g stroke-linecap="round">${contour(150, 0.5)}${contour(118, 0.7)}${contour(94, 0.9)}${contour(78, 1.2)}</g>`,
    masonry(7, causeways),
    ...forts.map((point) => at(point, seaFort)),
    at(hub, circle('wall mass', 26), tickRing(20, 36, 6)),
    route(line(landing, hub, tenantA, tenantB)),
    stops(landing, hub, tenantA),
    goal(tenantB),
    northPoint([446, 40]),
    scaleBar([16, 460]),
  ].join(''),
  spots: [
    { x: 276, y: 464, anchor: 'middle' },
    { x: 336, y: 327, anchor: 'middle' },
    { x: 390, y: 160, anchor: 'middle' },
  ],
};
