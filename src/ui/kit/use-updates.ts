import { useLayoutEffect, useState } from 'preact/hooks';

/** Renders the component again whenever `source` says that it has changed. */
export function useUpdates(source: { subscribe(listener: () => void): () => void }): void {
  const [, setRevision] = useState(0);
  useLayoutEffect(() => source.subscribe(() => setRevision((revision) => revision + 1)), [source]);
}
