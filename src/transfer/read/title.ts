import { LIST_WORDS as EN } from '../../lang/en/lists';
import { countTokens } from '../../lang/text';
import { LIST_WORDS as ZH } from '../../lang/zh/lists';

const MAX_TITLE_TOKENS = 20;
const SENTENCE_END = /[.!?。！？]$/;

/** Whether a line could be a title. Only its place in the file can show that it is one. */
export function mayBeTitle(line: string): boolean {
  const isStatement =
    SENTENCE_END.test(line) || (line.includes(' ') && EN.statement.test(line)) || ZH.statement.test(line);
  return !isStatement && countTokens(line) <= MAX_TITLE_TOKENS;
}

/** "My memories", "Exported 2026-01-02" and the like. */
export function namesTheList(line: string): boolean {
  return mayBeTitle(line) && (EN.title.test(line) || ZH.title.test(line));
}

/** Whether a heading only names the list, and so adds nothing to one line of it. */
export const opensTheList = (label: string): boolean => EN.wholeList.test(label) || ZH.wholeList.test(label);
