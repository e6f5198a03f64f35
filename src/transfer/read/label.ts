import { LIST_WORDS as EN } from '../../lang/en/lists';
import { LIST_WORDS as ZH } from '../../lang/zh/lists';

/** "peanuts" means nothing without "Allergies". A sentence about the user stands alone. */
export function withLabels(labels: readonly string[], text: string): string {
  if (EN.ownSentence.test(text) || ZH.ownSentence.test(text)) return text;
  return [...labels.filter(Boolean), text].reduce((lead, rest) => {
    if (/[?？]$/.test(lead)) return `${lead} ${rest}`;
    return /\p{Script=Han}$/u.test(lead) ? `${lead}：${rest}` : `${lead}: ${rest}`;
  });
}
