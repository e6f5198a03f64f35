import { useState } from 'preact/hooks';
import type { MemoryFilter } from '../../../protocol/library';
import { engine } from '../../engine';
import { attempt } from '../../kit/toast';
import { useLive } from '../../live';

const NONE: ReadonlySet<string> = new Set();

export interface Ticked {
  ids: ReadonlySet<string>;
  set(id: string, ticked: boolean): void;
  /** Ticks what matches now, fetched or not. A memory that arrives later is not among them. */
  all(): void;
  clear(): void;
}

/** No action reaches rows out of sight: another filter starts with no ticks, and a row that leaves loses its own. */
export function useTicked(accountId: string, filter: MemoryFilter): Ticked {
  const filterKey = JSON.stringify(filter);
  const [state, setState] = useState({ filterKey, ids: NONE });
  if (state.filterKey !== filterKey) setState({ filterKey, ids: NONE });
  const replace = (ids: ReadonlySet<string>) => setState({ filterKey, ids });

  useLive(async () => {
    const asked = state.ids;
    if (asked.size === 0) return;
    const listed = new Set(await engine.listMemoryIds({ accountId, filter }));
    const hasLeft = (id: string) => asked.has(id) && !listed.has(id);
    if (![...asked].some(hasLeft)) return;
    setState((now) => ({ ...now, ids: new Set([...now.ids].filter((id) => !hasLeft(id))) }));
  }, [state.ids.size]);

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
