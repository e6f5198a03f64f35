import { welcome as t } from '../../i18n/strings';
import { engine } from '../engine';
import { Brand } from '../kit/brand';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { ErrorNotice } from '../kit/notice';
import { attempt, Toasts } from '../kit/toast';
import { CLAUDE_URL } from '../links';
import { useLive } from '../live';
import { useTitle } from '../title';
import { ImportPanel } from '../transfer/import-panel';
import './welcome.css';

const DISCLOSURES = [
  { icon: 'lock', ...t.stored },
  { icon: 'send', ...t.shared },
  { icon: 'chat', ...t.stays },
] as const;

function Ready() {
  return (
    <div class="ready stack" role="status">
      <h2 class="row">
        <Icon name="check" />
        {t.isOn}
      </h2>
      <p>{t.tryIt}</p>
      <div class="row">
        <a class="button primary" href={CLAUDE_URL} target="_blank" rel="noreferrer">
          {t.openClaude}
        </a>
        <a class="button" href="library.html">
          {t.openLibrary}
        </a>
      </div>
    </div>
  );
}

export function Welcome() {
  useTitle(t.pageTitle);
  const overview = useLive(() => engine.overview(), []);
  const turnOn = () => attempt(() => engine.updateSettings({ consented: true }).then(overview.refresh));

  return (
    <main class="welcome stack">
      <Brand />
      <div class="stack">
        <h1>{t.headline}</h1>
        <p class="lead muted">{t.lead}</p>
      </div>
      <div class="disclosures card">
        {DISCLOSURES.map(({ icon, title, text }) => (
          <section key={icon}>
            <Icon name={icon} />
            <h2>{title}</h2>
            <p class="muted">{text}</p>
          </section>
        ))}
      </div>
      <ErrorNotice error={overview.error} />
      {overview.value?.settings.consented ? (
        <>
          <Ready />
          <ImportPanel accountId={overview.value.accounts[0]?.id} />
        </>
      ) : (
        <div class="consent row">
          {/* Until the engine has answered, a press could be lost by leaving the page. */}
          <Button look="primary" disabled={!overview.value && !overview.error} onClick={turnOn}>
            {t.turnOn}
          </Button>
          <p class="muted">{t.untilThen}</p>
        </div>
      )}
      <div class="muted small">
        <p>{t.uninstall}</p>
        <p>{t.independent}</p>
      </div>
      <Toasts />
    </main>
  );
}
