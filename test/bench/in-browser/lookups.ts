/** One draft's trip from a content script to its engine and back, on the page's clock. */
export interface Lookup {
  text: string;
  depth: string;
  /** When the content script started. */
  startedAt: number;
  askedAt: number;
  answeredAt: number;
}

const startedAt = performance.now();
const lookups: Lookup[] = [];

// The page's world can't read a content script's variables, so it asks by an event.
addEventListener('bench-read', () => {
  dispatchEvent(new CustomEvent('bench-lookups', { detail: JSON.stringify(lookups.splice(0)) }));
});

/** Call it as a draft is asked about, and call its result with the answer's depth. */
export function beginLookup(text: string): (depth: string) => void {
  const askedAt = performance.now();
  return (depth) => lookups.push({ text, depth, startedAt, askedAt, answeredAt: performance.now() });
}
