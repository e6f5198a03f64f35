import type { ComponentChildren } from 'preact';
import { Empty } from '../kit/empty';
import { memoryStrings as t } from './strings';

export function NoMemories({ filtered, children }: { filtered: boolean; children?: ComponentChildren }) {
  if (filtered) return <Empty icon="search" title={t.noMatch} hint={t.noMatchHint} />;
  return (
    <Empty icon="memory" title={t.none} hint={t.noneHint}>
      {children}
    </Empty>
  );
}
