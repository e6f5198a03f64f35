import { useState } from 'preact/hooks';
import { claudeFaults as faults, claude as t } from '../../i18n/strings';
import { CLAUDE_MODELS, type ClaudeModel } from '../../judge/claude/cost';
import { requestApiAccess } from '../../protocol/access';
import type { ClaudeStatus } from '../../protocol/claude';
import { engine } from '../engine';
import { formatDollars, formatTime } from '../format';
import { Field, Switch } from '../kit/field';
import { ErrorNotice, Notice } from '../kit/notice';
import { Section } from '../kit/section';
import { Select } from '../kit/select';
import { attempt } from '../kit/toast';
import { useLive } from '../live';
import { ApiKey } from './api-key';

const MODEL_OPTIONS = Object.entries(CLAUDE_MODELS).map(
  ([id, { name }]) => [id as ClaudeModel, name] as const,
);

function Cap({ cap }: { cap: number }) {
  const [typed, setTyped] = useState<string>();
  const [isBad, setBad] = useState(false);

  async function save(input: HTMLInputElement): Promise<void> {
    const isValid = input.valueAsNumber >= 0;
    setBad(!isValid);
    if (isValid) await attempt(() => engine.configureClaude({ cap: input.valueAsNumber }));
  }

  return (
    <>
      <Field label={t.cap} hint={t.capHint}>
        {(control) => (
          <input
            {...control}
            type="number"
            min={0}
            step="any"
            value={typed ?? cap}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => save(event.currentTarget)}
            onBlur={() => setTyped(undefined)}
          />
        )}
      </Field>
      {isBad && <Notice tone="error">{t.badCap}</Notice>}
    </>
  );
}

function Usage({ status }: { status: ClaudeStatus }) {
  const { model, cap, spent, requests, fault, retryAt, waiting } = status;
  return (
    <>
      {fault && (
        <div role="status">
          <Notice tone="warning">
            {faults[fault]} {retryAt && waiting > 0 && t.retry({ at: formatTime(retryAt), waiting })}{' '}
            {t.localStands}
          </Notice>
        </div>
      )}
      <Field
        label={t.model}
        hint={t.price({
          input: formatDollars(CLAUDE_MODELS[model].input),
          output: formatDollars(CLAUDE_MODELS[model].output),
        })}
      >
        {(control) => (
          <Select
            {...control}
            value={model}
            options={MODEL_OPTIONS}
            onChange={(chosen) => attempt(() => engine.configureClaude({ model: chosen }))}
          />
        )}
      </Field>
      <Cap cap={cap} />
      <div class="field">
        <p class="grow">{t.spending}</p>
        <p>{t.spent({ spent: formatDollars(spent), cap: formatDollars(cap), requests })}</p>
      </div>
    </>
  );
}

export function ClaudeSettings({ accountId }: { accountId: string }) {
  const { value: status, error } = useLive(() => engine.claudeStatus({ accountId }), [accountId]);
  const [denials, setDenials] = useState(0);

  async function turn(isOn: boolean): Promise<void> {
    const isAllowed = !isOn || (await requestApiAccess());
    // A count, so that every denial draws the switch as off again.
    setDenials(isAllowed ? 0 : denials + 1);
    if (isAllowed) await engine.switchClaude({ accountId, isOn });
  }

  return (
    <Section title={t.title} hint={t.about}>
      <ErrorNotice error={error} />
      {status && (
        <Switch
          label={t.use}
          hint={t.sends}
          checked={status.isOn}
          onChange={(isOn) => attempt(() => turn(isOn))}
        />
      )}
      {denials > 0 && <Notice tone="error">{t.denied}</Notice>}
      {(status?.isOn || status?.keyEnding) && <ApiKey ending={status.keyEnding} canTest={status.isOn} />}
      {status?.isOn && status.keyEnding && <Usage status={status} />}
    </Section>
  );
}
