import { serveEngine } from '../../src/engine/server';

serveEngine(() => window.close());
