import { useState } from 'preact/hooks';
import type { MemoryFilter } from '../../../protocol/library';
import { engine } from '../../engine';
import { attempt } from '../../kit/toast';

const NONE: ReadonlySet<string> = new Set();

export interface Ticked {
  ids: ReadonlySet<string>;
  set(id: string, ticked: boolean): void;
  /** Ticks what matches now, fetched or not. A memory that arrives later is not among them. */
  all(): void;
  clear(): void;
}

/** Ticks belong to one filter. Another filter starts with none, so no action reaches rows out of sight. */
export function useTicked(accountId: string, filter: MemoryFilter): Ticked {
  const filterKey = JSON.stringify(filter);
  const [state, setState] = useState({ filterKey, ids: NONE });
  if (state.filterKey !== filterKey) setState({ filterKey, ids: NONE });
  const replace = (ids: ReadonlySet<string>) => setState({ filterKey, ids });

  return {
    ids: state.ids,
    set(id, ticked) {
      const ids = new Set(state.ids);
      if (ticked) ids.add(id);
      else ids.delete(id);
      replace(ids);
    },
    all: () => attempt(async () => replace(new Set(await engine.listMemoryIds({ accountId, filter })))),
    clear: () => replace(NONE),
  };
}
