import { stripBlocks } from '../block/block';
import type { Speaker } from '../memory/record';
import { closest, find, findAll, SELECTORS, workingSelector } from './selectors';
import type { Row } from './site';
import { readText } from './text';

export function mountedRows(): Row[] {
  const speakers = new Map<Element, Speaker>();
  for (const element of findAll('reply')) speakers.set(element, 'claude');
  for (const element of findAll('userMessage')) speakers.set(element, 'user');
  const selectors = [workingSelector('reply'), workingSelector('userMessage')].filter(Boolean);
  if (selectors.length === 0) return [];
  const rows: Row[] = [];
  // One more query gives their order at far less cost than comparing positions.
  for (const element of document.querySelectorAll<HTMLElement>(selectors.join())) {
    const speaker = speakers.get(element);
    // A loose fallback can take a paragraph of a reply for a message.
    if (speaker && !rows.at(-1)?.element.contains(element)) rows.push({ speaker, element });
  }
  return rows;
}

/** The chat that the transcript shows, where the site says so. */
export function shownChatId(): string | undefined {
  return find('shownChat')?.getAttribute('data-conv-id') || undefined;
}

export function precedes(a: Node, b: Node): boolean {
  return (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

/** A user's message with any block of ours, or a reply without its thinking, chips and hidden headings. */
export function readRow({ speaker, element }: Row): string {
  if (speaker === 'user') return readText(element);
  const answers = findAll('answer', element).filter((answer) => !isThinking(answer));
  if (answers.length === 0 && element.querySelector('.row-start-1')) return '';
  return (answers.length > 0 ? answers : [element]).map(readText).join('\n').trim();
}

function isThinking(part: Element): boolean {
  return part.closest('.row-start-1') !== null && part.closest('.row-start-2') === null;
}

/** The attributes that tell when a reply ends, or a row comes into use. */
export const ROW_ATTRIBUTES = ['data-is-streaming', 'inert'];

/** Undefined when the site doesn't say, as just after a send. */
export function isStreaming({ element }: Row): boolean | undefined {
  const flagged = element.closest('[data-is-streaming]') ?? element.querySelector('[data-is-streaming]');
  return flagged ? flagged.getAttribute('data-is-streaming') === 'true' : undefined;
}

/** The change only adds to a reply that is still streaming. */
export function isStreamedText({ type, target }: MutationRecord): boolean {
  const element = target instanceof Element ? target : target.parentElement;
  return type !== 'attributes' && Boolean(element?.closest('[data-is-streaming="true"]'));
}

/** The message's id, in the generation that has one. It outlasts a remount. */
export function keyOf({ element }: Row): string | undefined {
  return element.closest('[data-turn-key]')?.getAttribute('data-turn-key') ?? undefined;
}

/** From its ARIA attributes, or "Message 31 of 32", whose two numbers come in either order in other languages. */
function positionOf(element: Element): { position: number; total?: number } | undefined {
  const article = element.closest('[role="article"]') ?? element.querySelector('[role="article"]');
  const [position, total] = [Number(article?.ariaPosInSet), Number(article?.ariaSetSize)];
  if (position > 0 && total >= position) return { position, total };
  const label = article?.getAttribute('aria-label')?.replace(/(?<=\d)[,.\s](?=\d{3})/g, '');
  const numbers = label?.match(/\d+/g)?.map(Number);
  if (numbers?.length === 2) return { position: Math.min(...numbers), total: Math.max(...numbers) };
  const index = element.closest('[data-index]')?.getAttribute('data-index');
  return index ? { position: Number(index) + 1 } : undefined;
}

/** Counts the user's messages from 1, up to a node in the transcript. A reply has its question's number. */
export function turnAt(element: Element): number {
  const position = positionOf(element)?.position;
  if (position) return Math.ceil(position / 2);
  const earlier = findAll('userMessage').filter(
    (message) => message === element || precedes(message, element),
  );
  return Math.max(1, earlier.length);
}

/** The box stands in place of its message, which is then not among those counted. */
export function turnOfEditBox(box: Element): number {
  if (positionOf(box)) return turnAt(box);
  const isEarlier = (message: Element) => precedes(message, box) && !closest('row', box)?.contains(message);
  return findAll('userMessage').filter(isEarlier).length + 1;
}

/** The number that the next message of the shown chat will have. */
export function nextTurn(rows: Row[]): number {
  const last = rows.at(-1);
  if (!last) return 1;
  const total = positionOf(last.element)?.total;
  return (total ? Math.ceil(total / 2) : turnAt(last.element)) + 1;
}

/** The mounted messages of the user, without our blocks. */
export function mountedUserTurns(): { turn: number; text: string }[] {
  return mountedRows()
    .filter((row) => row.speaker === 'user')
    .map((row) => ({ turn: turnAt(row.element), text: stripBlocks(readRow(row)) }));
}

/** Who wrote a selection, and in which turn. Undefined unless it lies within one message. */
export function sourceOfSelection(selection: Selection): { speaker: Speaker; turn: number } | undefined {
  if (selection.isCollapsed || selection.rangeCount === 0) return undefined;
  const range = selection.getRangeAt(0);
  const [row, ...others] = mountedRows().filter(({ element }) => holdsSelectedText(element, range));
  return row && others.length === 0 ? { speaker: row.speaker, turn: turnAt(row.element) } : undefined;
}

/** A triple click ends at the very start of the next node, which it touches without selecting any of it. */
function holdsSelectedText(element: Element, range: Range): boolean {
  if (!range.intersectsNode(element)) return false;
  if (!element.contains(range.endContainer) || element.contains(range.startContainer)) return true;
  const part = range.cloneRange();
  part.setStart(element, 0);
  return part.toString().trim() !== '';
}

/** The box in which a sent message is being edited, if `element` is that box or a button beside it. */
export function editBoxAt(element: Element): HTMLTextAreaElement | undefined {
  const isEditBox = (box: Element | null | undefined): box is HTMLTextAreaElement =>
    box instanceof HTMLTextAreaElement && !box.matches(SELECTORS.earlyComposer.join());
  if (element.closest('[role="dialog"]')) return undefined;
  if (isEditBox(element)) return element;
  if (!element.closest('button')) return undefined;
  const box = (closest('row', element) ?? element.closest('form'))?.querySelector('textarea');
  return isEditBox(box) ? box : undefined;
}
