import type { Source } from './record';

type SourceSpan = Pick<Source, 'key' | 'span'>;

const isSameSource = (a: SourceSpan, b: SourceSpan): boolean =>
  a.key === b.key && a.span[0] === b.span[0] && a.span[1] === b.span[1];

/** Two extractors may cut one statement differently, so any shared character counts. */
export const overlapsSource = (a: SourceSpan, b: SourceSpan): boolean =>
  a.key === b.key && ((a.span[0] < b.span[1] && b.span[0] < a.span[1]) || isSameSource(a, b));

export const withoutSources = <Kind extends SourceSpan>(sources: Kind[], others: SourceSpan[]): Kind[] =>
  sources.filter((source) => !others.some((other) => isSameSource(source, other)));

export const uniteSources = <Kind extends SourceSpan>(own: Kind[], others: Kind[]): Kind[] => [
  ...own,
  ...withoutSources(others, own),
];

/** A source that has no date of its own counts only if none has. */
export function lastSaidAt(sources: Source[]): number {
  const dated = sources.filter(({ undated }) => !undated);
  return Math.max(...(dated.length > 0 ? dated : sources).map(({ at }) => at));
}
