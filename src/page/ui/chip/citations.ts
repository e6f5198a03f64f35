const CODE_FENCE = /```[\s\S]*?(?:```|$)/g;
/** Not the unit in "50 m2", nor a part of a name such as "m5.large" or "/m1/". */
const NOTE_ID = /(?<![\w./-]|(?<!m\d*)\d\s)m\d+(?![\w/]|[.-][a-z]{2})/g;

/** The ids of the notes that a reply names. */
export function citedIds(reply: string): string[] {
  return reply.replace(CODE_FENCE, '').match(NOTE_ID) ?? [];
}
