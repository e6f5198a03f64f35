import { useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, pastChats as t } from '../../i18n/strings';
import type { Overview } from '../../protocol/library';
import { useSettledText } from '../debounce';
import { engine } from '../engine';
import { Confirm } from '../kit/confirm';
import { Empty } from '../kit/empty';
import { Unanswered } from '../kit/loading';
import { ErrorNotice } from '../kit/notice';
import { SearchBox } from '../kit/search-box';
import { ShowMore, usePaging } from '../kit/show-more';
import { attempt, toast } from '../kit/toast';
import { useLive } from '../live';
import { KeepChats } from './keep-chats';
import { PassageList } from './passage-list';

const BEST_MATCHES = 20;

function KeptChats({ accountId }: { accountId: string }) {
  const search = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [erasing, setErasing] = useState<string>();
  const query = useSettledText(typed);
  const paging = usePaging();
  const limit = query ? BEST_MATCHES : paging.limit;
  const { value: status } = useLive(() => engine.pastChatsStatus({ accountId }), []);
  const { value: passages, error } = useLive(
    () => engine.searchChats({ accountId, query, limit }),
    [query, limit],
  );

  async function erase(chatId: string): Promise<void> {
    await engine.eraseChat({ accountId, chatId });
    toast(t.erased);
    search.current?.focus();
  }

  function answer(confirmed: boolean): void {
    setErasing(undefined);
    if (confirmed && erasing) void attempt(() => erase(erasing));
  }

  if (!status || !passages) return <Unanswered error={error} />;
  if (status.chats === 0) return <Empty icon="history" title={t.none} hint={t.noneHint} />;
  return (
    <>
      <SearchBox ref={search} label={t.search} value={typed} onChange={setTyped} />
      <p class="muted small">
        {t.kept({ count: status.chats })} {status.waiting > 0 && t.waiting({ count: status.waiting })}
      </p>
      <ErrorNotice error={error} />
      {passages.length > 0 ? (
        <PassageList class="card divided" passages={passages} onErase={setErasing} />
      ) : (
        <Empty icon="search" title={memoryStrings.noMatch} hint={t.noMatchHint} />
      )}
      <ShowMore paging={paging} shown={passages.length} />
      {erasing && (
        <Confirm title={t.eraseTitle} warning={t.eraseWarning} action={t.confirmErase} onClose={answer} />
      )}
    </>
  );
}

export function ChatsView({ accountId, overview: { settings } }: { accountId: string; overview: Overview }) {
  if (settings.keepChats) return <KeptChats accountId={accountId} />;
  return (
    <div class="card">
      <KeepChats settings={settings} />
    </div>
  );
}
