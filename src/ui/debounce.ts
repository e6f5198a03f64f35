import { useEffect, useState } from 'preact/hooks';

const TYPING_PAUSE_MS = 120;

/** The trimmed text, once typing pauses. Clearing it takes effect at once. */
export function useSettledText(typed: string): string {
  const text = typed.trim();
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), text ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return text && settled;
}
