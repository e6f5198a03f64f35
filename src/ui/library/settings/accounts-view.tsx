import { useState } from 'preact/hooks';
import { status as statusStrings, settings as t } from '../../../i18n/strings';
import type { AccountInfo, Overview } from '../../../protocol/library';
import { engine } from '../../engine';
import { formatDate } from '../../format';
import { Button } from '../../kit/button';
import { Section } from '../../kit/section';
import { TextForm } from '../../kit/text-form';
import { describePause, resume, useCurrentPauses } from '../../status/pauses';
import { ChatLink } from '../chat-link';
import { accountName } from '../names';

function Account({ account, shown, onShow }: { account: AccountInfo; shown: boolean; onShow(): void }) {
  const [naming, setNaming] = useState(false);
  if (naming) {
    const rename = (name: string) => engine.renameAccount({ accountId: account.id, name });
    return (
      <li>
        <TextForm
          label={t.accountName}
          initial={account.name}
          onSave={rename}
          onClose={() => setNaming(false)}
        />
      </li>
    );
  }
  return (
    <li class="row">
      <div class="grow">
        <p class="row">
          <span class="words">{accountName(account)}</span>
          {shown && <span class="tag">{t.shown}</span>}
        </p>
        <p class="muted small">
          {t.lastActive({ date: formatDate(account.lastActiveAt) })} · {account.id}
        </p>
      </div>
      {!shown && (
        <Button small onClick={onShow}>
          {t.show}
        </Button>
      )}
      <Button small icon="edit" onClick={() => setNaming(true)}>
        {t.rename}
      </Button>
    </li>
  );
}

function Pauses({ overview }: { overview: Overview }) {
  const pauses = useCurrentPauses(overview.pauses);
  if (pauses.length === 0) return <Section title={t.pauses} hint={t.noPauses} />;
  return (
    <Section title={t.pauses}>
      <ul class="divided">
        {pauses.map((pause) => {
          const account = overview.accounts.find(({ id }) => id === pause.id);
          const project = overview.accounts.map(({ projectNames }) => projectNames?.[pause.id]).find(Boolean);
          return (
            <li key={pause.id} class="row">
              <p class="row grow">
                {describePause(pause)}
                {account && <span class="tag">{accountName(account)}</span>}
                {project && <span class="tag">{project}</span>}
                {pause.scope === 'chat' && <ChatLink to={{ chatId: pause.id }} />}
              </p>
              <Button small icon="play" onClick={() => resume(pause)}>
                {statusStrings.resume}
              </Button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

interface AccountsViewProps {
  accountId: string;
  overview: Overview;
  onChooseAccount(id: string): void;
}

export function AccountsView({ accountId, overview, onChooseAccount }: AccountsViewProps) {
  function show(id: string): void {
    onChooseAccount(id);
    location.hash = 'profile';
  }
  return (
    <>
      <ul class="card divided">
        {overview.accounts.map((account) => (
          <Account
            key={account.id}
            account={account}
            shown={account.id === accountId}
            onShow={() => show(account.id)}
          />
        ))}
      </ul>
      <Pauses overview={overview} />
    </>
  );
}
