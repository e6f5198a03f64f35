import { stateNames, memory as t, typeNames } from '../../i18n/strings';
import { isCold, isPast } from '../../memory/decay';
import { isUnchecked, isUndated, wasMerged } from '../../memory/history';
import type { Memory } from '../../memory/record';
import { formatDate } from '../format';
import './meta.css';

function tagsOf(memory: Memory): string[] {
  if (memory.state !== 'active') return [wasMerged(memory) ? t.merged : stateNames[memory.state]];
  const now = Date.now();
  const tags = [
    memory.delivery === 'ask' && t.askFirst,
    isUnchecked(memory) && t.unchecked,
    memory.delivery === 'relevant' && memory.standing === true && t.standing,
    (memory.label === 'todo' || memory.label === 'deadline') && t[memory.label],
    memory.projectId !== undefined && t.inProject,
    memory.stance === 'wish' && t.wish,
    isPast(memory, now) && t.past,
    isCold(memory, now) && t.cold,
  ];
  return tags.filter((tag) => tag !== false);
}

/** One line under a memory: its type, subject and date, and whatever changes how it is sent. */
export function Meta({ memory }: { memory: Memory }) {
  return (
    <span class="meta" data-type={memory.type}>
      <span class="facts">
        {typeNames[memory.type]}
        {memory.subject && (
          <>
            {' · '}
            <bdi>{memory.subject}</bdi>
          </>
        )}
        {isUndated(memory) ? ' ' : ` · ${formatDate(memory.saidAt)} `}
      </span>
      {tagsOf(memory).map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </span>
  );
}
