import { LIST_WORDS as EN } from '../../lang/en/lists';
import { words } from '../../lang/words';
import { LIST_WORDS as ZH } from '../../lang/zh/lists';

/** A label this short is a mere category. A longer one may reverse a sentence: "No longer true". */
const MAX_CATEGORY_WORDS = 2;

/** "peanuts" means nothing without "Allergies". A sentence about the user needs no category. */
export function withLabels(labels: readonly string[], text: string): string {
  const isSentence = EN.ownSentence.test(text) || ZH.ownSentence.test(text);
  const needed = labels.filter(
    (label) => label && !(isSentence && words(label).length <= MAX_CATEGORY_WORDS),
  );
  return [...needed, text].reduce((lead, rest) => {
    if (/[?？]$/.test(lead)) return `${lead} ${rest}`;
    return /\p{Script=Han}$/u.test(lead) ? `${lead}：${rest}` : `${lead}: ${rest}`;
  });
}
