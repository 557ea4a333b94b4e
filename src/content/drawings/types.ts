import { z } from 'zod';

/** A 480 by 480 drawing. It has no text: the page supplies one label for each spot. */
export const drawingView = z.object({
  /** The markup inside the `<svg>`, styled only through the classes in theme/drawing.ts. */
  art: z.string(),
  spots: z.array(
    z.object({ x: z.number(), y: z.number(), anchor: z.enum(['start', 'middle', 'end']) }),
  ),
});

export type Drawing = z.infer<typeof drawingView>;
export type LabelSpot = Drawing['spots'][number];
