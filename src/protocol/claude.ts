import type { ClaudeModel } from '../judge/claude/cost';
import type { ClaudeFault } from '../judge/claude/fault';
import type { InAccount } from './library';

/** The key, the model, the cap and the spending are shared by all accounts. The switch is each account's own. */
export interface ClaudeStatus {
  isOn: boolean;
  /** The key's last characters. The key itself never leaves the engine. */
  keyEnding?: string;
  model: ClaudeModel;
  /** In dollars a calendar month, like `spent`. */
  cap: number;
  spent: number;
  requests: number;
  /** Why the last request failed, if it did. */
  fault?: ClaudeFault;
  retryAt?: number;
  /** This account's turns that have yet to be read. */
  waiting: number;
}

/** Only the extension's own pages reach these. */
export interface ClaudeApi {
  claudeStatus(request: InAccount): Promise<ClaudeStatus>;
  switchClaude(request: InAccount & { isOn: boolean }): Promise<void>;
  configureClaude(patch: { model?: ClaudeModel; cap?: number }): Promise<void>;
  /** Tests a new key and keeps it if it works. With no key, tests the stored one. */
  testClaudeKey(request: { key?: string }): Promise<{ fault?: ClaudeFault }>;
  removeClaudeKey(): Promise<void>;
}
