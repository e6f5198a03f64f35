/**
 * Frees a buffer now, by sending it nowhere. A quiet worker collects no garbage for a long time, and
 * `transfer(0)` doesn't free what `fetch` made.
 */
export function release(buffer: ArrayBuffer): void {
  if (buffer.byteLength === 0) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}
