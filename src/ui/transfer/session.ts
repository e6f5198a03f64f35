import { useLayoutEffect, useState } from 'preact/hooks';
import { type Failure, failuresToShow } from './failures';
import { feedFile, type Progress } from './feed';

export interface Reading extends Progress {
  name: string;
  fileId?: string;
  /** Files still to come after this one. */
  queued: number;
  awaitsAccount?: boolean;
}

interface SessionState {
  reading?: Reading;
  failures: Failure[];
}

/** The files picked in this tab. It outlives the view, so reading goes on while the user looks elsewhere. */
class Session {
  state: SessionState = { failures: [] };
  readonly listeners = new Set<(state: SessionState) => void>();
  /** Handles to the files on disk, by id, for reading them again with the API. */
  readonly files = new Map<string, File>();
  private queue: { file: File; viaApi: boolean; accountId?: string }[] = [];
  private running: AbortController | undefined;
  private accountId: string | undefined;
  private onAccount: ((accountId: string) => void) | undefined;

  /** Files go to the account that is shown when they are picked, or else to the first that becomes known. */
  showAccount(accountId: string | undefined): void {
    this.accountId = accountId;
    if (accountId) this.onAccount?.(accountId);
  }

  pick(files: File[], viaApi = false): void {
    if (files.length === 0) return;
    // The small ones first, so that a wrong file is not reported only after a long one is read.
    const bySize = files.toSorted((a, b) => a.size - b.size);
    this.queue.push(...bySize.map((file) => ({ file, viaApi, accountId: this.accountId })));
    if (this.running) return;
    this.running = new AbortController();
    void this.run(this.running.signal);
  }

  /** What is staged stays, to resume from. */
  cancel(): void {
    this.running?.abort();
    this.onAccount?.('');
    this.queue = [];
    this.stop();
  }

  private stop(): void {
    this.running = undefined;
    this.update({ reading: undefined });
  }

  private async run(signal: AbortSignal): Promise<void> {
    const picked: File[] = [];
    const failures: Failure[] = [];
    const report = (patch: Partial<Reading>) => {
      const { reading } = this.state;
      if (reading && !signal.aborted)
        this.update({ reading: { ...reading, ...patch, queued: this.queue.length } });
    };
    this.update({ failures: [] });
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      const { file, viaApi, accountId } = next;
      picked.push(file);
      this.update({ reading: { name: file.name, share: 0, queued: this.queue.length } });
      await feedFile({
        file,
        viaApi,
        signal,
        account: async () => accountId ?? this.accountId ?? this.awaitAccount(report),
        onOpen: (fileId) => {
          this.files.set(fileId, file);
          report({ fileId, awaitsAccount: false });
        },
        onProgress: report,
      }).catch((error: unknown) => failures.push({ name: file.name, error }));
      if (signal.aborted) return;
      const all = [...picked, ...this.queue.map((queued) => queued.file)];
      this.update({ failures: failuresToShow(failures, all) });
    }
    this.stop();
  }

  private awaitAccount(report: (patch: Partial<Reading>) => void): Promise<string> {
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
