import { Dexie, type IndexableType, type Table } from 'dexie';

/**
 * The rows with keys from `from` up to but not including `to`, in order, `size` at a time. The database reads
 * the next batch while the caller works on this one, and other requests get through in between.
 */
export async function* inBatches<Row extends { id?: IndexableType }, Key>(
  table: Table<Row, Key>,
  size: number,
  from: IndexableType = Dexie.minKey,
  to: IndexableType = Dexie.maxKey,
): AsyncGenerator<Row[]> {
  const read = (start: IndexableType, isIncluded: boolean) =>
    table.where(':id').between(start, to, isIncluded).limit(size).toArray();
  for (let reading: Promise<Row[]> | undefined = read(from, true); reading; ) {
    const rows: Row[] = await reading;
    const lastKey = rows[size - 1]?.id;
    reading = lastKey === undefined ? undefined : read(lastKey, false);
    // It is never awaited if the caller stops early.
    reading?.catch(() => {});
    yield rows;
  }
}
