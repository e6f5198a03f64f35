import { fileFaults, transfer } from '../../i18n/strings';
import type { ImportBatch } from '../../transfer/batch';
import { type Fault, FileError } from '../../transfer/faults';
import { describeError } from '../errors';
import { formatList } from '../format';

type Wording = { [Cause in Fault['cause']]: string | ((fault: Fault & { cause: Cause }) => string) };

const causes: Wording = {
  ...fileFaults,
  manifest: ({ files }) => fileFaults.manifest({ files: formatList(files) }),
};

export function describeFailure(error: unknown): string {
  if (!(error instanceof FileError)) return describeError(error);
  const wording = causes[error.fault.cause] as string | ((fault: Fault) => string);
  return typeof wording === 'string' ? wording : wording(error.fault);
}

export function describeOutcome(batch: ImportBatch): string {
  const { outcome } = transfer;
  const sentences = (['added', 'restored', 'pending', 'chats'] as const).flatMap((what) =>
    batch[what] ? outcome[what]({ count: batch[what] }) : [],
  );
  return sentences.join(outcome.separator) || outcome.none;
}
