const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1);

/** JSON with its keys sorted, so that equal records give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(byKey))
      : inner,
  );
}

export const isEqual = (a: unknown, b: unknown): boolean =>
  a === b || (a !== undefined && b !== undefined && canonical(a) === canonical(b));

/** The later of two copies. A tie goes by content, so that the order of the two never matters. */
export function later<Row>(a: Row, b: Row, timeOf: (row: Row) => number): Row {
  if (timeOf(a) !== timeOf(b)) return timeOf(a) > timeOf(b) ? a : b;
  return canonical(a) >= canonical(b) ? a : b;
}

/** One row for each key, in the order of the keys. */
export function unite<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => string = canonical,
  join: (a: Row, b: Row) => Row = (a) => a,
): Row[] {
  const byKey = new Map<string, Row>();
  for (const row of rows) {
    const other = byKey.get(keyOf(row));
    byKey.set(keyOf(row), other === undefined ? row : join(other, row));
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}
