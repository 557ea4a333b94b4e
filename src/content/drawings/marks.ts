// SVG elements. Repeats reuse the same markup under a transform, and hatching is a wide dashed
// stroke, because both compress to almost nothing with Brotli.
import { line, round } from './path-data';
import { bearingTo, ORIGIN, polar, times, type Point } from './points';

export const path = (pen: string, ...data: string[]): string =>
  `<path class="${pen}" d="${data.join('')}"/>`;

const place = ([x, y]: Point): string => (x || y ? ` cx="${round(x)}" cy="${round(y)}"` : '');

export const circle = (pen: string, radius: number, centre = ORIGIN): string =>
  `<circle class="${pen}" r="${radius}"${place(centre)}/>`;

export const broad = (pen: string, width: number, data: string): string =>
  `<path class="${pen}" stroke-width="${width}" d="${data}"/>`;

/** Strokes of the given length across a path. `rhythm` is a dash array: ink, gap, and so on. */
export const hatch = (length: number, data: string, rhythm = '.6 2.4', pen = 'hatch'): string =>
  `<path class="${pen}" stroke-width="${length}" stroke-dasharray="${rhythm}" d="${data}"/>`;

/** Hatches one side of a fort, segment by segment, because a dash on a corner would blot. */
export function rampart(length: number, outline: Point[]): string {
  const faces = times(5, (index) => {
    const [from = ORIGIN, to = ORIGIN] = outline.slice(index);
    const bearing = bearingTo(from, to);
    return line(polar(length / 4, bearing, from), polar(-length / 4, bearing, to));
  });
  return hatch(length, faces.join(''));
}

/** A wall in section: two outlines with hatching between them, merged wherever walls meet. */
export const masonry = (width: number, data: string): string =>
  `<g stroke-linecap="square" stroke-linejoin="miter">${broad('shade', width, data)}${broad('erase', width - 2, data)}</g>` +
  hatch(width - 2, data);

export function tickRing(radius: number, count: number, length: number, weight = 0.7): string {
  const gap = round((2 * Math.PI * radius) / count - weight, 3);
  return `<circle class="hatch" stroke-width="${length}" stroke-dasharray="${weight} ${gap}" r="${radius}"/>`;
}

export const group = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join('')}</g>`;

export const at = ([x, y]: Point, ...parts: string[]): string =>
  group(`translate(${round(x)} ${round(y)})`, ...parts);

export const turned = (degrees: number, ...parts: string[]): string =>
  group(`rotate(${round(degrees)})`, ...parts);

export const around = (count: number, ...parts: string[]): string =>
  times(count, (index) => turned((index * 360) / count, ...parts)).join('');

export const mirrored = (...parts: string[]): string =>
  parts.join('') + group('scale(-1 1)', ...parts);
