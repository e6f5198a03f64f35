import { defineContentScript } from 'wxt/utils/define-content-script';
import { LiveSession } from '../src/page/live-session';
import { mountUi } from '../src/page/ui/mount';

export default defineContentScript({
  matches: ['https://claude.ai/*'],
  runAt: 'document_start',
  noScriptStartedPostMessage: true,
  main() {
    const session = new LiveSession();
    session.start();
    mountUi(session);
  },
});
