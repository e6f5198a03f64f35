import { library as t } from '../../i18n/strings';
import type { Source } from '../../memory/record';
import { Icon } from '../kit/icon';
import { chatUrl } from '../links';
import './chat-link.css';

/** Shows nothing for what came from no chat on claude.ai. */
export function ChatLink({ to }: { to: Pick<Source, 'chatId' | 'turn'> }) {
  const url = chatUrl(to);
  if (!url) return null;
  return (
    <a class="chat-link" href={url} target="_blank" rel="noreferrer">
      {to.turn ? t.chatAtTurn({ turn: to.turn }) : t.chat}
      <Icon name="external" />
    </a>
  );
}
