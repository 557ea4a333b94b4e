import {
  around,
  at,
  bastioned,
  box,
  CENTRE,
  circle,
  front,
  goal,
  hatch,
  line,
  masonry,
  offset,
  path,
  type Point,
  route,
  shape,
  stops,
  whole,
} from '../geometry';
import type { Drawing } from '../types';

const outerWall = bastioned(4, 312, 0.17);
const middleWall = bastioned(8, 142, 0.4);

const outer: Point = [290, 409];
const middle: Point = [314, 314];

/** Three enceintes, one inside another: a bastioned square, an octagon and a towered keep. */
export const citadel: Drawing = {
  art: [
    at(
      CENTRE,
      path('mass', shape(outerWall.map(whole))),
      around(
        4,
        path('wall', front(outerWall)),
        path('thin', front(offset(outerWall, -5))),
        hatch(8, front(offset(outerWall, -12))),
      ),
      circle('thin void', 148),
      path('mass', shape(middleWall.map(whole))),
      around(8, path('wall', front(middleWall)), hatch(6, front(offset(middleWall, -7)))),
      circle('thin void', 82),
      masonry(9, box(-42, -42, 84, 84)),
      around(4, circle('wall mass', 13, [42, 42]), circle('thin', 7, [42, 42])),
    ),
    route(line([290, 466], outer, [340, 372], middle, [306, 240], CENTRE)),
    stops(outer, middle),
    goal(CENTRE),
  ].join(''),
  spots: [
    { x: 278, y: 436, anchor: 'end' },
    { x: 327, y: 316, anchor: 'start' },
    { x: 240, y: 222, anchor: 'middle' },
  ],
};
