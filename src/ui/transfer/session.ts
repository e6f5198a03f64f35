import { useLayoutEffect, useState } from 'preact/hooks';
import type { Person } from '../../transfer/read/people';
import { type Failure, failuresToShow } from './failures';
import { feedFile, type Progress } from './feed';
import { findPeopleInWorker } from './file-reader';
import type { Picked } from './reader-worker';

export interface FileProgress extends Progress {
  name: string;
  fileId?: string;
  /** Files still to come after this one. */
  queued: number;
  awaitsAccount?: boolean;
  /** Set while the user is asked which of these people they are. */
  people?: Person[];
}

interface SessionState {
  reading?: FileProgress;
  failures: Failure[];
}

interface Queued {
  file: File;
  viaApi: boolean;
  accountId?: string;
  /** Whose words to read. Files that were picked together share one answer. */
  whose(signal: AbortSignal): Promise<string | undefined>;
  onRead?(): void;
}

/** The files picked in this tab. It outlives the view, so reading goes on while the user looks elsewhere. */
class Session {
  state: SessionState = { failures: [] };
  readonly listeners = new Set<(state: SessionState) => void>();
  /** Handles to the files on disk, by id, for reading them again with the API. */
  readonly files = new Map<string, Picked>();
  private queue: Queued[] = [];
  private running: AbortController | undefined;
  private accountId: string | undefined;
  private onAccount: ((accountId: string) => void) | undefined;
  private onPerson: ((personId: string) => void) | undefined;

  /** Files go to the account that is shown when they are picked, or else to the first that becomes known. */
  showAccount(accountId: string | undefined): void {
    this.accountId = accountId;
    if (accountId) this.onAccount?.(accountId);
  }

  /** `onRead` is called for each file that is read to its end. */
  pick(files: File[], onRead?: () => void): void {
    let answer: Promise<string | undefined> | undefined;
    const whose = (signal: AbortSignal) => {
      answer ??= this.askWhose(files, signal);
      return answer;
    };
    this.enqueue(files.map((file) => ({ file, viaApi: false, whose, onRead })));
  }

  readWithApi(files: Picked[]): void {
    this.enqueue(files.map(({ file, personId }) => ({ file, viaApi: true, whose: async () => personId })));
  }

  choosePerson(personId: string): void {
    this.onPerson?.(personId);
  }

  /** What is staged stays, to resume from. */
  cancel(): void {
    this.running?.abort();
    this.onAccount?.('');
    this.onPerson?.('');
    this.queue = [];
    this.stop();
  }

  private enqueue(files: Queued[]): void {
    if (files.length === 0) return;
    // The small ones first, so that a wrong file is not reported only after a long one is read.
    const bySize = files.toSorted((a, b) => a.file.size - b.file.size);
    this.queue.push(...bySize.map((queued) => ({ ...queued, accountId: this.accountId })));
    if (this.running) return;
    this.running = new AbortController();
    void this.run(this.running.signal);
  }

  private stop(): void {
    this.running = undefined;
    this.update({ reading: undefined });
  }

  private report(patch: Partial<FileProgress>, signal: AbortSignal): void {
    const { reading } = this.state;
    if (reading && !signal.aborted)
      this.update({ reading: { ...reading, ...patch, queued: this.queue.length } });
  }

  private async run(signal: AbortSignal): Promise<void> {
    const picked: File[] = [];
    const failures: Failure[] = [];
    this.update({ failures: [] });
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const { file } = next;
      picked.push(file);
      this.update({ reading: { name: file.name, share: 0, queued: this.queue.length } });
      await this.read(next, signal).catch((error: unknown) => failures.push({ name: file.name, error }));
      if (signal.aborted) return;
      const all = [...picked, ...this.queue.map((queued) => queued.file)];
      this.update({ failures: failuresToShow(failures, all) });
    }
    this.stop();
  }

  private async read({ file, viaApi, accountId, whose, onRead }: Queued, signal: AbortSignal): Promise<void> {
    const report = (patch: Partial<FileProgress>) => this.report(patch, signal);
    const picked = { file, personId: await whose(signal) };
    if (signal.aborted) return;
    await feedFile({
      picked,
      viaApi,
      signal,
      account: async () => accountId ?? this.accountId ?? this.awaitAccount(report),
      onOpen: (fileId) => {
        this.files.set(fileId, picked);
        report({ fileId, awaitsAccount: false });
      },
      onProgress: report,
    });
    if (!signal.aborted) onRead?.();
  }

  private async askWhose(files: File[], signal: AbortSignal): Promise<string | undefined> {
    const people = await findPeopleInWorker(files, signal);
    if (people.length < 2) return undefined;
    this.report({ people }, signal);
    const personId = await new Promise<string>((resolve) => {
      this.onPerson = resolve;
    });
    this.report({ people: undefined }, signal);
    return personId;
  }

  private awaitAccount(report: (patch: Partial<FileProgress>) => void): Promise<string> {
    report({ awaitsAccount: true });
    return new Promise((resolve) => {
      this.onAccount = resolve;
    });
  }

  private update(patch: Partial<SessionState>): void {
    this.state = { ...this.state, ...patch };
    for (const listener of this.listeners) listener(this.state);
  }
}

export const session = new Session();

export function useSession(accountId: string | undefined): SessionState {
  const [state, setState] = useState(session.state);
  useLayoutEffect(() => session.showAccount(accountId), [accountId]);
  useLayoutEffect(() => {
    session.listeners.add(setState);
    return () => void session.listeners.delete(setState);
  }, []);
  return state;
}
