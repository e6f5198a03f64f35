import { isClaudeModel } from '../../judge/claude/cost';
import { hasApiAccess } from '../../protocol/access';
import type { ClaudeApi } from '../../protocol/claude';
import { EngineError } from '../../protocol/errors';
import type { Engine } from '../engine';
import type { ClaudeExtractor } from './extractor';
import { NO_FAULT } from './gateway';

/** Anything else can't be sent in a header, and may be private text pasted by mistake. */
const KEY_SHAPE = /^sk-ant-[\w-]{16,}$/;
const KEY_ENDING = 4;

export function claudeApi(engine: Engine, claude: ClaudeExtractor): ClaudeApi {
  const { gateway } = claude;
  const wakeAll = async () => {
    for (const { id } of engine.preferences.accounts) claude.wake(await engine.account(id));
  };
  return {
    async claudeStatus({ accountId }) {
      const account = await engine.account(accountId);
      const { key, model, cap, spent, requests, fault, retryAt } = await gateway.state();
      const isOn = await claude.isSwitchedOn(account);
      const waiting = isOn ? (await account.jobs.inStage('claude')).length : 0;
      return {
        isOn,
        keyEnding: key?.slice(-KEY_ENDING),
        model,
        cap,
        spent,
        requests,
        fault,
        retryAt,
        waiting,
      };
    },

    switchClaude: async ({ accountId, isOn }) =>
      claude.switch(await engine.account(accountId), isOn === true),

    async configureClaude({ model, cap }) {
      if (model !== undefined && !isClaudeModel(model)) throw new EngineError('not-found', 'No such model');
      if (cap !== undefined && !(Number.isFinite(cap) && cap >= 0)) {
        throw new EngineError('internal', 'The cap must be a number of dollars, zero or more');
      }
      await gateway.update((state) => ({
        model: model ?? state.model,
        cap: cap ?? state.cap,
        ...((state.fault === 'over-cap' || state.fault === 'no-model') && NO_FAULT),
      }));
    },

    async testClaudeKey(request) {
      const state = await gateway.state();
      const key = request.key?.trim() ?? state.key;
      if (!key || !KEY_SHAPE.test(key)) return { fault: 'bad-key' };
      if (!(await hasApiAccess())) return { fault: 'no-access' };
      const { testKey } = await import('../../judge/claude/request');
      const fault = await testKey(key, state.model);
      // A key that lacks only this model is still a key: the picker is the cure.
      if (fault && fault !== 'no-model') return { fault };
      await gateway.update(() => ({ ...NO_FAULT, key, fault }));
      await wakeAll();
      return { fault };
    },

    async removeClaudeKey() {
      await gateway.update(() => ({ ...NO_FAULT, key: undefined }));
      await wakeAll();
    },
  };
}
