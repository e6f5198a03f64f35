/** One list of cue words, in both languages, ready to match. Case is ignored. */
interface Cue {
  /** For use inside a larger pattern. It captures nothing. */
  source: string;
  anywhere: RegExp;
  opening: RegExp;
  closing: RegExp;
  whole: RegExp;
}

/**
 * A list is written as patterns with ", " or a line break between them. Brackets never capture, and an
 * apostrophe stands for either kind.
 */
function alternatives(list: string): string {
  return list
    .trim()
    .split(/,?\n\s*|, /)
    .join('|')
    .replace(/(?<!\\)\((?!\?)/g, '(?:')
    .replaceAll("'", "['’]");
}

/** English entries match whole words only. */
function compileCue(english: string, chinese: string): Cue {
  const parts = [english && `\\b(?:${alternatives(english)})\\b`, chinese && alternatives(chinese)];
  const source = `(?:${parts.filter(Boolean).join('|')})`;
  return {
    source,
    anywhere: new RegExp(source, 'i'),
    opening: new RegExp(`^${source}`, 'i'),
    closing: new RegExp(`${source}$`, 'i'),
    whole: new RegExp(`^${source}$`, 'i'),
  };
}

export function compileCues<Name extends string>(
  english: Record<Name, string>,
  chinese: Record<NoInfer<Name>, string>,
): Record<Name, Cue> {
  const names = Object.keys(english) as Name[];
  const entries = names.map((name) => [name, compileCue(english[name], chinese[name])]);
  return Object.fromEntries(entries);
}
