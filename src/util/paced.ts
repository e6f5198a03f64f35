const LONGEST_RUN_MS = 8;

/** A message, unlike a timer, is never delayed or throttled. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Goes through `items`, and every few milliseconds lets the engine answer a draft's recall. */
export async function* paced<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let runStart = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - runStart < LONGEST_RUN_MS) continue;
    await nextTask();
    runStart = performance.now();
  }
}
