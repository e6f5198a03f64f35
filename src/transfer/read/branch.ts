import type { ImportedMessage } from '../items';

export interface TreeNode {
  id?: string;
  parentId?: string;
  at?: number;
}

/**
 * The path from the root to the message that the user last saw: `leafId`, or else the newest leaf. An edit
 * leaves the old message on another branch, and what it said no longer holds.
 */
export function liveBranch<Node extends TreeNode>(
  nodes: readonly Node[],
  leafId: string | undefined,
): Node[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const find = (id: string | undefined) => (id === undefined ? undefined : byId.get(id));
  const path = new Set<Node>();
  for (let node = find(leafId) ?? newestLeaf(nodes); node && !path.has(node); node = find(node.parentId)) {
    path.add(node);
  }
  return [...path].reverse();
}

function newestLeaf<Node extends TreeNode>(nodes: readonly Node[]): Node | undefined {
  const parentIds = new Set(nodes.map((node) => node.parentId));
  return inTimeOrder(nodes.filter((node) => !parentIds.has(node.id))).at(-1) ?? nodes.at(-1);
}

export function inTimeOrder<Node extends TreeNode>(nodes: readonly Node[]): Node[] {
  return nodes.toSorted((a, b) => (a.at ?? 0) - (b.at ?? 0));
}

/** One reply for each of the user's messages on a branch, joined from all that follow it. `read` gives their words. */
export function repliesOn<Node extends TreeNode>(
  branch: readonly Node[],
  isOwn: (node: Node) => boolean,
  read: (node: Node) => string,
): ImportedMessage[] {
  const replies: ImportedMessage[] = [];
  for (const node of branch) {
    const reply = replies.at(-1);
    if (isOwn(node)) replies.push({ text: '', turn: replies.length + 1 });
    else if (reply) reply.text = `${reply.text}\n${read(node)}`.trim();
  }
  return replies.filter(({ text }) => text);
}
