import { useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, inPage as t } from '../../../i18n/strings';
import { fullText } from '../../../memory/full-text';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { useAnswer } from '../../../ui/kit/use-answer';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { stepFocus } from '../focus';
import { FramedField } from '../framed-field';
import { FoundPassages } from './found-passages';
import { Panel } from './panel';

export function Search({ session, tab, onClose }: InTab & { onClose(): void }) {
  const [query, setQuery] = useState('');
  const list = useRef<HTMLUListElement>(null);
  const search = () => session.engine.api.search({ ...tab, query });
  const { value: found, error } = useAnswer(search, [query]);
  const { value: passages } = useAnswer(() => session.engine.api.findPassages({ ...tab, query }), [query]);
  const isGoing = (id: string) => session.offer.preview?.notes.some(({ memoryId }) => memoryId === id);

  function add(memory: { id: string } | undefined) {
    if (!memory) return;
    session.add(memory.id);
    onClose();
  }

  const keys = {
    // The list on show may still be that of a shorter query.
    Enter: () => attempt(async () => add((await search())[0])),
    ArrowDown: () => stepFocus(list.current, 1),
    Escape: onClose,
  };
  return (
    <Panel title={t.addMemory} onClose={onClose}>
      <FramedField label={t.search} size="line" value={query} onInput={setQuery} keys={keys} />
      <ul ref={list} class="results">
        {found?.map((memory) => (
          <li key={memory.id}>
            <button
              type="button"
              class="button menu-item"
              aria-label={t.add({ text: fullText(memory) })}
              onClick={() => add(memory)}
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
              </span>
              {isGoing(memory.id) && <PrivateText class="badge" text={t.alreadyGoing} />}
            </button>
          </li>
        ))}
        {passages && <FoundPassages session={session} passages={passages} onAdd={add} />}
      </ul>
      {query && found?.length === 0 && !passages?.length && (
        <PrivateText class="muted remark" text={t.noMatch} />
      )}
      {error && <PrivateText class="warning remark" text={error} />}
    </Panel>
  );
}
