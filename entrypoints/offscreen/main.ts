import { serveEngine } from '../../src/engine/server';

serveEngine((isNeeded) => {
  if (!isNeeded) window.close();
});
