import type { Action } from '../schema/fields';
import type { Entry } from '../schema/kind';
import type { ListedRecord } from '../schema/pages';
import { fillValues, pageNamed, type SharedValues } from '../values';

export type Listed = Entry<ListedRecord>;

/** The one of `pages` that a page sits under. With a retired parent it sits under none. */
export function parentOf(
  { record }: Listed,
  pages: readonly Listed[],
  values: SharedValues,
): Listed | undefined {
  const address = record.parent && pageNamed(record.parent, values);
  return pages.find(({ route }) => route === address);
}

/** The pages above one, nearest first. It stops short of a loop, which the check reports. */
export function ancestorsOf(
  page: Listed,
  pages: readonly Listed[],
  values: SharedValues,
): Listed[] {
  const line = new Map<string, Listed>();
  let next: Listed | undefined = page;
  while (next && !line.has(next.route)) {
    line.set(next.route, next);
    next = parentOf(next, pages, values);
  }
  return [...line.values()].slice(1);
}

export const childrenOf = (
  route: string,
  pages: readonly Listed[],
  values: SharedValues,
): Listed[] => pages.filter((page) => parentOf(page, pages, values)?.route === route);

export const topLevel = (pages: readonly Listed[], values: SharedValues): Listed[] =>
  pages.filter((page) => !parentOf(page, pages, values));

export const linksTo = (pages: readonly Listed[], values: SharedValues): Action[] =>
  pages.map(({ route, record }) => ({ label: fillValues(record.title, values), link: route }));
