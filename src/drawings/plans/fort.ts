import {
  around,
  at,
  bastioned,
  CENTRE,
  circle,
  front,
  goal,
  hatch,
  line,
  northPoint,
  offset,
  path,
  type Point,
  polar,
  polygon,
  ringOf,
  route,
  scaleBar,
  shape,
  stops,
  tickRing,
  turned,
  whole,
} from '../geometry';
import type { Drawing } from '../types';

const wall = bastioned(6, 152);
const coveredWay = ringOf(6, [
  polar(173, -30),
  [-50, -143],
  [-47, -152],
  [-36, -151],
  [0, -198],
  [36, -151],
  [47, -152],
  [50, -143],
]);
const outwork = (distance: number): string => line(...offset(coveredWay, distance).slice(0, 9));

const sector = [
  hatch(13, outwork(8)),
  path('thin', outwork(0)),
  path('wall mass', 'M0-182l31 44-20 18h-22l-20-18z'),
  path('thin', 'M-24-135l24-34 24 34', front(offset(wall, -5))),
  hatch(6, front(offset(wall, -12))),
  path('wall', front(wall)),
  path('thin tint', 'M-30-66h26v12h-19zM30-66h-26v12h19z'),
];

const way: Point[] = [
  [412, 436],
  [314, 368],
  [302, 311],
  [276, 261],
];

/** A six-bastion fort with ravelins and a glacis, entered by the postern behind a flank. */
export const fort: Drawing = {
  art: [
    at(
      CENTRE,
      tickRing(233, 180, 4),
      tickRing(231, 12, 14),
      turned(
        30,
        path('mass', shape(wall.map(whole))),
        around(6, ...sector),
        path('wall void', shape(polygon(6, 24, 30))),
      ),
    ),
    circle('erase void', 5, [302, 311]),
    route(line(...way, CENTRE)),
    stops(...way),
    goal(CENTRE),
    northPoint([446, 36]),
    scaleBar([8, 466]),
  ].join(''),
  spots: [
    { x: 412, y: 460, anchor: 'middle' },
    { x: 302, y: 378, anchor: 'end' },
    { x: 314, y: 315, anchor: 'start' },
    { x: 288, y: 260, anchor: 'start' },
    { x: 240, y: 209, anchor: 'middle' },
  ],
};
