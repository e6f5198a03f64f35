import { defineContentScript } from 'wxt/utils/define-content-script';
import { serveEditor } from '../src/site/editor-bridge';

export default defineContentScript({
  matches: ['https://claude.ai/*'],
  runAt: 'document_start',
  world: 'MAIN',
  main: serveEditor,
});
