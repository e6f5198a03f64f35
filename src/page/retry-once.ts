/** Undefined if both calls fail. An engine that stops in the middle of the first is started by the second. */
export function retryOnce<Answer>(call: () => Promise<Answer>): Promise<Answer | undefined> {
  return call()
    .catch(call)
    .catch(() => undefined);
}
