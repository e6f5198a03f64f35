import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, popup as t, typeNames } from '../../i18n/strings';
import type { MemoryType } from '../../memory/record';
import type { ModelStatus } from '../../models/models';
import type { MemoryFilter } from '../../protocol/library';
import { ClaudeNotice } from '../claude/claude-notice';
import { useSettledText } from '../debounce';
import { engine } from '../engine';
import { onKeys } from '../keys';
import { Button } from '../kit/button';
import { Loading } from '../kit/loading';
import { ErrorNotice } from '../kit/notice';
import { SearchBox } from '../kit/search-box';
import { optionsOf, Select } from '../kit/select';
import { ShowMore, usePaging } from '../kit/show-more';
import { useLive } from '../live';
import { isNarrowed, NoMemories } from '../memory/no-memories';
import { FoundInChats, usePassages } from '../past/found-in-chats';
import { StoreNotices } from '../status/notices';
import { SyncNotice } from '../sync/fault-notice';
import { MemoryRow } from './memory-row';
import { QuickAdd } from './quick-add';
import './memories.css';

type View = keyof typeof t.views;

async function load(accountId: string, filter: MemoryFilter, limit: number) {
  if (!isNarrowed(filter)) return { filter, memories: await engine.newestMemories({ accountId, limit }) };
  const { memories } = await engine.listMemories({ accountId, filter, offset: 0, limit });
  return { filter, memories };
}

interface MemoriesProps {
  accountId: string;
  /** The chat in the claude.ai tab, if any. */
  chatId?: string;
  models: ModelStatus;
}

export function Memories({ accountId, chatId, models }: MemoriesProps) {
  const search = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [typed, setTyped] = useState('');
  const [view, setView] = useState<View>('all');
  const [type, setType] = useState<MemoryType | ''>('');
  const paging = usePaging();

  const query = useSettledText(typed);
  const filter: MemoryFilter = {
    state: 'active',
    ...(query && { query }),
    ...(type && { type }),
    ...(view === 'pinned' && { pinned: true }),
    ...(view === 'chat' && chatId && { chatId }),
  };
  const { value: found, error } = useLive(
    () => load(accountId, filter, paging.limit),
    [filter, paging.limit],
  );
  const passages = usePassages(accountId, view === 'all' && !type ? query : '');
  // Counting takes longer in a large store, so it never starts before the first rows are in.
  const listed = found !== undefined;
  const { value: summary } = useLive(
    async () => (listed ? engine.summary({ accountId }) : undefined),
    [listed],
  );

  const focusSearch = useCallback(() => search.current?.focus(), []);
  const focusList = () => list.current?.querySelector('li')?.focus();
  useLayoutEffect(focusSearch, [focusSearch]);

  // Typing in the search box, or news of the tab, need not draw every row again.
  const rows = useMemo(
    () =>
      found?.memories.map((memory) => (
        <MemoryRow key={memory.id} accountId={accountId} memory={memory} onLeave={focusSearch} />
      )),
    [found, accountId, focusSearch],
  );

  function showNewest(): void {
    setTyped('');
    setView('all');
    setType('');
    list.current?.scrollIntoView();
  }

  return (
    <>
      <div class="finder stack">
        <SearchBox
          ref={search}
          label={memoryStrings.search}
          value={typed}
          onChange={setTyped}
          onKeyDown={onKeys({
            ArrowDown: focusList,
            Escape: typed ? () => setTyped('') : undefined,
          })}
        />
        <div class="filters">
          {optionsOf(t.views)
            .filter(([name]) => name !== 'chat' || chatId)
            .map(([name, label]) => (
              <Button
                key={name}
                small
                look="quiet"
                aria-pressed={view === name}
                onClick={() => setView(name)}
              >
                {label}
              </Button>
            ))}
          <Select
            aria-label={memoryStrings.type}
            value={type}
            options={[['', memoryStrings.anyType], ...optionsOf(typeNames)]}
            onChange={setType}
          />
          {summary && summary.pending > 0 && (
            <a class="inbox" href="library.html#inbox" target="_blank" rel="noopener">
              {t.inbox({ count: summary.pending })}
            </a>
          )}
        </div>
      </div>
      {!error && JSON.stringify(found?.filter) !== JSON.stringify(filter) && <Loading />}
      <div class="results">
        <div class="notices stack">
          <ErrorNotice error={error} />
          {summary && <StoreNotices accountId={accountId} summary={summary} />}
          {summary && <ClaudeNotice accountId={accountId} />}
          {summary && <SyncNotice accountId={accountId} />}
        </div>
        {found?.memories.length === 0 && passages.length === 0 && !summary?.fault && (
          <NoMemories filter={found.filter} models={models} />
        )}
        <ul ref={list} aria-label={memoryStrings.memories}>
          {rows}
        </ul>
        <ShowMore paging={paging} shown={found?.memories.length} />
        <FoundInChats passages={passages} />
      </div>
      <QuickAdd accountId={accountId} onAdded={showNewest} />
    </>
  );
}
