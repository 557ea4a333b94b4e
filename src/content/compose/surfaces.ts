import { sectionTypes, type Section, type Surface } from '../schema/sections';

const canBeDark = ({ type }: Section, lightRun: number): boolean =>
  sectionTypes.some(({ shape, darkAfter }) => shape.type.value === type && lightRun >= darkAfter);

/** Picks each section's background, given that the hero above and the closing below are dark. */
export function withSurfaces(sections: readonly Section[]): [Section, Surface][] {
  let previous: Surface = 'ink';
  let lightRun = 0;
  return sections.map((section, index) => {
    if (section.type === 'emergency') return [section, previous];
    const dark = canBeDark(section, lightRun) && index < sections.length - 1;
    previous = section.surface ?? (dark ? 'ink' : previous === 'paper' ? 'band' : 'paper');
    lightRun = previous === 'ink' ? 0 : lightRun + 1;
    return [section, previous];
  });
}
