import { withVectors } from '../../core/ingest';
import { toCandidates } from '../../judge/claude/candidates';
import { costOf } from '../../judge/claude/cost';
import { type ClaudeFault, isTransient } from '../../judge/claude/fault';
import { type Brief, INSTRUCTIONS } from '../../judge/claude/prompt';
import { findForgetRequest } from '../../judge/exact/forget';
import { countTokens } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import { hasApiAccess } from '../../protocol/access';
import type { Job } from '../../store/account-db';
import { unsealJob } from '../../store/jobs';
import { serial } from '../../util/serial';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { lacksModel } from '../judge';
import { ingestWithReceipts } from '../receipts';
import { provenanceOf } from '../turns/live-turn';
import type { SecondPass } from '../turns/queue';
import { briefOf, latestExamples, secondOpinion } from './brief';
import { describeFindings, withoutSecrets } from './checks';
import type { ClaudeGateway } from './gateway';

/** The most messages of an import that one request should hold. */
export const MESSAGES_A_REQUEST = 20;

const SWITCH_KEY = 'claude-on';
/** A tab that closes in mid-reply never reports it. */
const REPLY_WAIT_MS = 120_000;
/** After this the local result stands, and the turn's text leaves the queue. */
const GIVE_UP_MS = 86_400_000;
/** Requests that the engine died in. Each may have been billed. */
const MAX_INTERRUPTIONS = 3;
const TYPICAL_OUTPUT = { aRequest: 400, aMessage: 25 };
/** The API counts more tokens than `countTokens` does. */
const TOKEN_MARGIN = 1.5;

type ClaudeResult = { candidates: Candidate[][] } | { fault: ClaudeFault | 'unwanted' };

/** The optional second reading of each turn, by Claude. Whatever goes wrong here, the local result stands. */
export class ClaudeExtractor implements SecondPass {
  readonly gateway: ClaudeGateway;
  private readonly serially = serial();
  private readonly timers = new Map<Account, ReturnType<typeof setTimeout>>();

  constructor(private readonly engine: Engine) {
    this.gateway = engine.claudeGateway;
  }

  /** Withdrawing the browser's permission turns the switch off for every account. */
  async isSwitchedOn(account: Account): Promise<boolean> {
    return !account.fault && (await account.values.get(SWITCH_KEY)) === true && hasApiAccess();
  }

  async switch(account: Account, isOn: boolean): Promise<void> {
    await account.write(() => account.values.set(SWITCH_KEY, isOn));
    account.announce();
    this.wake(account);
  }

  async isOn(account: Account): Promise<boolean> {
    if (!(await this.isSwitchedOn(account))) return false;
    const { key, fault } = await this.gateway.state();
    return this.engine.preferences.settings.consented && key !== undefined && fault !== 'bad-key';
  }

  /** In dollars, for an import of so many messages and tokens. */
  async estimateCost({ messages, tokens }: { messages: number; tokens: number }): Promise<number> {
    const requests = Math.ceil(messages / MESSAGES_A_REQUEST);
    return costOf((await this.gateway.state()).model, {
      input: (tokens + requests * countTokens(INSTRUCTIONS)) * TOKEN_MARGIN,
      output: requests * TYPICAL_OUTPUT.aRequest + messages * TYPICAL_OUTPUT.aMessage,
    });
  }

  /** One request for imported messages, which must be block-free and redacted. It counts against the cap. */
  async readImported(
    account: Account,
    messages: Brief['messages'],
    isWanted: () => Promise<boolean>,
  ): Promise<ClaudeResult> {
    const brief = {
      messages: await withoutSecrets(account, messages),
      memories: [],
      examples: await latestExamples(account),
    };
    return this.read(account, brief, async () => (await this.isOn(account)) && isWanted());
  }

  wake(account: Account): void {
    if (!account.fault) this.engine.inBackground(() => this.serially(() => this.drain(account)));
  }

  private async read(account: Account, brief: Brief, mayGo: () => Promise<boolean>): Promise<ClaudeResult> {
    const isBlank = brief.messages.length > 0 && brief.messages.every(({ text }) => !text);
    if (isBlank) return { candidates: [] };
    const reply = (await mayGo()) ? await this.gateway.ask(brief, mayGo) : undefined;
    if (!reply) return { fault: 'unwanted' };
    if ('fault' in reply) return { fault: reply.fault };
    const { minConfidence } = this.engine.preferences.settings;
    const policy = { minConfidence, knownSubjects: account.index.subjects() };
    const found = toCandidates(reply.findings, brief, policy);
    return { candidates: await describeFindings(account, found, brief.messages) };
  }

  private async drain(account: Account): Promise<void> {
    clearTimeout(this.timers.get(account));
    if (account.isDestroyed) return;
    let wakeAt = Number.POSITIVE_INFINITY;
    for (const { id } of await account.jobs.inStage('claude')) {
      const job = await account.jobs.get(id);
      if (job) wakeAt = Math.min(wakeAt, (await this.advance(account, await unsealJob(job))) ?? wakeAt);
    }
    if (!Number.isFinite(wakeAt)) return;
    // After the clock is set back the wait can overflow a timer, which would then fire at once, for ever.
    const timer = setTimeout(() => this.wake(account), Math.min(wakeAt - Date.now(), GIVE_UP_MS));
    this.timers.set(account, timer);
  }

  /** Reads the turn, drops it, or says when to come back to it. */
  private async advance(account: Account, job: Job<string>): Promise<number | undefined> {
    if (!(await this.isWanted(account, job))) return this.finish(account, job, []);
    const { retryAt = 0 } = await this.gateway.state();
    const readyAt = Math.max(retryAt, job.reply === undefined ? job.turn.at + REPLY_WAIT_MS : 0);
    if (readyAt > Date.now()) return readyAt;

    const { jobs } = account;
    const brief = await briefOf(account, job, await this.engine.backgroundModels(account)).catch((error) => {
      if (!lacksModel(error)) throw error;
    });
    // Nothing goes that the judge hasn't checked.
    if (!brief) return job.turn.at + GIVE_UP_MS;
    await account.write(() => jobs.update(job.id, { failures: job.failures + 1 }));
    const result = await this.read(account, brief, () => this.isWanted(account, job));
    if ('candidates' in result) return this.finish(account, job, result.candidates.flat());
    if (result.fault === 'unwanted' || !isTransient(result.fault)) return this.finish(account, job, []);
    // A request that timed out may have been billed too, so it stays counted.
    if (result.fault !== 'timed-out')
      await account.write(() => jobs.update(job.id, { failures: job.failures }));
    return (await this.gateway.state()).retryAt ?? Date.now();
  }

  private async isWanted(account: Account, { id, turn, failures }: Job<string>): Promise<boolean> {
    const { preferences } = this.engine;
    if (failures >= MAX_INTERRUPTIONS || Date.now() - turn.at > GIVE_UP_MS) return false;
    if (!preferences.settings.saving || preferences.pauseFor(turn)) return false;
    if (!turn.text.trim() || turn.unattested || turn.projectUnknown || findForgetRequest(turn.text))
      return false;
    const { jobs, turns } = account;
    if (!(await jobs.get(id)) || (await turns.get(id))?.abandoned) return false;
    return this.isOn(account);
  }

  private async finish(account: Account, job: Job<string>, candidates: Candidate[]): Promise<undefined> {
    const { jobs } = account;
    if (candidates.length === 0) {
      await account.write(() => jobs.delete(job.id));
      return void account.announce();
    }
    const arrivals = await withVectors(
      candidates.map((candidate) => ({ candidate, provenance: provenanceOf(job) })),
      await this.engine.backgroundModels(account),
    );
    const items = await account.mutate(async (edit) => {
      // While the API answered, the user may have deleted these words or edited the turn.
      const stands = await this.isWanted(account, job);
      edit.also(() => jobs.delete(job.id));
      const opinions = arrivals.map((arrival) => secondOpinion(account, job, arrival));
      return stands ? ingestWithReceipts(account, edit, opinions) : [];
    });
    const receipt = { accountId: account.id, chatId: job.turn.chatId, items };
    if (items.length > 0) this.engine.emit({ kind: 'receipt', receipt });
  }
}
