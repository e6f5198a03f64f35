import { useRef } from 'preact/hooks';
import type { Pause, Settings } from '../../chat/settings';
import type { Place } from '../../chat/turn';
import { status as statusStrings, popup as t } from '../../i18n/strings';
import { engine } from '../engine';
import { Button, IconButton } from '../kit/button';
import { attempt } from '../kit/toast';
import { resume } from '../status/pauses';
import { SavingAndSending } from '../status/settings';

const HOUR = 3_600_000;
const MENU_ID = 'pause-menu';

interface PauseControlProps {
  accountId: string;
  place: Place;
  /** The pause that holds here, if any. */
  current?: Pause;
  settings: Settings;
}

/** The button pauses the account at once, until resumed. Its menu has the narrower ways. */
export function PauseControl({
  accountId,
  place: { chatId, projectId },
  current,
  settings,
}: PauseControlProps) {
  const menu = useRef<HTMLDivElement>(null);
  const wholeAccount = { scope: 'account', id: accountId } as const;

  function pause(how: Pause): void {
    menu.current?.hidePopover();
    void attempt(() => engine.setPause({ ...how, accountId }));
  }

  return (
    <div class="pause-control">
      <Button
        small
        look={current ? 'primary' : undefined}
        onClick={() => (current ? resume(current) : pause(wholeAccount))}
      >
        {current ? statusStrings.resume : t.pause}
      </Button>
      <IconButton icon="chevron" label={t.options} popovertarget={MENU_ID} />
      <div ref={menu} id={MENU_ID} class="pause-menu" popover="auto">
        <Button look="quiet" onClick={() => pause({ ...wholeAccount, until: Date.now() + HOUR })}>
          {t.pauseHour}
        </Button>
        {chatId && (
          <Button look="quiet" onClick={() => pause({ scope: 'chat', id: chatId })}>
            {t.pauseChat}
          </Button>
        )}
        {projectId && (
          <Button look="quiet" onClick={() => pause({ scope: 'project', id: projectId })}>
            {t.pauseProject}
          </Button>
        )}
        <div class="stack">
          <SavingAndSending settings={settings} />
        </div>
      </div>
    </div>
  );
}
