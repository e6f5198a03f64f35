import { useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, strip, inPage as t } from '../../../i18n/strings';
import { fullText } from '../../../memory/full-text';
import type { AttachableCard } from '../../../protocol/page';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { useAnswer } from '../../../ui/kit/use-answer';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { stepFocus } from '../focus';
import { FramedField } from '../framed-field';
import { CardResults, matchCards, soughtCard } from './card-results';
import { FoundPassages } from './found-passages';
import { Panel } from './panel';

export function Search({ session, tab, onClose }: InTab & { onClose(): void }) {
  const [query, setQuery] = useState('');
  const list = useRef<HTMLUListElement>(null);
  const sought = soughtCard(query);
  const cards = useRef<Promise<AttachableCard[]>>(undefined);
  async function search() {
    if (sought === undefined)
      return { cards: [], memories: await session.engine.api.search({ ...tab, query }) };
    cards.current ??= session.engine.api.attachableCards(tab);
    return { cards: matchCards(await cards.current, sought), memories: [] };
  }
  const { value: found, error } = useAnswer(search, [query]);
  const { value: passages } = useAnswer(
    async () => (sought === undefined ? session.engine.api.findPassages({ ...tab, query }) : []),
    [query],
  );
  const isGoing = (id: string) => session.offer.preview?.notes.some(({ memoryId }) => memoryId === id);

  function add(memoryIds: string[]) {
    if (memoryIds.length === 0) return;
    session.add(...memoryIds);
    onClose();
  }

  async function addFirst() {
    const { cards, memories } = await search();
    add(cards[0]?.memoryIds ?? memories.slice(0, 1).map(({ id }) => id));
  }

  const keys = {
    // The list on show may still be that of a shorter query.
    Enter: () => attempt(addFirst),
    ArrowDown: () => stepFocus(list.current, 1),
    Escape: onClose,
  };
  return (
    <Panel title={t.addMemory} onClose={onClose}>
      <FramedField label={t.search} size="line" value={query} onInput={setQuery} keys={keys} />
      <ul ref={list} class="results">
        <CardResults cards={found?.cards ?? []} onPick={add} />
        {found?.memories.map((memory) => (
          <li key={memory.id}>
            <button
              type="button"
              class="button menu-item"
              aria-label={t.add({ text: fullText({ ...memory, subject: memory.about }) })}
              onClick={() => add([memory.id])}
            >
              <Icon name={isGoing(memory.id) ? 'check' : 'plus'} />
              <span class="grow">
                <PrivateText class="clamped" text={memory.text} />
                {memory.context && (
                  <PrivateText
                    class="muted small line"
                    text={memoryStrings.context({ text: memory.context })}
                  />
                )}
                {memory.about && (
                  <PrivateText class="muted small line" text={strip.asides.about({ text: memory.about })} />
                )}
              </span>
              {isGoing(memory.id) && <PrivateText class="badge" text={t.alreadyGoing} />}
            </button>
          </li>
        ))}
        {passages && <FoundPassages session={session} passages={passages} onAdd={({ id }) => add([id])} />}
      </ul>
      {!query && <PrivateText class="muted small remark" text={t.searchHint} />}
      {query && found?.cards.length === 0 && found.memories.length === 0 && !passages?.length && (
        <PrivateText class="muted remark" text={t.noMatch} />
      )}
      {error && <PrivateText class="warning remark" text={error} />}
    </Panel>
  );
}
