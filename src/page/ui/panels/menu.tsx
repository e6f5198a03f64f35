import { useEffect, useRef } from 'preact/hooks';
import type { Pause } from '../../../chat/settings';
import { inPage as t } from '../../../i18n/strings';
import { Button } from '../../../ui/kit/button';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { openLibrary } from '../feed/receipts';
import { isKeywordsOnly } from '../models';
import { forgetChat, rememberChat } from './chat-actions';

const HOUR_MS = 3_600_000;

interface Props extends InTab {
  onSearch(): void;
  onHandoff(): void;
  onClose(): void;
}

function PauseRow({ scope, onPause }: { scope: Pause['scope']; onPause(until?: number): void }) {
  const label = t.pause[scope];
  const choice = (duration: string) => ({ children: duration, 'aria-label': `${label}: ${duration}` });
  return (
    <div class="row pausing">
      <Icon name="pause" />
      <PrivateText class="grow" text={label} />
      <Button look="accent" {...choice(t.forAnHour)} onClick={() => onPause(Date.now() + HOUR_MS)} />
      <Button look="accent" {...choice(t.untilResumed)} onClick={() => onPause()} />
    </div>
  );
}

export function Menu({ session, tab, onSearch, onHandoff, onClose }: Props) {
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => menu.current?.focus(), []);

  const { chatId, projectId, accountId } = tab;
  const { saving, sending, pause } = session.state ?? {};
  const context = { session, tab };
  const choose = (action: () => unknown) => {
    onClose();
    attempt(action);
  };
  const scopes = [
    ['chat', chatId],
    ['project', projectId],
    ['account', accountId],
  ] as const;
  const remarks = [
    !pause && !saving && t.savingOff,
    !pause && !sending && t.sendingOff,
    isKeywordsOnly(session) && t.keywordsOnlyWhy,
  ];

  return (
    <div ref={menu} class="card menu" role="dialog" tabIndex={-1} aria-label={t.menu}>
      <div>
        {sending && (
          <Button look="menu-item" icon="search" onClick={onSearch}>
            {t.addMemory}
          </Button>
        )}
        {chatId && sending && (
          <Button look="menu-item" icon="chat" onClick={onHandoff}>
            {t.handoff}
          </Button>
        )}
        {chatId && saving && (
          <Button look="menu-item" icon="plus" onClick={() => choose(() => rememberChat(context, chatId))}>
            {t.rememberChat}
          </Button>
        )}
        {chatId && (
          <Button look="menu-item" icon="trash" onClick={() => choose(() => forgetChat(context, chatId))}>
            {t.forgetChat}
          </Button>
        )}
      </div>
      <div>
        {pause && (
          <Button look="menu-item" icon="play" onClick={() => choose(() => session.resume())}>
            {t.resume}
          </Button>
        )}
        {scopes.map(
          ([scope, id]) =>
            (id || scope === 'chat') &&
            !pause && (
              <PauseRow
                key={scope}
                scope={scope}
                onPause={(until) => choose(() => session.pause({ scope, id, until }))}
              />
            ),
        )}
      </div>
      <div>
        <Button look="menu-item" icon="library" onClick={() => choose(() => openLibrary())}>
          {t.openLibrary}
        </Button>
        {remarks.map(
          (remark) => remark && <PrivateText key={remark} class="muted small remark" text={remark} />,
        )}
      </div>
    </div>
  );
}
