import type { Statement } from './record';

/** A statement as the models read it: after the question that it answers, and the subject that it doesn't name. */
export function fullText({
  text,
  subject,
  context,
}: Pick<Statement, 'text' | 'subject' | 'context'>): string {
  const isUnnamed = subject && !text.toLowerCase().includes(subject.toLowerCase());
  return `${isUnnamed ? `[${subject}] ` : ''}${context ? `(${context}) ` : ''}${text}`;
}

/** Whether both have the same `fullText`, and so the same embedding. */
export const isWordedAlike = (one: Statement, other: Statement | undefined): boolean =>
  other !== undefined && fullText(one) === fullText(other);
