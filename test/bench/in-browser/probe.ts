// Runs just before our content script, in its world, and times its previews and receipts. It changes none.
import { browser } from 'wxt/browser';
import { beginLookup } from './lookups';

const connect = browser.runtime.connect.bind(browser.runtime);

browser.runtime.connect = (options) => {
  const port = connect(options);
  const post = port.postMessage.bind(port);
  const open = new Map<number, (depth: string) => void>();
  port.postMessage = (call) => {
    if (call.method === 'preview') open.set(call.id, beginLookup(call.argument.text));
    post(call);
  };
  port.onMessage.addListener(({ id, result, event }) => {
    if (result) open.get(id)?.(result.depth);
    if (event?.kind === 'receipt') dispatchEvent(new Event('bench-receipt'));
  });
  return port;
};
