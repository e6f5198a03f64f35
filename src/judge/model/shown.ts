import type { Span } from '../../lang/text';
import { OPAQUE } from '../exact/prose';
import { REDACTED } from '../exact/secrets';

/** People speak of themselves at the start or the end of a long message; the middle is material. */
const READ_AT_START = 2000;
const READ_AT_END = 800;
/** So much of a long paste, quotation or listing shows what it is. */
const GLIMPSE = 60;
const MATERIAL = new RegExp(`(?<=${OPAQUE}{${GLIMPSE}})${OPAQUE}[${OPAQUE}\\s]*${OPAQUE}`, 'g');
const MASKED = new RegExp(`(?<=${REDACTED})${REDACTED}+`, 'g');

/**
 * What the model is shown of a message, and the offset in it of each character shown. Whatever is `required`,
 * because it may be stored, is shown whole.
 */
export function shownOf(text: string, prose: string, required: readonly Span[]) {
  const isShown = new Uint8Array(text.length).fill(1);
  const hide = ({ 0: run, index }: RegExpExecArray) => isShown.fill(0, index, index + run.length);
  for (const run of prose.matchAll(MATERIAL)) hide(run);
  const spoken = [...isShown.keys()].filter((at) => isShown[at]);
  if (spoken.length > READ_AT_START + READ_AT_END)
    isShown.fill(0, spoken[READ_AT_START], spoken.at(-READ_AT_END));
  for (const [start, end] of required) isShown.fill(1, start, end);
  for (const run of text.matchAll(MASKED)) hide(run);
  const origins = [...isShown.keys()].filter((at) => isShown[at]);
  return { message: origins.map((at) => text[at]).join(''), origins };
}
