import { around, at, circle, hatch, masonry, path, rampart, tickRing } from '../marks';
import { box, front, line, shape } from '../path-data';
import { bastioned, CENTRE, offset, whole, type Point } from '../points';
import { goal, route, stops } from '../symbols';
import type { Drawing } from '../types';

const outerWall = bastioned(4, 312, 0.17);
const middleWall = bastioned(8, 142, 0.34);

const outer: Point = [290, 409];
const middle: Point = [316, 316];

/** Three nested walls: a bastioned square, an octagon and a towered keep. */
export const citadel: Drawing = {
  art: [
    at(
      CENTRE,
      path('mass', shape(outerWall.map(whole))),
      around(
        4,
        path('wall', front(outerWall)),
        path('thin', front(offset(outerWall, -5))),
        rampart(8, offset(outerWall, -12)),
      ),
      around(
        4,
        path('thin void', 'M128-150l22 22 16-16-22-22z'),
        hatch(22, 'M139-139l16-16', '.6 5'),
      ),
      circle('thin void', 148),
      tickRing(151, 120, 5),
      path('mass', shape(middleWall.map(whole))),
      around(8, path('wall', front(middleWall)), rampart(6, offset(middleWall, -7))),
      circle('thin void', 82),
      masonry(9, box(-42, -42, 84, 84)),
      around(4, circle('wall mass', 13, [42, 42]), circle('thin', 7, [42, 42])),
    ),
    route(line([290, 466], outer, [340, 372], middle, [300, 264], CENTRE)),
    stops(outer, middle),
    goal(CENTRE),
  ].join(''),
  spots: [
    { x: 278, y: 436, anchor: 'end' },
    { x: 329, y: 318, anchor: 'start' },
    { x: 240, y: 223, anchor: 'middle' },
  ],
};
