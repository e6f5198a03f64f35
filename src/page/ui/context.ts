import type { Tab } from '../../protocol/page';
import type { PageSession } from '../session';

/** What each part of the UI is given: it exists only while the session has a tab. */
export interface InTab {
  session: PageSession;
  tab: Tab;
}

/** The session's tab, once memory is known to be on there. */
export const activeTab = ({ tab, state }: PageSession): Tab | undefined =>
  state?.consented ? tab : undefined;
