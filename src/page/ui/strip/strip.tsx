import type { ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inPage as common, strip as t } from '../../../i18n/strings';
import { formatTime } from '../../../ui/format';
import { Button, IconButton } from '../../../ui/kit/button';
import { PrivateText } from '../../../ui/kit/private-text';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { isKeywordsOnly } from '../models';
import { SHORTCUT_NAME } from '../shortcut';
import { isWaiting, listItems } from './items';
import { StripItem } from './strip-item';
import { useAddKeys } from './use-add-keys';

interface Props extends Pick<InTab, 'session'> {
  /** False while the dock has no place beside the composer, and so is hidden. */
  isVisible: boolean;
  menuButton: ComponentChild;
  onSearch(): void;
  onEditHandoff(): void;
}

/** Why nothing will go, and the way back, when that was the user's choice. */
function describeChoice(session: InTab['session']) {
  const { droppedAll, dropped } = session.choices;
  const pause = session.state?.pause;
  if (pause) {
    const paused = common.paused[pause.scope];
    const text = pause.until ? common.pausedUntil({ paused, time: formatTime(pause.until) }) : paused;
    return {
      text,
      label: common.resume,
      run: () => attempt(() => session.resume()),
    };
  }
  if (!droppedAll && dropped.length === 0) return undefined;
  return { text: t.droppedAll, label: t.restoreAll, run: () => session.restoreDropped() };
}

export function Strip({ session, isVisible, menuButton, onSearch, onEditHandoff }: Props) {
  const [isExpanded, setExpanded] = useState(false);
  const { offer } = session;
  const items = listItems(offer, session);
  useLayoutEffect(() => session.setShown(isVisible ? offer : {}));
  useLayoutEffect(() => () => session.setShown({}), [session]);
  const waiting = items.filter(isWaiting);
  useAddKeys(isVisible ? waiting : []);
  const dropped = session.choices.dropped.length;

  if (items.length === 0) {
    const choice = describeChoice(session);
    return (
      <div class={choice ? 'card row slim' : 'row idle'}>
        {choice && <PrivateText class="muted" text={choice.text} />}
        {choice && (
          <Button look="accent" onClick={choice.run}>
            {choice.label}
          </Button>
        )}
        {menuButton}
      </div>
    );
  }

  const going = items.filter(({ kind }) => kind === 'note').length;
  const isQuiet = waiting.length === items.length;
  const name = isQuiet ? t.onlyOffers : t.strip;
  const look = isQuiet ? 'card strip folded offers-only' : 'card strip folded';
  const moreLabel = going > 0 ? t.why : t.details;
  const tools = (
    <div class="row tools">
      {isKeywordsOnly(session) && <PrivateText class="badge" text={common.keywordsOnly} />}
      {dropped > 0 && (
        <Button look="accent" onClick={() => session.restoreDropped()}>
          {t.restore({ count: dropped })}
        </Button>
      )}
      <Button aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
        {isExpanded ? t.less : moreLabel}
      </Button>
      {!isQuiet && <Button onClick={() => session.dropAll()}>{t.dropAll}</Button>}
      {!isQuiet && <IconButton icon="search" label={common.addMemory} onClick={onSearch} />}
      {menuButton}
    </div>
  );
  return (
    <div class={isExpanded ? 'card strip expanded' : look}>
      <ul aria-label={going > 0 ? t.going({ count: going }) : name}>
        {items.map((item) => (
          <StripItem
            key={item.key}
            item={item}
            number={waiting.indexOf(item) + 1}
            isExpanded={isExpanded}
            onEditHandoff={onEditHandoff}
          />
        ))}
      </ul>
      {isExpanded && <PrivateText class="muted small keys" text={t.keys({ shortcut: SHORTCUT_NAME })} />}
      {tools}
    </div>
  );
}
