import { columnsFor, evenRows } from './layout';

/** How many items each row of the 12-column grid gets. Fails if a row is not full. */
function rowsOf(count: number, most: number): number[] {
  const rules = Object.entries(evenRows(count, most)) as [string, { gridColumn: string }][];
  const rows: number[] = [];
  let [filled, items] = [0, 0];
  for (let item = 1; item <= count; item++) {
    const rule = rules.findLast(
      ([selector]) => item <= Number(/\+(\d+)/.exec(selector)?.[1] ?? count),
    );
    filled += Number(/^span (\d+)$/.exec(rule?.[1].gridColumn ?? '')?.[1]);
    items += 1;
    if (filled !== 12) continue;
    rows.push(items);
    [filled, items] = [0, 0];
  }
  expect(filled).toBe(0);
  return rows;
}

test.each([
  [1, 3, [1]],
  [4, 3, [2, 2]],
  [5, 3, [2, 3]],
  [7, 3, [2, 2, 3]],
  [7, 4, [3, 4]],
])('%d items, at most %d in a row, fall as %j', (count, most, rows) => {
  expect(rowsOf(count, most)).toEqual(rows);
});

test.each([1, 2, 3, 4])('with at most %d in a row, any number fills the fewest rows', (most) => {
  for (let count = 1; count <= 40; count++) {
    const rows = rowsOf(count, most);
    expect(rows).toHaveLength(Math.ceil(count / most));
    expect(Math.max(...rows)).toBeLessThanOrEqual(Math.min(most, Math.min(...rows) + 1));
  }
});

test.each([
  [1, 3],
  [4, 4],
  [6, 3],
  [13, 5],
])('%d items of one size stand in %d columns', (count, across) => {
  expect(columnsFor(count, 3, 4, 5)).toBe(across);
});
