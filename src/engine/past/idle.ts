import type { ModelHost } from '../../models/host';
import { passagesOf } from '../../past/chat';
import { type Finding, findSecretsIn, findUnwanted, uncheckedIn, withFinding } from '../../past/check';
import { ENTRY_TAG, vectorAt } from '../../past/entry';
import type { EngineEvent } from '../../protocol/page';
import { sleep } from '../../util/sleep';
import type { Account } from '../account';
import { lacksModel } from '../judge';
import type { Preferences } from '../preferences';
import { buryChat } from './forget';

/** No model is asked until the last draft is this old. */
const QUIET_MS = 2000;
/** So many passages are done between two writes. */
const PASSAGES_A_ROUND = 24;
/** Views hear of progress no more often than this. */
const ANNOUNCE_MS = 5000;

/**
 * Checks kept passages for secrets and for what the user doesn't want kept, and gives them vectors: the newest chat
 * first, one passage at a time. It doesn't keep the engine from closing: what is left waits for the next start.
 */
export class IdleWork {
  private readonly running = new Map<Account, { again: boolean }>();
  private lastDraftAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly preferences: Preferences,
    private readonly host: ModelHost,
    private readonly emit: (event: EngineEvent) => void,
  ) {}

  /** Call whenever a tab asks about a draft. */
  putOff(): void {
    this.lastDraftAt = performance.now();
  }

  wake(account: Account): void {
    const running = this.running.get(account);
    if (running) running.again = true;
    if (running || !this.isWanted(account)) return;
    const run = { again: true };
    this.running.set(account, run);
    this.work(account, run)
      .catch((error) => lacksModel(error) || account.isDestroyed || console.warn(error))
      .finally(() => this.running.delete(account));
  }

  private isWanted(account: Account): boolean {
    return this.preferences.keepsChats && !account.isDestroyed && !account.fault;
  }

  private async work(account: Account, run: { again: boolean }): Promise<void> {
    let [waiting, announcedAt]: [string[], number] = [[], 0];
    while (this.isWanted(account) && (run.again || waiting.length > 0)) {
      if (run.again) {
        run.again = false;
        waiting = await account.archive.table.idsNotReadyFor(ENTRY_TAG);
      }
      const [id] = waiting;
      if (id === undefined || (await this.check(account, id)) || (await this.embed(account, id))) continue;
      waiting.shift();
      if (waiting.length > 0 && Date.now() - announcedAt < ANNOUNCE_MS) continue;
      announcedAt = Date.now();
      this.emit({ kind: 'chats', accountId: account.id });
    }
  }

  private async quiet(): Promise<void> {
    const left = () => this.lastDraftAt + QUIET_MS - performance.now();
    while (left() > 0) await sleep(left());
  }

  /** This and `embed` do one round, and give whether there was anything to do. */
  private async check(account: Account, id: string): Promise<boolean> {
    const { archive, judge } = account;
    const messages = (await archive.read(id))?.messages ?? [];
    const [findings, unwanted]: [Finding[], number[]] = [[], []];
    for (const passage of uncheckedIn(messages).slice(0, PASSAGES_A_ROUND)) {
      await this.quiet();
      if (passage.row === 0) unwanted.push(...(await findUnwanted(judge, passage.message, messages)));
      await this.quiet();
      findings.push(await findSecretsIn(judge, passage));
    }
    if (findings.length === 0) return false;
    // First, so that they never count as checked, whenever the engine dies.
    if (unwanted.length > 0)
      await account.mutate((edit) => {
        for (const turn of unwanted) buryChat(edit, id, turn);
      });
    return archive.change(async () => {
      const chat = await archive.read(id);
      return chat
        ? [await archive.prepare({ ...chat, messages: findings.reduce(withFinding, chat.messages) })]
        : [];
    });
  }

  private async embed({ archive }: Account, id: string): Promise<boolean> {
    const { host } = this;
    await host.start();
    const [read, entry] = await Promise.all([archive.read(id), archive.table.entry(id)]);
    if (!read || !entry) return false;
    const lacking = passagesOf(read).filter((passage, row) => passage.isChecked && !vectorAt(entry, row));
    const vectors = new Map<string, Float32Array>();
    for (const text of host.status === 'ready'
      ? lacking.slice(0, PASSAGES_A_ROUND).map(({ text }) => text)
      : []) {
      await this.quiet();
      vectors.set(text, (await host.background.embed('memory', [text]))[0] as Float32Array);
    }
    if (vectors.size === 0) return false;
    return archive.change(async () => {
      const chat = await archive.read(id);
      return chat ? [await archive.prepare(chat, { vectors })] : [];
    });
  }
}
