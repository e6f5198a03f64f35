import { useState } from 'preact/hooks';
import { MAX_ROLE_LENGTH, MIN_TOKEN_BUDGET } from '../../../chat/limits';
import type { Settings } from '../../../chat/settings';
import { pastChats, settings as t } from '../../../i18n/strings';
import type { Overview } from '../../../protocol/library';
import { ClaudeSettings } from '../../claude/claude-settings';
import { engine } from '../../engine';
import { formatPercent } from '../../format';
import { Button } from '../../kit/button';
import { Field } from '../../kit/field';
import { Notice } from '../../kit/notice';
import { Section } from '../../kit/section';
import { optionsOf, Select } from '../../kit/select';
import { attempt, toast } from '../../kit/toast';
import { KeepChats } from '../../past/keep-chats';
import { SavingAndSending, useSetting } from '../../status/settings';
import { Storage } from './storage';
import './settings.css';

const BUDGET = { min: MIN_TOKEN_BUDGET, max: 4000 };
const CONFIDENCE = { min: 0.5, max: 0.95, step: 0.05 };

async function turnOff(): Promise<void> {
  await engine.updateSettings({ consented: false });
  toast(t.turnedOff, () => engine.updateSettings({ consented: true }));
}

function MinConfidence({ settings }: { settings: Settings }) {
  const [value, choose] = useSetting(settings, 'minConfidence');
  return (
    <Field label={t.minConfidence} hint={t.minConfidenceHint}>
      {(control) => (
        <span class="slider">
          <input
            {...control}
            {...CONFIDENCE}
            type="range"
            value={value}
            onInput={(event) => choose(event.currentTarget.valueAsNumber)}
          />
          {formatPercent(value)}
        </span>
      )}
    </Field>
  );
}

function TokenBudget({ settings }: { settings: Settings }) {
  const [value, choose] = useSetting(settings, 'tokenBudget');
  const [typed, setTyped] = useState<string>();
  const [refused, setRefused] = useState(false);

  function commit({ validity, valueAsNumber }: HTMLInputElement): void {
    setRefused(!validity.valid);
    if (!validity.valid) return;
    setTyped(undefined);
    void choose(valueAsNumber);
  }

  return (
    <>
      <Field label={t.tokenBudget} hint={t.tokenBudgetHint}>
        {(control) => (
          <input
            {...control}
            {...BUDGET}
            type="number"
            required
            value={typed ?? value}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onChange={(event) => commit(event.currentTarget)}
          />
        )}
      </Field>
      {refused && <Notice tone="error">{t.outOfRange({ min: BUDGET.min, max: BUDGET.max })}</Notice>}
    </>
  );
}

function Style({ settings }: { settings: Settings }) {
  const [style, chooseStyle] = useSetting(settings, 'style');
  const [role, chooseRole] = useSetting(settings, 'role');
  const [typed, setTyped] = useState<string>();

  function type(text: string): void {
    setTyped(text);
    void chooseRole(text.trim());
  }

  return (
    <>
      <Field label={t.style} hint={t.styleHints[style]}>
        {(control) => (
          <Select {...control} value={style} options={optionsOf(t.styles)} onChange={chooseStyle} />
        )}
      </Field>
      {style === 'anchored' && (
        <Field label={t.role} hint={t.roleHint}>
          {(control) => (
            <input
              {...control}
              class="role"
              maxLength={MAX_ROLE_LENGTH}
              placeholder={t.rolePlaceholder}
              value={typed ?? role}
              onInput={(event) => type(event.currentTarget.value)}
              onBlur={() => setTyped(undefined)}
            />
          )}
        </Field>
      )}
    </>
  );
}

export function SettingsView({
  accountId,
  overview: { settings, accounts },
}: {
  accountId?: string;
  overview: Overview;
}) {
  const account = accounts.find(({ id }) => id === accountId);
  return (
    <>
      <Section title={t.memory} hint={t.forAllAccounts}>
        <SavingAndSending settings={settings} />
        {settings.consented && (
          <div class="field">
            <p>{t.onHint}</p>
            <Button onClick={() => attempt(turnOff)}>{t.turnOff}</Button>
          </div>
        )}
      </Section>
      <Section title={t.saving}>
        <MinConfidence settings={settings} />
      </Section>
      <Section title={t.sending}>
        <TokenBudget settings={settings} />
        <Style settings={settings} />
      </Section>
      <Section title={pastChats.title}>
        <KeepChats settings={settings} />
      </Section>
      {account && <ClaudeSettings key={account.id} accountId={account.id} />}
      {account && <Storage account={account} />}
    </>
  );
}
