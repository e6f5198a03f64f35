import type { Statement } from './record';

/** Its subject, unless its words name it. */
export const unnamedSubject = ({ text, subject }: Pick<Statement, 'text' | 'subject'>): string | undefined =>
  subject && !text.toLowerCase().includes(subject.toLowerCase()) ? subject : undefined;

/** A statement as the models read it: after the question that it answers, and the subject that it doesn't name. */
export function fullText({
  text,
  subject,
  context,
}: Pick<Statement, 'text' | 'subject' | 'context'>): string {
  const unnamed = unnamedSubject({ text, subject });
  return `${unnamed ? `[${unnamed}] ` : ''}${context ? `(${context}) ` : ''}${text}`;
}

/** Whether both have the same `fullText`, and so the same embedding. */
export const isWordedAlike = (one: Statement, other: Statement | undefined): boolean =>
  other !== undefined && fullText(one) === fullText(other);
