import type { ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inPage as common, strip as t } from '../../../i18n/strings';
import { formatTime } from '../../../ui/format';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { Button } from '../kit/button';
import { Words } from '../kit/words';
import { isKeywordsOnly } from '../models';
import { SHORTCUT_NAME } from '../shortcut';
import { isWaiting, listItems } from './items';
import { StripItem } from './strip-item';
import { useAddKeys } from './use-add-keys';

interface Props extends InTab {
  /** False while the dock has no place beside the composer, and so is hidden. */
  isVisible: boolean;
  menuButton: ComponentChild;
  onSearch(): void;
  onEditHandoff(): void;
}

/** Why nothing will go, and the way back, when that was the user's choice. */
function describeChoice({ session, tab }: InTab) {
  const { droppedAll, dropped } = session.choices;
  const pause = session.state?.pause;
  if (pause) {
    const paused = common.paused[pause.scope];
    const text = pause.until ? common.pausedUntil({ paused, time: formatTime(pause.until) }) : paused;
    return {
      text,
      label: common.resume,
      run: () => attempt(() => session.engine.api.resume({ ...tab, pause })),
    };
  }
  if (!droppedAll && dropped.length === 0) return undefined;
  return { text: t.droppedAll, label: t.restoreAll, run: () => session.restoreDropped() };
}

export function Strip({ session, tab, isVisible, menuButton, onSearch, onEditHandoff }: Props) {
  const [isExpanded, setExpanded] = useState(false);
  const { offer } = session;
  const items = listItems(offer, session);
  useLayoutEffect(() => session.setShown(isVisible ? offer : {}));
  useLayoutEffect(() => () => session.setShown({}), [session]);
  const waiting = items.filter(isWaiting);
  useAddKeys(isVisible ? waiting : []);
  const dropped = session.choices.dropped.length;

  if (items.length === 0) {
    const choice = describeChoice({ session, tab });
    return (
      <div class={choice ? 'card row slim' : 'row idle'}>
        {choice && <Words class="muted" text={choice.text} />}
        {choice && <Button look="accent" label={choice.label} onClick={choice.run} />}
        {menuButton}
      </div>
    );
  }

  const going = items.filter(({ kind }) => kind === 'note').length;
  const isQuiet = waiting.length === items.length;
  const name = isQuiet ? t.onlyOffers : t.strip;
  const look = isQuiet ? 'card strip folded quiet' : 'card strip folded';
  const moreLabel = going > 0 ? t.why : t.details;
  const tools = (
    <div class="row tools">
      {isKeywordsOnly(session) && <Words class="badge" text={common.keywordsOnly} />}
      {dropped > 0 && (
        <Button
          look="accent"
          label={t.restore({ count: dropped })}
          onClick={() => session.restoreDropped()}
        />
      )}
      <Button
        label={isExpanded ? t.less : moreLabel}
        aria-expanded={isExpanded}
        onClick={() => setExpanded(!isExpanded)}
      />
      {!isQuiet && <Button label={t.dropAll} onClick={() => session.dropAll()} />}
      {!isQuiet && <Button look="icon" icon="search" label={common.addMemory} onClick={onSearch} />}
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
      {isExpanded && <Words class="muted small keys" text={t.keys({ shortcut: SHORTCUT_NAME })} />}
      {tools}
    </div>
  );
}
