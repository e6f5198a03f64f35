import type { EngineApi } from '../protocol/api';
import type { SyncState } from '../protocol/background';
import type { PageApi } from '../protocol/page';
import { browseApi } from './browse/api';
import { claudeApi } from './claude/api';
import { ClaudeExtractor } from './claude/extractor';
import type { Engine } from './engine';
import { libraryApi } from './library-api';
import { pageApi } from './page-api';
import { pastApi } from './past/api';
import { profileApi } from './profile-api';
import { syncApi } from './sync/api';
import { reconcileSynced } from './sync/reconcile';
import { transferApi } from './transfer/api';
import { Queue } from './turns/queue';

interface Apis {
  /** All that a content script may reach. */
  page: PageApi;
  own: EngineApi;
}

/** Puts the engine's parts together, and takes up the work that an earlier run left. */
export function assemble(engine: Engine, showSync: (state: SyncState) => void = () => {}): Apis {
  const claude = new ClaudeExtractor(engine);
  const queue = new Queue(engine, claude);
  const page = pageApi(engine, queue);
  const sync = syncApi(engine, showSync);
  const library = libraryApi(engine, queue);
  engine.inBackground(async () => {
    for (const { id } of engine.preferences.accounts) {
      const account = await engine.account(id);
      queue.wake(account);
      if (!account.fault) engine.inBackground(() => reconcileSynced(account));
    }
  });
  return {
    page,
    own: {
      ...page,
      ...library,
      ...sync,
      // First, so that a wipe stays on this device.
      wipe: (request) => sync.turnOffSync(request).then(() => library.wipe(request)),
      ...browseApi(engine),
      ...profileApi(engine),
      ...pastApi(engine),
      ...claudeApi(engine, claude),
      ...transferApi(engine, claude),
    },
  };
}
