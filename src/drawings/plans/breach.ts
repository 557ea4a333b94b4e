import {
  arc,
  at,
  bastioned,
  broad,
  front,
  goal,
  hatch,
  line,
  northPoint,
  offset,
  path,
  type Point,
  route,
  scaleBar,
  shape,
  stops,
  turned,
} from '../geometry';
import type { Drawing } from '../types';

const town: Point = [240, -196];
const wall = bastioned(20, 490, 0.62);
const tester: Point = [240, 446];
const weakPoint: Point = [254, 232];
const proof: Point = [288, 104];

const stretch = [
  path('mass', shape([...wall.slice(0, 6), ...offset(wall, -22).slice(0, 6).toReversed()])),
  path('thin', front(offset(wall, -5)), front(offset(wall, 12))),
  hatch(9, front(offset(wall, -17))),
  hatch(7, front(offset(wall, 16)), '.5 4'),
  path('wall', front(wall)),
  path('thin mass', 'M-53-378h46v40h-40zM53-378h-46v40h40zM-44-324h37v46h-30zM44-324h-37v46h30z'),
  path('thin', 'M-41-367h23v18h-20zM41-367h-23v18h20z'),
];

/** Bearing and reach of each probe that the wall turns back. */
const probes = [
  [-46, 262],
  [-37, 262],
  [-28, 184],
  [-17, 168],
  [-6, 202],
  [17, 168],
  [28, 184],
  [37, 262],
  [46, 262],
] as const;

/** Three fronts of a town wall, probed from one station. A single probe gets through. */
export const breach: Drawing = {
  art: [
    at(town, ...[162, 180, 198].map((bearing) => turned(bearing, ...stretch))),
    at(
      tester,
      path('thin', arc(64, -70, 70)),
      hatch(6, arc(67, -70, 70), '.6 5'),
      ...probes.map(([bearing, reach]) => turned(bearing, path('mark', `M0-12V-${reach}m-5 0h10`))),
    ),
    broad('erase', 26, 'M247 240h14'),
    route(line(tester, weakPoint, [240, 196], [240, 135], [270, 135], proof)),
    stops(tester, weakPoint),
    goal(proof),
    scaleBar([24, 450]),
    northPoint([440, 440]),
  ].join(''),
  spots: [
    { x: 140, y: 372, anchor: 'end' },
    { x: 264, y: 212, anchor: 'start' },
    { x: 304, y: 108, anchor: 'start' },
  ],
};
