import type { Passage } from '../../chat/passage';
import { pastChats as t } from '../../i18n/strings';
import { engine } from '../engine';
import { useLive } from '../live';
import { PassageList } from './passage-list';

const SHOWN = 5;

/** The passages that match the popup's search. None while it is empty, or past chats are not kept. */
export function usePassages(accountId: string, query: string): Passage[] {
  const ask = async () => (query ? engine.searchChats({ accountId, query, limit: SHOWN }) : []);
  return useLive(ask, [query]).value ?? [];
}

export function FoundInChats({ passages }: { passages: Passage[] }) {
  if (passages.length === 0) return null;
  return (
    <section class="in-popup">
      <h2>{t.title}</h2>
      <PassageList passages={passages} />
    </section>
  );
}
