import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, memoriesView as t } from '../../../i18n/strings';
import type { Overview } from '../../../protocol/library';
import { useSettledText } from '../../debounce';
import { onKeys } from '../../keys';
import { Button } from '../../kit/button';
import { Loading } from '../../kit/loading';
import { ErrorNotice } from '../../kit/notice';
import { SearchBox } from '../../kit/search-box';
import { TextForm } from '../../kit/text-form';
import { addText } from '../../memory/actions';
import { NoMemories } from '../../memory/no-memories';
import { BulkBar } from './bulk-bar';
import { Detail } from './detail';
import { Filters, filterOf, NO_CHOICES } from './filters';
import { MemoryList } from './memory-list';
import { useTicked } from './selection';
import { useWindow } from './window';
import './memories.css';

export function MemoriesView({ accountId, overview }: { accountId: string; overview: Overview }) {
  const ledger = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const [choices, setChoices] = useState(NO_CHOICES);
  const [adding, setAdding] = useState(false);
  const [openId, setOpenId] = useState<string>();

  const query = useSettledText(typed);
  const filter = filterOf(choices, query);
  const filterKey = JSON.stringify(filter);
  const { rows, total, isStale, error, scrolledTo } = useWindow(accountId, filter);
  const ticked = useTicked(accountId, filter);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each filter gets a new list, scrolled to its top.
  useLayoutEffect(() => scrolledTo(0), [filterKey]);

  const focusRow = (row: string) => ledger.current?.querySelector<HTMLElement>(`${row} .open`)?.focus();

  function closeDetail(): void {
    focusRow('[aria-current=true]');
    setOpenId(undefined);
  }

  async function add(text: string): Promise<void> {
    await addText(accountId, text);
    setTyped('');
    setChoices(NO_CHOICES);
  }

  return (
    <>
      <div class="row">
        <div class="grow">
          <SearchBox
            label={memoryStrings.search}
            value={typed}
            onChange={setTyped}
            onKeyDown={onKeys({ ArrowDown: () => focusRow('li') })}
          />
        </div>
        <Button look="primary" icon="plus" onClick={() => setAdding(true)}>
          {t.add}
        </Button>
      </div>
      {adding && (
        <TextForm multiline label={memoryStrings.text} onSave={add} onClose={() => setAdding(false)} />
      )}
      <Filters accountId={accountId} choices={choices} onChange={setChoices} />
      <ErrorNotice error={error} />
      <div class="panes">
        <div ref={ledger} class="ledger card">
          <BulkBar
            accountId={accountId}
            filter={filter}
            total={total}
            ticked={ticked}
            onSubjectRenamed={(subject) => setChoices({ ...choices, subject })}
          />
          {isStale && <Loading />}
          {rows?.total === 0 && (
            <NoMemories filter={rows.filter} models={overview.models}>
              <a class="button" href="#import">
                {t.importLink}
              </a>
            </NoMemories>
          )}
          {rows && rows.total > 0 && (
            <MemoryList
              key={filterKey}
              accountId={accountId}
              rows={rows}
              ticked={ticked}
              openId={openId}
              onOpen={setOpenId}
              onScroll={scrolledTo}
            />
          )}
        </div>
        {openId && (
          <Detail key={openId} accountId={accountId} id={openId} onOpen={setOpenId} onClose={closeDetail} />
        )}
      </div>
    </>
  );
}
