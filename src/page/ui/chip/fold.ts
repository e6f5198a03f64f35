import { CLOSE } from '../../../block/block';
import { site } from '../../../site';

const HIDDEN = { position: 'absolute', visibility: 'hidden', height: '0px', overflow: 'hidden' };

/** A finished animation restyles a node without touching it or any attribute, and costs nothing after. */
const restyle = (element: Element, style: Keyframe): Animation =>
  element.animate([style, style], { fill: 'forwards' });

function textNodesOf(root: Element): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

/** The nearest ancestor that lays text out in lines of its own. */
function paragraphOf(node: Node, message: Element): Element {
  let element = node.parentElement ?? message;
  while (element !== message && /^(inline|contents)/.test(getComputedStyle(element).display)) {
    element = element.parentElement ?? message;
  }
  return element;
}

/** The text nodes of the block, and the first character of the user's own words. */
function partMessage(message: Element): { block: Text[]; ownWords?: Range } {
  const nodes = textNodesOf(message);
  let blockLeft = (message.textContent ?? '').indexOf(CLOSE) + CLOSE.length;
  const block: Text[] = [];
  for (const node of nodes) {
    const start = Math.max(0, blockLeft);
    if (blockLeft > 0 && node.data.trim()) block.push(node);
    blockLeft -= node.length;
    const offset = node.data.slice(start).search(/\S/);
    if (offset < 0) continue;
    const ownWords = new Range();
    ownWords.setStart(node, start + offset);
    ownWords.setEnd(node, start + offset + 1);
    return { block, ownWords };
  }
  return { block };
}

/** For a paragraph that holds both: moves it up by the height of the block, and cuts that much off. */
function crop(paragraph: Element, ownWords: Range): Animation {
  const { top, height } = ownWords.getBoundingClientRect();
  const lineHeight = Number.parseFloat(getComputedStyle(paragraph).lineHeight) || height;
  const cut = top - (lineHeight - height) / 2 - paragraph.getBoundingClientRect().top;
  return restyle(paragraph, { marginTop: `${-cut}px`, clipPath: `inset(${cut}px 0 0 0)` });
}

/** Hides the block at the start of a message, however the site has split the text. Returns a way to undo it. */
export function fold(message: HTMLElement): () => void {
  const { block, ownWords } = partMessage(message);
  const paragraphs = new Set(block.map((node) => paragraphOf(node, message)));
  const last = [...paragraphs].at(-1);
  const shared = ownWords && last?.contains(ownWords.startContainer) ? last : undefined;

  const blankLine = shared ? undefined : last?.nextElementSibling;
  if (blankLine?.tagName === 'P' && !blankLine.textContent?.trim()) paragraphs.add(blankLine);
  const animations = [...paragraphs]
    .filter((paragraph) => !ownWords || !paragraph.contains(ownWords.startContainer))
    .map((paragraph) => restyle(paragraph, HIDDEN));
  if (shared && ownWords) animations.push(crop(shared, ownWords));
  const clamp = site.transcript.needlessClamp(message);
  if (clamp) {
    animations.push(
      restyle(clamp.box, { maskImage: 'none' }),
      ...clamp.parts.map((part) => restyle(part, HIDDEN)),
    );
  }

  return () => {
    for (const animation of animations) animation.cancel();
  };
}
