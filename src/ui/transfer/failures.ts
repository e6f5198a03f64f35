import { FileError } from '../../transfer/faults';

/** The parts of Claude's export are named "category-000.zip". A second download adds " (1)". */
const EXPORT_PART = /-\d{3,4}\.zip$/i;
const COPY_NUMBER = / ?\(\d+\)(?=\.\w+$)/;

export interface Failure {
  name: string;
  error: unknown;
}

const downloadName = (name: string): string => name.replace(COPY_NUMBER, '');

/** The failure to show for a file that was picked along with others. */
function amongOthers(failure: Failure, names: string[]): Failure[] {
  const fault = failure.error instanceof FileError ? failure.error.fault : undefined;
  if (fault?.cause === 'manifest') {
    const files = fault.files.filter((wanted) => !names.includes(wanted));
    return files.length > 0 ? [{ ...failure, error: new FileError({ ...fault, files }) }] : [];
  }
  const holdsNothing = fault?.cause === 'no-export' || fault?.cause === 'no-entries';
  const isSidePart =
    fault?.cause === 'side-file' || (holdsNothing && EXPORT_PART.test(downloadName(failure.name)));
  return isSidePart ? [] : [failure];
}

/** People pick every part of an export at once. Those with nothing for us are a fault only if no part has anything. */
export function failuresToShow(failures: Failure[], picked: File[]): Failure[] {
  const names = picked.map(({ name }) => downloadName(name));
  const real = failures.flatMap((failure) => amongOthers(failure, names));
  return real.length === 0 && failures.length === picked.length ? [...failures] : real;
}
