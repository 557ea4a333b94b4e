import { z } from 'zod';

/** A plan on a 480 by 480 sheet. It holds no words: a page supplies one label for each spot. */
export const drawingView = z.object({
  /** The markup inside the `<svg>`, styled only through the classes in theme/drawing.ts. */
  art: z.string(),
  spots: z.array(
    z.object({ x: z.number(), y: z.number(), anchor: z.enum(['start', 'middle', 'end']) }),
  ),
});

export type Drawing = z.infer<typeof drawingView>;
export type LabelSpot = Drawing['spots'][number];
