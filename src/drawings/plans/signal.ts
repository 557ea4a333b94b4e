import {
  at,
  circle,
  goal,
  group,
  line,
  path,
  type Point,
  route,
  scaleBar,
  stops,
  tickRing,
  times,
  whole,
} from '../geometry';
import type { Drawing } from '../types';

/** Each hill's summit and scale, from the farthest to the nearest. */
const hills: [Point, number][] = [
  [[404, 132], 0.42],
  [[196, 148], 0.6],
  [[330, 238], 0.82],
  [[136, 318], 1],
];

// The same slope at ever gentler pitches gives the form lines of an engraved hill.
const slope = 'M-128 120c40-6 52-44 72-60s24-56 44-60h24c22 6 26 40 50 52s40 62 104 68';
const hill = [
  path('wall mass', slope),
  ...times(8, (level) =>
    group(`translate(0 ${(level + 1) * 12}) scale(1 ${(9 - level) / 10})`, path('thin', slope)),
  ),
  path('wall mass', 'M-10 0l3-34-5-5v-7h24v7l-5 5 3 34zM-7-34h14'),
  at([0, -60], tickRing(24, 24, 8), circle('dots', 38)),
].join('');

const fires = hills.map(([[x, y], scale]): Point => whole([x, y - 60 * scale]));

/** Beacons on a line of hills, passing a message from the horizon to the foreground. */
export const signal: Drawing = {
  art: [
    ...hills.map(([summit, scale]) => at(summit, group(`scale(${scale})`, hill))),
    route(line(...fires)),
    stops(...fires.slice(0, -1)),
    ...fires.slice(-1).map(goal),
    scaleBar([384, 438]),
  ].join(''),
  spots: [],
};
