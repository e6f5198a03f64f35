import type { Span } from '../../lang/text';
import type { TurnLogits } from '../../models/models';
import { overlaps, trimSpan } from '../exact/prose';
import { chanceOf } from './chance';
import { logitOf, type Output } from './outputs';

const SPACED_WORD = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Hangul}\d'’]{2}$/u;

interface Token {
  span: Span;
  logits: Float32Array;
}

/** A message with the model's logits for each of its tokens. */
export class Tagged {
  private readonly tokens: Token[];
  private readonly whole: Float32Array;

  /** `origins` has, for each character that the model was shown, its offset in `text`. */
  constructor(
    readonly text: string,
    { whole, tokens }: TurnLogits,
    origins: readonly number[],
  ) {
    this.whole = whole;
    this.tokens = tokens.map(({ end, logits }, at) => {
      const start = Math.min(end - 1, tokens[at - 1]?.end ?? 0);
      return { logits, span: [origins[start] as number, (origins[end - 1] as number) + 1] };
    });
  }

  /** The chance of a flag of the whole turn. */
  flag(output: Output): number {
    return chanceOf(logitOf(this.whole, output));
  }

  /** The mean logit over a span. Tokens count as far as they are worth keeping, for only those were labelled. */
  mean(output: Output, span: Span): number {
    const inside = this.tokens.filter((token) => overlaps(token.span, span));
    const weights = inside.map(({ logits }) => chanceOf(logitOf(logits, 'keep')));
    const sum = inside.reduce(
      (total, { logits }, at) => total + logitOf(logits, output) * (weights[at] as number),
      0,
    );
    return inside.length > 0 ? sum / weights.reduce((a, b) => a + b) : -Infinity;
  }

  /** The logit that a span opens a stretch of its own. */
  opening(span: Span): number {
    const first = this.tokens.filter((token) => overlaps(token.span, span)).slice(0, 2);
    return Math.max(...first.map(({ logits }) => logitOf(logits, 'start')));
  }

  likeliest<Name extends Output>(outputs: readonly Name[], span: Span): Name {
    const means = outputs.map((output) => this.mean(output, span));
    return outputs[means.indexOf(Math.max(...means))] as Name;
  }

  /** The runs of tokens whose logit for `tag` is above `floor`, in whole words. A `cutAt` tag starts a new one. */
  runs(tag: Output, floor: number, cutAt?: Output): Span[] {
    const runs: [number, number][] = [];
    let isOpen = false;
    for (const { span, logits } of this.tokens) {
      const last = runs.at(-1);
      const isInside = logitOf(logits, tag) > floor;
      const [start, end] = this.widen(span);
      const isCut =
        cutAt !== undefined && logitOf(logits, cutAt) > 0 && last !== undefined && last[1] <= start;
      if (isInside && last && ((isOpen && !isCut) || start < last[1])) last[1] = end;
      else if (isInside) runs.push([start, end]);
      isOpen = isInside;
    }
    return runs.map((run) => trimSpan(this.text, run)).filter(([start, end]) => start < end);
  }

  private widen([start, end]: Span): Span {
    const splitsWord = (at: number) => at > 0 && SPACED_WORD.test(this.text.slice(at - 1, at + 1));
    while (splitsWord(start)) start--;
    while (splitsWord(end)) end++;
    return [start, end];
  }
}
