import { useId, useState } from 'preact/hooks';
import { settings as t } from '../../../i18n/strings';
import type { AccountInfo } from '../../../protocol/library';
import { engine } from '../../engine';
import { formatBytes } from '../../format';
import { Button } from '../../kit/button';
import { openOnMount } from '../../kit/focus';
import { ErrorNotice } from '../../kit/notice';
import { Section } from '../../kit/section';
import { attempt, toast } from '../../kit/toast';
import { useLive } from '../../live';
import { accountName } from '../names';

const CONFIRMED = 'confirmed';

function ConfirmWipe({ account, onClose }: { account: AccountInfo; onClose(confirmed: boolean): void }) {
  const titleId = useId();
  return (
    <dialog
      ref={openOnMount}
      class="card"
      aria-labelledby={titleId}
      onClose={(event) => onClose(event.currentTarget.returnValue === CONFIRMED)}
    >
      <form method="dialog" class="stack">
        <h2 id={titleId}>{t.wipeTitle({ account: accountName(account) })}</h2>
        <p class="muted">{t.wipeWarning}</p>
        <div class="row">
          <a class="grow" href="#import">
            {t.backUpFirst}
          </a>
          <Button type="submit" autofocus>
            {t.cancel}
          </Button>
          <Button type="submit" look="danger" icon="trash" value={CONFIRMED}>
            {t.confirmWipe}
          </Button>
        </div>
      </form>
    </dialog>
  );
}

export function Storage({ account }: { account: AccountInfo }) {
  const accountId = account.id;
  const [confirming, setConfirming] = useState(false);
  const { value: use, error } = useLive(() => engine.storageUse({ accountId }), []);

  function answer(confirmed: boolean): void {
    setConfirming(false);
    if (confirmed) void attempt(() => engine.wipe({ accountId }).then(() => toast(t.wiped)));
  }

  return (
    <Section
      title={t.storage}
      hint={use && t.storageUse({ count: use.memories, size: formatBytes(use.bytes) })}
    >
      <ErrorNotice error={error} />
      <div class="field">
        <p>{t.wipeHint}</p>
        <Button look="danger" onClick={() => setConfirming(true)}>
          {t.wipe}
        </Button>
      </div>
      {confirming && <ConfirmWipe account={account} onClose={answer} />}
    </Section>
  );
}
