import Papa from 'papaparse';
import { isUndated, unpinnedDelivery } from '../../memory/history';
import type { Memory } from '../../memory/record';

/** Apostrophes count as part of the start, so that taking one off again is exact. */
const FORMULA_START = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Without it, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** Known only by this very name, since "context" is also a type. */
export const CONTEXT_COLUMN = 'context';

/** An import never pins, so a pinned memory that was ask-first must be exported as ask-first. */
export const PINNED_ASK_FIRST = 'pinned, ask';

const COLUMNS: Record<string, (memory: Memory) => string | number | undefined> = {
  text: (memory) => memory.text,
  type: (memory) => memory.type,
  label: (memory) => memory.label,
  subject: (memory) => memory.subject,
  date: (memory) => (isUndated(memory) ? '' : new Date(memory.saidAt).toJSON()),
  state: (memory) => memory.state,
  delivery: (memory) =>
    memory.delivery === 'pinned' && unpinnedDelivery(memory) === 'ask' ? PINNED_ASK_FIRST : memory.delivery,
  confidence: (memory) => memory.confidence,
  project_id: (memory) => memory.projectId,
  chat_id: (memory) => memory.sources?.[0]?.chatId,
  id: (memory) => memory.id,
  [CONTEXT_COLUMN]: (memory) => memory.context,
};

/** Every memory, in any state. A cell that a spreadsheet would run gets a leading apostrophe. */
export function writeCsv(memories: readonly Memory[]): string {
  const readers = Object.values(COLUMNS);
  const rows = memories
    .toSorted((a, b) => a.saidAt - b.saidAt)
    .map((memory) => readers.map((read) => read(memory)));
  // Quoting every cell keeps a semicolon from starting a new one where that is the separator.
  const csv = Papa.unparse([Object.keys(COLUMNS), ...rows], { quotes: true, escapeFormulae: FORMULA_START });
  return `${BYTE_ORDER_MARK}${csv}\r\n`;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}
