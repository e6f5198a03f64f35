import { splitBlock } from '../../../block/block';
import { type Row, site } from '../../../site';
import type { PageSession } from '../../session';
import { activeTab } from '../context';
import { citedIds } from './citations';
import { FoldedMessage } from './folded-message';

interface ParsedRow {
  content: string | null;
  /** Of a user's message: the lines of its block. */
  lines?: string[];
  /** Of a reply: the notes that it names. */
  cited?: string[];
}

const readings = new WeakMap<Element, ParsedRow>();

/** Reads a row again only when its text has changed, and a reply only once it has ended. */
function read(row: Row): ParsedRow {
  if (row.speaker === 'claude' && site.transcript.isStreaming(row)) return { content: null };
  const content = row.element.textContent;
  const known = readings.get(row.element);
  if (known?.content === content) return known;
  const text = site.transcript.read(row);
  const reading =
    row.speaker === 'user'
      ? { content, lines: splitBlock(text.trimStart()).lines }
      : { content, cited: citedIds(text) };
  readings.set(row.element, reading);
  return reading;
}

/** Keeps the block of every mounted message folded into a chip. */
export function foldBlocks(session: PageSession): void {
  const folded = new Map<Element, FoldedMessage>();
  let isDue = false;

  function update(): void {
    isDue = false;
    const tab = activeTab(session);
    const rows = tab ? site.transcript.rows().map((row) => ({ ...row, ...read(row) })) : [];
    for (const [element, message] of folded) {
      if (rows.find((row) => row.element === element)?.lines === message.lines) continue;
      message.release();
      folded.delete(element);
    }
    // From the end, since any later reply may cite a note.
    const citedLater = new Set<string>();
    for (const { element, lines, cited = [] } of rows.reverse()) {
      for (const id of cited) citedLater.add(id);
      if (!lines || !tab) continue;
      const message = folded.get(element) ?? new FoldedMessage(element, lines);
      folded.set(element, message);
      message.show({ session, tab }, [...citedLater]);
    }
  }

  // Before the next paint, so that a block never shows for a moment.
  const updateSoon = () => {
    if (!isDue) requestAnimationFrame(update);
    isDue = true;
  };
  site.transcript.watchRows(updateSoon);

  let place = '';
  session.subscribe(() => {
    const next = JSON.stringify(activeTab(session));
    if (next !== place) updateSoon();
    place = next;
  });
  updateSoon();
}
