import { serveEngine } from '../../src/engine/server';
import { tellBackground } from '../../src/protocol/background';

serveEngine(
  (state) => tellBackground({ kind: 'sync-state', state }),
  (isNeeded) => {
    if (!isNeeded) window.close();
  },
);
