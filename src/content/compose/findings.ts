import { impacts, type Impact, type SectionOf } from '../schema/sections';

type Items = SectionOf<'findings'>['items'];

export interface FindingsChart {
  /** One bar per impact level, including levels with no findings. */
  bars: { impact: Impact; references: string[] }[];
  /** How many findings the longest bar holds. */
  longest: number;
}

/** The findings worst first, and otherwise as written, with the chart that counts them. */
export function composeFindings(items: Items): FindingsChart & { items: Items } {
  const at = (impact: Impact): Items => items.filter((item) => item.impact === impact);
  const bars = impacts.map((impact) => ({
    impact,
    references: at(impact).map(({ reference }) => reference),
  }));
  const longest = Math.max(...bars.map(({ references }) => references.length));
  return { items: impacts.flatMap(at), bars, longest };
}
