import type { Passage } from '../../chat/passage';
import { pastChats as t } from '../../i18n/strings';
import { IconButton } from '../kit/button';
import { ChatLink } from '../library/chat-link';
import { describeSaying } from './source';
import './past.css';

interface PassageListProps {
  passages: Passage[];
  class?: string;
  onErase?(chatId: string): void;
}

export function PassageList({ passages, class: look = '', onErase }: PassageListProps) {
  return (
    <ul class={`passages ${look}`} aria-label={t.title}>
      {passages.map((passage) => (
        <li key={passage.id}>
          <div class="source">
            <bdi class="title">{passage.title}</bdi>
            <span class="muted small">{describeSaying(passage)}</span>
            <ChatLink to={passage} />
            {onErase && (
              <IconButton
                icon="trash"
                label={t.erase({ title: passage.title })}
                onClick={() => onErase(passage.chatId)}
              />
            )}
          </div>
          <p class="words" dir="auto">
            {passage.text}
          </p>
        </li>
      ))}
    </ul>
  );
}
