import { splitBlock, writeBlock } from '../block/block';
import { announceInput, EDIT_METHODS, type EditMethod } from './edit-methods';
import type { Insertion } from './site';
import { readText } from './text';

/** The editor's observer, its redraw and the site's state each follow in a microtask of their own. */
const MICROTASKS_TO_SETTLE = 8;
const [OPENING_TAG = '', CLOSING_TAG = ''] = writeBlock([]).split('\n');

let methods = [...EDIT_METHODS];
let lastUsed: EditMethod | undefined;

/** Takes only microtasks, as does all of this file: it ends before the page's next event listener runs. */
async function editorSettled(): Promise<void> {
  for (let tick = 0; tick < MICROTASKS_TO_SETTLE; tick++) await undefined;
}

/** Puts a block and a blank line before the draft, by the first method whose result reads back exactly. */
export async function prependBlock(composer: HTMLElement, block: string): Promise<Insertion> {
  const draft = readText(composer);
  const original = [...composer.childNodes].map((node) => node.cloneNode(true));
  for (const method of methods) {
    method.prepend(composer, [...block.split('\n'), '']);
    await editorSettled();
    const result = readText(composer);
    if (result === `${block}\n\n${draft}`) {
      lastUsed = method;
      return 'inserted';
    }
    if (result !== draft && !(await restore(composer, draft, original))) return 'damaged';
  }
  return 'refused';
}

async function restore(composer: HTMLElement, draft: string, original: Node[]): Promise<boolean> {
  await removeBlock(composer);
  if (readText(composer) === draft) return true;
  composer.replaceChildren(...original.map((node) => node.cloneNode(true)));
  announceInput(composer);
  await editorSettled();
  return readText(composer) === draft;
}

/** The last insertion read back well, yet its block didn't go: try the other methods first from now on. */
export function distrustLastMethod(): void {
  methods = methods.toSorted((a, b) => Number(a === lastUsed) - Number(b === lastUsed));
}

/** Cheap enough to ask on every change of the page. */
export function mayStartWithBlock(composer: HTMLElement): boolean {
  return composer.firstChild?.textContent?.startsWith(OPENING_TAG) ?? false;
}

/** Removes a leading block and its blank line, and nothing else. */
export async function removeBlock(composer: HTMLElement): Promise<void> {
  for (const method of methods) {
    const range = splitBlock(readText(composer)).lines && rangeOfBlock(composer);
    if (!range) return;
    method.remove(composer, range);
    await editorSettled();
  }
}

function rangeOfBlock(composer: HTMLElement): Range | undefined {
  const children = [...composer.childNodes];
  const index = children.findIndex((child) => child.textContent?.includes(CLOSING_TAG));
  const last = children[index];
  if (!last?.textContent) return undefined;
  const range = new Range();
  range.setStart(composer, 0);
  const closesNode = last.textContent.indexOf(CLOSING_TAG) + CLOSING_TAG.length === last.textContent.length;
  if (!closesNode) return endWithin(last, range);
  const hasBlankLine = children[index + 1]?.textContent === '' && index + 2 < children.length;
  range.setEnd(composer, index + (hasBlankLine ? 2 : 1));
  return range;
}

/** The site may give a rejected message back as one paragraph, with breaks or newlines between its lines. */
function endWithin(paragraph: Node, range: Range): Range | undefined {
  const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    const start = text.data.indexOf(CLOSING_TAG);
    if (start < 0) continue;
    const end = start + CLOSING_TAG.length;
    range.setEnd(text, end + (/^\n{1,2}/.exec(text.data.slice(end))?.[0].length ?? 0));
    let next = end === text.length ? text.nextSibling : null;
    for (let breaks = 0; breaks < 2 && next instanceof HTMLBRElement; breaks++) {
      range.setEndAfter(next);
      next = next.nextSibling;
    }
    return range;
  }
  return undefined;
}
