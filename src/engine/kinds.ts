import { describeField, type SpecOf } from '../content/schema/describe';
import { nameOfFile, type Entry, type KindDefinition } from '../content/schema/kind';
import type { PageRecord } from '../content/schema/pages';
import { kinds, type Kind } from '../features/kinds';

// Lookup tables for the reader, the check and the editor, derived from the registry of kinds.

export const definitions: readonly (KindDefinition & { name: Kind })[] = kinds;

export function kindNamed(name: string): (typeof definitions)[number] {
  const kind = definitions.find((each) => each.name === name);
  if (!kind) throw new Error(`There is no kind named "${name}".`);
  return kind;
}

const specs = new Map<string, SpecOf<'group'>>();

/** A kind's schema as plain data. */
export function specOf(kind: string): SpecOf<'group'> {
  const spec = specs.get(kind) ?? (describeField(kindNamed(kind).schema) as SpecOf<'group'>);
  specs.set(kind, spec);
  return spec;
}

export const settingsKinds: readonly Kind[] = definitions
  .filter(({ location }) => 'previewedOn' in location && !location.folder)
  .map(({ name }) => name);

/** Each folder: what its files are, and if they are pages, what their addresses start with. */
export const folders: ReadonlyMap<string, { kind: Kind; base?: string }> = new Map(
  definitions.flatMap(({ name: kind, location }) => {
    const base = 'base' in location ? location.base : undefined;
    return 'folder' in location && location.folder
      ? [[location.folder, { kind, base }] as const]
      : [];
  }),
);

/** Tells apart the files that have no address: `site`, or `forms/paper`. */
export function keyOfUnrouted({ kind, file }: { kind?: string; file: string }): string | undefined {
  const folder = [...folders].find(([, each]) => each.kind === kind)?.[0];
  return folder ? `${folder}/${nameOfFile(file)}` : kind;
}

interface NeededFile {
  file: string;
  kind: Kind;
  route: string;
}

/** The files with fixed names. All are required, except lists with `waitsForEntries`. */
export const neededFiles: readonly NeededFile[] = definitions.flatMap(
  ({ name: kind, location }) => {
    if ('previewedOn' in location)
      return location.folder ? [] : [{ file: `${kind}.md`, kind, route: '' }];
    if ('file' in location) return [{ file: `${location.file}.md`, kind, route: location.route }];
    const needs = Object.entries(location.needs ?? {});
    return needs.map(([route, name]) => ({ file: `${location.folder}/${name}.md`, kind, route }));
  },
);

export const kindsListedOn = (list: string): Kind[] =>
  definitions.filter(({ listedOn }) => listedOn?.name === list).map(({ name }) => name);

export const isWaitingList = ({ kind }: { kind?: string }): boolean =>
  kind !== undefined && kindNamed(kind).waitsForEntries === true;

/** Whether a file is one of the pages in src/pages, which every build has. */
export const isFixedPage = ({ route, kind }: { route: string; kind?: string }): boolean =>
  route !== '' &&
  !isWaitingList({ kind }) &&
  neededFiles.some((needed) => needed.route === route && needed.kind === kind);

/** The kinds that an `entries` section can show, by the address of their list. */
export const kindsByList: ReadonlyMap<string, Kind> = new Map(
  definitions.flatMap(({ name, listedOn }) =>
    listedOn && 'route' in listedOn.location ? [[listedOn.location.route, name] as const] : [],
  ),
);

/** The kinds that a page may show: in its list, in an `entries` section, or by `appearsOn`. */
export function kindsShownOn({ kind, record }: Entry): Kind[] {
  const { sections = [] } = record as Partial<PageRecord>;
  return [
    ...kindsListedOn(kind),
    ...sections.flatMap((each) => (each.type === 'entries' && kindsByList.get(each.from)) || []),
    ...definitions.filter(({ appearsOn }) => appearsOn?.includes(kind)).map(({ name }) => name),
  ];
}

/** False if the entry's kind has a list page and that page is missing from `entries`. */
export function hasItsList({ kind }: Entry, entries: readonly Entry[]): boolean {
  const { listedOn } = kindNamed(kind);
  return !listedOn || entries.some((entry) => entry.kind === listedOn.name);
}
