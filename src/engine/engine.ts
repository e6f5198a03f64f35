import { ModelHost } from '../models/host';
import type { Models } from '../models/models';
import { EngineError } from '../protocol/errors';
import type { EngineEvent } from '../protocol/page';
import { Account } from './account';
import { ClaudeGateway } from './claude/gateway';
import { checkLater } from './idle/check';
import { IdleWork } from './past/idle';
import { Preferences } from './preferences';

const ACCOUNT_ID = /^[\w-]{1,64}$/;
/** By then our pages have heard of a wipe, and have left the account. */
const LATE_READS_MS = 3000;

/** `own` is the extension's own pages, without the content scripts. */
export type Emit = (event: EngineEvent, audience?: 'own') => void;

/** What every part of the engine shares. It may die at any time, so nothing here is more than a cache. */
export class Engine {
  readonly claudeGateway: ClaudeGateway;
  readonly idleWork: IdleWork;
  private readonly accounts = new Map<string, Promise<Account>>();
  private readonly opened = new Set<Account>();
  private tasks = 0;

  private constructor(
    readonly preferences: Preferences,
    readonly host: ModelHost,
    readonly emit: Emit,
  ) {
    this.claudeGateway = new ClaudeGateway(preferences, () => emit({ kind: 'state' }, 'own'));
    this.idleWork = new IdleWork(preferences, host, emit);
  }

  static async open(emit: Emit): Promise<Engine> {
    const announce = () => emit({ kind: 'state' });
    return new Engine(await Preferences.open(announce), new ModelHost(announce), emit);
  }

  /** Opens its database and no more: see `loadedAccount`. */
  account(accountId: string): Promise<Account> {
    if (typeof accountId !== 'string' || !ACCOUNT_ID.test(accountId)) {
      return Promise.reject(new EngineError('not-found', 'Not an account id'));
    }
    let opening = this.accounts.get(accountId);
    if (!opening) {
      opening = Account.open(accountId, this.host, () => {
        this.emit({ kind: 'memories', accountId });
        void opening?.then((account) => {
          checkLater(this, account);
          // A deletion takes the vectors of the passages that it changes.
          this.idleWork.wake(account);
        });
      });
      this.accounts.set(accountId, opening);
      opening.then(
        (account) => this.opened.add(account),
        () => this.accounts.delete(accountId),
      );
    }
    return opening;
  }

  /** With every record in its index. */
  async loadedAccount(accountId: string): Promise<Account> {
    const account = await this.account(accountId);
    await account.loaded();
    return account;
  }

  async wipe(accountId: string): Promise<void> {
    const account = await this.account(accountId);
    if (!this.preferences.fault) await this.preferences.removeAccount(accountId, await account.places());
    await this.destroy(account);
    account.announce();
    setTimeout(() => this.inBackground(() => this.dropIfUnused(accountId)), LATE_READS_MS);
  }

  private async destroy(account: Account): Promise<void> {
    await account.destroy();
    this.accounts.delete(account.id);
    this.opened.delete(account);
  }

  /** A page's late read makes a wiped account's database anew, and the name of that holds the account's id. */
  private async dropIfUnused(accountId: string): Promise<void> {
    const account = await this.accounts.get(accountId);
    const isListed = () => this.preferences.accounts.some(({ id }) => id === accountId);
    if (account && (await account.dump.isEmpty()) && !isListed()) await this.destroy(account);
  }

  /** For a draft or a search, which must not wait: the models if they are loaded. Otherwise they start loading. */
  modelsIfReady(account: Account): Models | undefined {
    void this.host.start();
    account.vectorsLoaded().catch(console.warn);
    return this.host.status === 'ready' && account.hasVectors ? this.host.urgent : undefined;
  }

  /** For background work: the models once they have loaded, or undefined if they can't. */
  async backgroundModels(account: Account): Promise<Models | undefined> {
    await Promise.all([this.host.start(), account.vectorsLoaded()]);
    return this.host.status === 'ready' ? this.host.background : undefined;
  }

  /** Runs work that nobody awaits, and keeps the engine from closing meanwhile. */
  inBackground(task: () => Promise<unknown>): void {
    this.tasks++;
    task()
      .catch(console.error)
      .finally(() => this.tasks--);
  }

  get isBusy(): boolean {
    return this.tasks > 0 || [...this.opened].some((account) => account.isEmbedding);
  }
}
