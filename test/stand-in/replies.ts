const NOTE = /^(?:\[|【)[^\n]*?\b(m\d+)\b/gm;

/** There is no model here. The reply only says which notes arrived, which is what a demo needs to show. */
export function defaultReply(prompt: string): string {
  const block = /^<claude-mem>\n(.*?)\n<\/claude-mem>/s.exec(prompt)?.[1] ?? '';
  const ids = [...block.matchAll(NOTE)].map((match) => `[${match[1]}]`).join(' ');
  if (/\p{Script=Han}/u.test(prompt)) {
    return `这里是 claude.ai 的本地替身，没有模型作答。${ids ? `你的消息附带了记忆 ${ids}。` : '你的消息已收到。'}`;
  }
  const arrival = ids ? `Your message came with the notes ${ids}.` : 'Your message arrived.';
  return `This is a local stand-in for claude.ai, so no model answers. ${arrival}`;
}
