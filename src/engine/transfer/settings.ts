import { isEqual } from '../../memory/canonical';
import type { BackupSettings } from '../../transfer/backup/contents';
import type { Engine } from '../engine';

export async function currentSettings(engine: Engine, accountId: string): Promise<BackupSettings> {
  const { preferences } = engine;
  const { consented: _consented, keepChats: _keepChats, ...values } = preferences.settings;
  return {
    values,
    changedAt: preferences.settingsChangedAt,
    pauses: preferences.pauses
      .filter(
        (pause) => (pause.scope === 'account' ? pause.id : (pause.accountId ?? accountId)) === accountId,
      )
      .map(({ accountId: _own, ...pause }) => pause),
    accountName: preferences.accounts.find(({ id }) => id === accountId)?.name,
    projectNames: preferences.accounts.find(({ id }) => id === accountId)?.projectNames,
    claude: await engine.claudeGateway.choices(),
  };
}

export async function applySettings(engine: Engine, accountId: string, next: BackupSettings): Promise<void> {
  const { preferences } = engine;
  const { values, changedAt, accountName, claude } = await currentSettings(engine, accountId);
  if (next.changedAt !== changedAt || !isEqual(next.values, values)) {
    await preferences.updateSettings(next.values, next.changedAt);
  }
  if (next.projectNames) await preferences.noteNames(accountId, { projectNames: next.projectNames });
  if (next.accountName !== accountName) await preferences.renameAccount(accountId, next.accountName ?? '');
  if (!isEqual(next.claude, claude)) await engine.claudeGateway.choose(next.claude);
  for (const pause of next.pauses) await preferences.setPause({ ...pause, accountId });
}
