import type { Span } from '../../lang/text';
import { overlaps } from './prose';

/** A paste up to this long is a name or a value that the user put into a sentence of their own. */
const PASTED_VALUE = 60;
/** A paste up to this long may be dictation. */
export const SHORT_PASTE = 300;

export const lengthOf = ([start, end]: Span): number => end - start;

/** The paste that supplies a span's words, as opposed to a value within them. */
export function pasteOf(span: Span, pasted: readonly Span[]): Span | undefined {
  return pasted.find(
    (paste) => overlaps(span, paste) && (paste[0] <= span[0] || lengthOf(paste) > PASTED_VALUE),
  );
}

/** A request that a paste supplies is its author's, and is not acted on. */
export function unlessPasted<Request extends { span: Span }>(
  request: Request | undefined,
  pasted: readonly Span[],
): Request | undefined {
  return request && !pasteOf(request.span, pasted) ? request : undefined;
}
