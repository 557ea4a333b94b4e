import {
  at,
  box,
  circle,
  group,
  hatch,
  line,
  path,
  type Point,
  route,
  shape,
  stops,
  tickRing,
  times,
} from '../geometry';
import type { Drawing } from '../types';

const foot: Point = [240, 330];
const lookout: Point = [240, 92];
const sighting: Point = [408, 396];

const hill = 'M-96-14c4-36 40-44 62-62s58-16 78 6 56 30 52 70-34 46-50 72-54 18-78 4-68-50-64-90z';
const contours = times(7, (level) =>
  group(
    `translate(0 ${42 - level * 7}) scale(${(17 - level * 2) / 10}) rotate(${level * 7})`,
    path('thin mass', hill),
  ),
);

const tower = [
  path('wall mass', 'M-36 0l7-30 5-168-10-14v-16h68v16l-10 14 5 168 7 30q-36 14-72 0z'),
  path('wall mass', 'M-26-228v-24h52v24M-36-252L0-296l36 44zM0-296v-18'),
  path(
    'thin',
    'M-34-212h68M-24-198h48M-26-118q26 7 52 0M-29-30q29 9 58 0M0-296l12 44M0-296l21 44M0-296l28 44',
  ),
  hatch(12, 'M-23-205h48', '2 5.3'),
  hatch(168, 'M24-114H4', '.8 1 .7 1.6 .6 2.4 .5 3.6 .4 20'),
  path('wall void', 'M-8 7v-20a8 8 0 0 1 16 0V7', box(-3, -172, 5, 24), box(-3, -90, 5, 24)),
];

/** A tower on a contoured hill, with range rings on the ground and sight lines to the farthest. */
export const watchtower: Drawing = {
  art: [
    at(
      [240, 340],
      group(
        'scale(1 .5)',
        circle('thin', 226),
        tickRing(231, 120, 10),
        circle('dots', 202),
        path('faint', 'M-226 0h452M0-226v452'),
        ...contours,
      ),
    ),
    path(
      'dots',
      ...[
        [14, 340],
        [72, 416],
        [72, 264],
        [408, 264],
        [466, 340],
      ].map(([x, y]) => `${line(lookout)}L${x} ${y}`),
    ),
    path('wash', shape([lookout, [440, 374], [366, 414]])),
    at(foot, ...tower),
    route(line(lookout, sighting)),
    stops(sighting),
    circle('goal', 5.5, lookout),
  ].join(''),
  spots: [],
};
