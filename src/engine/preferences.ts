import { MIN_TOKEN_BUDGET } from '../chat/limits';
import { DEFAULT_SETTINGS, type Pause, type Settings } from '../chat/settings';
import { EngineError } from '../protocol/errors';
import type { AccountInfo } from '../protocol/library';
import type { Tab } from '../protocol/page';
import type { OpenFault } from '../store/open';
import { openSettingsDb } from '../store/settings-db';
import { Values } from '../store/values';
import { serial } from '../util/serial';

interface Stored {
  /** Only those that the user has set, so that a better default reaches everyone else. */
  settings: Partial<Settings>;
  /** When a setting other than consent last changed. */
  settingsChangedAt: number;
  /** The last active first. */
  accounts: AccountInfo[];
  pauses: Pause[];
}

const STORAGE_KEY = 'preferences';
const NOTHING_STORED: Stored = { settings: {}, settingsChangedAt: 0, accounts: [], pauses: [] };
const ACTIVITY_RESOLUTION_MS = 60_000;

const covers = ({ scope, id }: Pause, tab: Tab & { projectUnknown?: boolean }): boolean =>
  (scope === 'project' && tab.projectUnknown === true) ||
  id === { chat: tab.chatId, project: tab.projectId, account: tab.accountId }[scope];

/** What holds across accounts: settings, consent, pauses and the list of accounts. Reads cost nothing. */
export class Preferences {
  private readonly serially = serial();

  private constructor(
    readonly values: Values,
    readonly fault: OpenFault | undefined,
    private stored: Stored,
    private readonly onChange: () => void,
  ) {}

  static async open(onChange: () => void): Promise<Preferences> {
    const { db, fault } = await openSettingsDb();
    const values = new Values(db);
    const stored = await values.get<Partial<Stored>>(STORAGE_KEY);
    return new Preferences(values, fault, { ...NOTHING_STORED, ...stored }, onChange);
  }

  get settings(): Settings {
    const settings = { ...DEFAULT_SETTINGS, ...this.stored.settings };
    // An older store or backup can hold a budget that fits nothing.
    return { ...settings, tokenBudget: Math.max(settings.tokenBudget, MIN_TOKEN_BUDGET) };
  }

  get settingsChangedAt(): number {
    return this.stored.settingsChangedAt;
  }

  get accounts(): AccountInfo[] {
    return this.stored.accounts;
  }

  get pauses(): Pause[] {
    return this.stored.pauses.filter(({ until }) => until === undefined || until > Date.now());
  }

  get keepsChats(): boolean {
    return this.settings.consented && this.settings.keepChats;
  }

  requireConsent(): void {
    if (!this.settings.consented) throw new EngineError('no-consent');
  }

  pauseFor(tab: Tab): Pause | undefined {
    return this.pauses.find((pause) => covers(pause, tab));
  }

  projectName({ accountId, projectId = '' }: Tab): string | undefined {
    return this.accounts.find(({ id }) => id === accountId)?.projectNames?.[projectId];
  }

  /** Adds to the names that are known. Every tab tells them, so most calls write nothing. */
  async noteNames(id: string, names: Pick<AccountInfo, 'shownName' | 'projectNames'>): Promise<void> {
    const named = (accounts: AccountInfo[]) =>
      accounts.map((account) =>
        account.id === id
          ? { ...account, ...names, projectNames: { ...account.projectNames, ...names.projectNames } }
          : account,
      );
    if (JSON.stringify(named(this.accounts)) === JSON.stringify(this.accounts)) return;
    await this.update(({ accounts }) => ({ accounts: named(accounts) }));
  }

  updateSettings(patch: Partial<Settings>, at = Date.now()): Promise<void> {
    const isOnlyConsent = Object.keys(patch).every((key) => key === 'consented' || key === 'keepChats');
    return this.update(({ settings }) => ({
      settings: { ...settings, ...patch },
      ...(!isOnlyConsent && { settingsChangedAt: at }),
    }));
  }

  setPause(pause: Pause): Promise<void> {
    const isOther = ({ scope, id }: Pause) => scope !== pause.scope || id !== pause.id;
    return this.update(() => ({ pauses: [...this.pauses.filter(isOther), pause] }));
  }

  liftPauses(isLifted: (pause: Pause) => boolean): Promise<void> {
    return this.update(() => ({ pauses: this.pauses.filter((pause) => !isLifted(pause)) }));
  }

  async markActive(id: string): Promise<void> {
    const now = Date.now();
    const [latest] = this.accounts;
    if (this.fault || (latest?.id === id && now - latest.lastActiveAt < ACTIVITY_RESOLUTION_MS)) return;
    await this.update(
      ({ accounts }) => ({
        accounts: [
          { ...accounts.find((account) => account.id === id), id, lastActiveAt: now },
          ...accounts.filter((account) => account.id !== id),
        ],
      }),
      // Tabs answer a state event by entering again, so announcing this would make two accounts' tabs loop.
      { isNews: false },
    );
  }

  renameAccount(id: string, name: string): Promise<void> {
    return this.update(({ accounts }) => ({
      accounts: accounts.map((account) =>
        account.id === id ? { ...account, name: name || undefined } : account,
      ),
    }));
  }

  /** `places` are the ids of its chats and projects, since older pauses don't name their account. */
  removeAccount(id: string, places: ReadonlySet<string | undefined>): Promise<void> {
    return this.update((stored) => {
      const accounts = stored.accounts.filter((account) => account.id !== id);
      const isOwn = (pause: Pause) =>
        pause.accountId
          ? pause.accountId === id
          : pause.id === id || places.has(pause.id) || accounts.length === 0;
      return { accounts, pauses: this.pauses.filter((pause) => !isOwn(pause)) };
    });
  }

  private update(change: (stored: Stored) => Partial<Stored>, { isNews = true } = {}): Promise<void> {
    return this.serially(async () => {
      if (this.fault) throw new EngineError('read-only');
      const next = { ...this.stored, ...change(this.stored) };
      await this.values.set(STORAGE_KEY, next);
      this.stored = next;
      if (isNews) this.onChange();
    });
  }
}
