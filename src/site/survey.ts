import type { Speaker } from '../memory/record';
import { findComposer } from './composer';
import { type Part, SELECTORS, workingSelector } from './selectors';
import { readText } from './text';
import { mountedRows, readRow, turnAt } from './transcript';

/** All that the adapter makes of a page. */
export interface Survey {
  /** Undefined when there is no composer. */
  draft: string | undefined;
  messages: { speaker: Speaker; turn: number; text: string }[];
  /** The selector that found each part. */
  selectors: Partial<Record<Part, string>>;
}

export function surveyPage(): Survey {
  const composer = findComposer();
  const selectors = (Object.keys(SELECTORS) as Part[]).map((part) => [part, workingSelector(part)]);
  return {
    draft: composer && readText(composer),
    messages: mountedRows().map((row) => ({
      speaker: row.speaker,
      turn: turnAt(row.element),
      text: readRow(row),
    })),
    selectors: Object.fromEntries(selectors.filter(([, selector]) => selector)),
  };
}
