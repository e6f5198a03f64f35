import type { Theme } from './site';

export function readTheme(): Theme {
  return document.documentElement.dataset.mode === 'dark' ? 'dark' : 'light';
}

/** Calls back on each change. Returns a way to stop. */
export function watchTheme(listener: (theme: Theme) => void): () => void {
  const observer = new MutationObserver(() => listener(readTheme()));
  observer.observe(document.documentElement, { attributeFilter: ['data-mode'] });
  return () => observer.disconnect();
}
