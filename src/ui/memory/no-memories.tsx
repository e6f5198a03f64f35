import type { ComponentChildren } from 'preact';
import { memory as t } from '../../i18n/strings';
import type { ModelStatus } from '../../models/models';
import type { MemoryFilter } from '../../protocol/library';
import { Empty } from '../kit/empty';

/** Whether it shows less than every active memory. */
export const isNarrowed = ({ state, ...rest }: MemoryFilter): boolean =>
  state !== 'active' || Object.keys(rest).length > 0;

interface NoMemoriesProps {
  filter: MemoryFilter;
  models: ModelStatus;
  /** Offered when the store itself is empty. */
  children?: ComponentChildren;
}

export function NoMemories({ filter, models, children }: NoMemoriesProps) {
  if (filter.query && models === 'loading') return <Empty icon="search" title={t.searching} />;
  if (isNarrowed(filter)) return <Empty icon="search" title={t.noMatch} hint={t.noMatchHint} />;
  return (
    <Empty icon="memory" title={t.none} hint={t.noneHint}>
      {children}
    </Empty>
  );
}
