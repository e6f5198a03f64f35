import type { JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';

function inlineText(node: Node): string {
  if (node.type.name === 'hardBreak') return '\n';
  return node.marks.some((mark) => mark.type.name === 'code') ? `\`${node.text}\`` : (node.text ?? '');
}

function listText(list: Node, marker: (index: number) => string): string {
  return list.children
    .map((item, index) => marker(index) + promptText(item).replaceAll('\n', '\n  '))
    .join('\n');
}

/** What the site sends for a document: a line a paragraph, with Markdown for the rest. */
export function promptText(node: Node): string {
  switch (node.type.name) {
    case 'paragraph':
      return node.children.map(inlineText).join('');
    case 'codeBlock':
      return `\`\`\`${node.attrs.language ?? ''}\n${node.textContent}\n\`\`\``;
    case 'bulletList':
      return listText(node, () => '- ');
    case 'orderedList':
      return listText(node, (index) => `${node.attrs.start + index}. `);
    case 'blockquote':
      return node.children.map(promptText).join('\n').replace(/^/gm, '> ');
    default:
      return node.children.map(promptText).join('\n');
  }
}

export const paragraphsOf = (text: string): JSONContent[] =>
  text
    .split(/\r?\n/)
    .map((line) => ({ type: 'paragraph', content: line ? [{ type: 'text', text: line }] : [] }));
