import { MARKS } from './selectors';

const BLOCK_TAG = /^(?:P|DIV|UL|OL|LI|PRE|BLOCKQUOTE|H[1-6]|TABLE|THEAD|TBODY|TR|HR|SECTION|ARTICLE)$/;
const FENCE = '```';

/**
 * The text of a draft or a message as it was typed: a line a paragraph, with its list markers, quote marks
 * and fences. `innerText` doubles newlines, `textContent` loses them, and both lose the markers.
 */
export function readText(element: Element): string {
  return element instanceof HTMLTextAreaElement ? element.value : linesWithin(element).join('\n');
}

function linesWithin(parent: Element): string[] {
  const lines: string[] = [];
  let run: string | undefined;
  const endRun = () => {
    // White space between two blocks is the markup's, not the writer's.
    if (run?.trim()) lines.push(run);
    run = undefined;
  };
  let hasBlocks = false;
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Element && BLOCK_TAG.test(node.tagName)) {
      hasBlocks = true;
      endRun();
      for (const line of linesOfBlock(node)) lines.push(line);
    } else {
      run = (run ?? '') + inlineText(node);
    }
  }
  if (!hasBlocks) return run === undefined ? [] : [run];
  endRun();
  return lines;
}

function linesOfBlock(block: Element): string[] {
  if (block.tagName !== 'P' && block.matches(MARKS.notText)) return [];
  switch (block.tagName) {
    case 'PRE':
      return [FENCE, (block.textContent ?? '').replace(/\n$/, ''), FENCE];
    case 'BLOCKQUOTE':
      return [readText(block).replace(/^/gm, '> ')];
    case 'LI':
      return [listMarker(block) + readText(block).replaceAll('\n', '\n  ')];
    case 'P':
      return [readText(block)];
    default:
      return linesWithin(block);
  }
}

function listMarker(item: Element): string {
  const list = item.parentElement;
  return list instanceof HTMLOListElement ? `${list.start + [...list.children].indexOf(item)}. ` : '- ';
}

function inlineText(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(MARKS.notText)) return '';
  // A last break only holds an empty line open.
  if (node.tagName === 'BR') return node.nextSibling ? '\n' : '';
  const text = readText(node);
  if (node.tagName === 'TD' || node.tagName === 'TH') return `${text} | `;
  return node.tagName === 'CODE' ? `\`${text}\`` : text;
}
