import {
  arc,
  around,
  at,
  bastioned,
  circle,
  front,
  goal,
  hatch,
  line,
  northPoint,
  offset,
  ORIGIN,
  path,
  type Point,
  polar,
  polygon,
  route,
  scaleBar,
  shape,
  stops,
  tickRing,
  turned,
  whole,
} from '../geometry';
import type { Drawing } from '../types';

const centre: Point = [240, 256];
const wall = bastioned(5, 172, 0.3);

const side = [
  path(
    'faint',
    line(ORIGIN, polar(228, 36), polar(228, -36)),
    line(polar(172, -36), polar(172, 108)),
  ),
  path('dots', line(polar(172, -36), polar(172, 36))),
  path('wall', front(wall)),
  path('thin', front(offset(wall, -5)), arc(34, -36, 36)),
  hatch(6, front(offset(wall, -11))),
  // A dimension line, with its witness lines and slashed ends.
  path('thin', 'M-101-145v-26M101-145v-26M-107-164h214M-105-160l8-8M97-160l8-8'),
  at(polar(228, 36), path('wall void', shape(polygon(3, 8, 36)))),
];

const scope = whole(polar(172, 288, centre));
const gap = whole(polar(98, 108, centre));
const evidence: Point = [240, 256];

/** A pentagonal work, triangulated and dimensioned, with the one gap in its wall ringed. */
export const survey: Drawing = {
  art: [
    at(
      centre,
      turned(36, path('mass', shape(wall.map(whole))), around(5, ...side)),
      tickRing(38, 60, 6),
    ),
    circle('void', 15, gap),
    circle('wash', 26, gap),
    circle('mark', 26, gap),
    route(
      line(scope, whole(polar(172, 216, centre)), whole(polar(172, 144, centre)), gap, evidence),
    ),
    stops(scope, gap),
    goal(evidence),
    northPoint([440, 44]),
    scaleBar([200, 466]),
  ].join(''),
  spots: [
    { x: 72, y: 186, anchor: 'middle' },
    { x: 342, y: 250, anchor: 'start' },
    { x: 240, y: 208, anchor: 'middle' },
  ],
};
