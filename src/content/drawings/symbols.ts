// Symbols that all the drawings share.
import { at, circle, hatch, path } from './marks';
import { box } from './path-data';
import type { Point } from './points';

export const scaleBar = (start: Point): string =>
  at(start, path('thin', box(0, -2, 80, 4)), hatch(4, 'M0 0h80', '5 5 5 5 20 20'));

export const northPoint = (centre: Point): string =>
  at(centre, circle('thin', 11), path('wall void', 'M0-20l5 29-5-4-5 4zv25'));

export const route = (data: string): string => `<path class="route" pathLength="1" d="${data}"/>`;

export const stops = (...points: Point[]): string =>
  points.map((point) => circle('stop', 4.5, point)).join('');

export const goal = (point: Point): string =>
  circle('mark void', 10, point) + circle('goal', 5.5, point);
