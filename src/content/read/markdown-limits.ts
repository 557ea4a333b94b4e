import { limits, tooDeep } from './limits';
import type { Fault } from './problem';

const containers = /^(?:[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])[ \t]|\[\^[^\]\s]+\]:))*/;
const container = />|[-+*.)][ \t]|\]:/g;
const marks = /[[\]*_~`<|\\&@!]/g;

/** Refuses Markdown that would stall the parser or overflow its stack. Lines count from 1. */
export function markdownLimitFault(source: string): Fault | undefined {
  let inBlock = 0;
  for (const [index, text] of source.split('\n').entries()) {
    const line = index + 1;
    const depth = containers.exec(text)?.[0].match(container)?.length ?? 0;
    if (depth > limits.nesting) return { line, message: tooDeep };
    inBlock = text.trim() ? inBlock + (text.match(marks)?.length ?? 0) : 0;
    if (inBlock > 2000) return { line, message: 'Too many marks.' };
  }
  return undefined;
}
