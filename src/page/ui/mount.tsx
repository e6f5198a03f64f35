import { site } from '../../site';
import type { PageSession } from '../session';
import { foldBlocks } from './chip/fold-blocks';
import { activeTab } from './context';
import { Dock } from './dock';
import { listenForNews } from './feed/listen';
import { createHost } from './host';
import { raiseShield } from './shield';

function addToPage(session: PageSession): void {
  listenForNews(session);
  const host = createHost('over');
  // Outside the body, which the site may render anew.
  document.documentElement.append(host.element);
  host.render(<Dock session={session} host={host.element} />);
  foldBlocks(session);
  void site.transcript.showLinkedTurn();
}

/** Call at the document's start. Nothing is added to the page until memory is known to be on there. */
export function mountUi(session: PageSession): void {
  raiseShield();
  const stopWaiting = session.subscribe(() => {
    if (!activeTab(session)) return;
    stopWaiting();
    if (document.body) addToPage(session);
    else addEventListener('DOMContentLoaded', () => addToPage(session));
  });
}
