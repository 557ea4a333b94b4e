import { useMemo } from 'react';
import type { PageView } from '../../content/compose/view';
import { withoutNulls } from '../../lib/without-nulls';

/** A type with every field required and non-null, at every depth. */
type Shape<Value> = Value extends string
  ? string
  : Value extends readonly (infer Item)[]
    ? Shape<Item>[]
    : Value extends object
      ? { -readonly [Field in keyof Value]-?: Shape<NonNullable<Value[Field]>> }
      : Value;

// If a field is added to a view and not to fragments.ts, the compiler says so here.
type Selecting<Wanted, Selected extends Wanted> = Selected;
type Typed = Selecting<
  Shape<Omit<PageView, 'sections' | 'featureData'>>,
  Shape<Omit<Queries.ViewFragment, 'sections' | 'featureData'>>
>;

interface PageQuery {
  entry: { view: Pick<Queries.ViewFragment, keyof Typed | 'sections'> | null } | null;
}

/** The page in a query's result. `FeatureData` is unchecked: it must match the kind's composer. */
export function usePage<FeatureData>({ entry }: PageQuery): PageView<FeatureData> {
  const page = useMemo(() => entry?.view && withoutNulls<unknown>(entry.view), [entry]);
  if (!page) throw new Error('The page query found no entry at this address.');
  return page as PageView<FeatureData>;
}
