import { useState } from 'preact/hooks';
import type { MemoryPage } from '../../../protocol/browse';
import type { MemoryFilter } from '../../../protocol/library';
import { engine } from '../../engine';
import { useLive } from '../../live';

/** Rows have one height, so a scroll position names a row without measuring any. */
export const ROW_HEIGHT = 64;
/** The window moves a step at a time. It holds the rows in view, and a step or more on either side. */
const STEP = 20;
const STEPS_AROUND = 3;

export interface Rows extends MemoryPage {
  filter: MemoryFilter;
  offset: number;
}

/** The few rows of a long list that are in the page, which follow its scroll position. */
export function useWindow(accountId: string, filter: MemoryFilter) {
  const [offset, setOffset] = useState(0);
  const limit = Math.ceil(screen.height / ROW_HEIGHT) + STEP * STEPS_AROUND;

  // A large store takes seconds to load and count. Until then its newest rows stand in for the list.
  const [first, setFirst] = useState<Rows>();
  const { value: listed, error } = useLive(async (): Promise<Rows> => {
    if (!first) {
      const memories = await engine.newestMemories({ accountId, limit });
      setFirst({ filter, offset: 0, total: memories.length, memories });
    }
    return { filter, offset, ...(await engine.listMemories({ accountId, filter, offset, limit })) };
  }, [filter, offset]);

  return {
    rows: listed ?? first,
    total: listed?.total,
    isStale: !error && JSON.stringify(listed?.filter) !== JSON.stringify(filter),
    error,
    scrolledTo: (top: number) => setOffset(Math.max(0, Math.floor(top / ROW_HEIGHT / STEP) - 1) * STEP),
  };
}
