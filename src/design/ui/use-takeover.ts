import { useEffect, useLayoutEffect } from 'react';

/**
 * An effect that reads what was typed before React started. It runs with the hydration itself, so
 * that no key can fall between the two. The build, which runs no effects, warns of a layout effect.
 */
export const useTakeover: typeof useEffect =
  typeof window === 'undefined' ? useEffect : useLayoutEffect;
