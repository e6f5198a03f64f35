import { useEffect, useState } from 'preact/hooks';
import { inPage as t } from '../../i18n/strings';
import { onKeys } from '../../ui/keys';
import { IconButton } from '../../ui/kit/button';
import type { InTab } from './context';
import { FeedList } from './feed/feed-list';
import { focusComposer } from './focus';
import { EditHandoff, Handoff } from './panels/handoff';
import { Menu } from './panels/menu';
import { Search } from './panels/search';
import { Continuation } from './strip/continuation';
import { Strip } from './strip/strip';

type PanelName = 'menu' | 'search' | 'handoff' | 'edit-handoff';

/** The strip, the feed, and the one panel that may be open beside them. */
export function Controls({ session, tab, host, isPlaced }: InTab & { host: Element; isPlaced: boolean }) {
  const [opened, setOpened] = useState<{ panel?: PanelName; chatId?: string }>({});
  // A panel belongs to the chat in which it was opened.
  if (opened.panel && opened.chatId !== tab.chatId) setOpened({});
  const panel = opened.chatId === tab.chatId ? opened.panel : undefined;
  const setPanel = (name: PanelName | undefined) => setOpened({ panel: name, chatId: tab.chatId });

  // A stray click closes only the panels in which it can lose no work.
  useEffect(() => {
    if (panel !== 'menu' && panel !== 'search') return;
    const closeIfOutside = ({ target }: Event) => target !== host && setOpened({});
    addEventListener('pointerdown', closeIfOutside, true);
    return () => removeEventListener('pointerdown', closeIfOutside, true);
  }, [panel, host]);

  function onClose() {
    focusComposer();
    setPanel(undefined);
  }

  const shared = { session, tab, onClose };
  const onSearch = () => setPanel('search');
  const menuButton = (
    <IconButton
      icon="memory"
      label={t.menu}
      data-menu
      aria-expanded={panel === 'menu'}
      onClick={() => (panel === 'menu' ? onClose() : setPanel('menu'))}
    />
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only hears the keys of the controls within it.
    <div class="controls" onKeyDown={onKeys({ Escape: onClose })}>
      {panel === 'menu' && <Menu {...shared} onSearch={onSearch} onHandoff={() => setPanel('handoff')} />}
      {panel === 'search' && <Search {...shared} />}
      {panel === 'handoff' && tab.chatId && <Handoff {...shared} chatId={tab.chatId} />}
      {panel === 'edit-handoff' && <EditHandoff {...shared} />}
      <FeedList />
      {!tab.chatId && <Continuation key={tab.projectId} session={session} tab={tab} />}
      <Strip
        session={session}
        isVisible={isPlaced}
        menuButton={menuButton}
        onSearch={onSearch}
        onEditHandoff={() => setPanel('edit-handoff')}
      />
    </div>
  );
}
