const UNSPACED = /^[\p{Script=Han}\p{Script=Katakana}]+$/u;
const INSIDE_WORD = /^[\p{Script=Latin}\p{Script=Cyrillic}\d]{2}$/u;
/** A shorter first word is more often a title or an article than a name. */
const MIN_FIRST_WORD = 4;

/** People shorten "Acme Corp" to "acme", and 华星科技 to 华星. */
function shortForm(name: string): string {
  if (UNSPACED.test(name)) return name.length >= 4 ? name.slice(0, -2) : name;
  const [first = ''] = name.split(' ', 1);
  return first.length >= MIN_FIRST_WORD ? first : name;
}

function holds(text: string, sought: string): boolean {
  const splitsWord = (at: number) => at > 0 && INSIDE_WORD.test(text.slice(at - 1, at + 1));
  for (let at = text.indexOf(sought); at >= 0 && sought; at = text.indexOf(sought, at + 1)) {
    if (!splitsWord(at) && !splitsWord(at + sought.length)) return true;
  }
  return false;
}

/** Those of `names` that a text can't be said to pick out: it has only a short form that another name shares. */
export function ambiguous(text: string, names: readonly string[]): string[] {
  const named = mentioned(text, names);
  const short = (name: string) => shortForm(name.toLowerCase());
  return named.filter(
    (name) =>
      !holds(text.toLowerCase(), name.toLowerCase()) &&
      named.some((other) => other !== name && short(other) === short(name)),
  );
}

/** Those of `names` that a text mentions, in any letter case. A short form counts unless a full name explains it. */
export function mentioned(text: string, names: readonly string[]): string[] {
  const lowered = text.toLowerCase();
  const short = (name: string) => shortForm(name.toLowerCase());
  const named = names.filter((name) => holds(lowered, short(name)));
  const inFull = named.filter((name) => holds(lowered, name.toLowerCase()));
  return named.filter((name) => inFull.includes(name) || !inFull.some((full) => short(full) === short(name)));
}
