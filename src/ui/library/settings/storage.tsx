import { useState } from 'preact/hooks';
import { settings as t } from '../../../i18n/strings';
import type { AccountInfo } from '../../../protocol/library';
import { engine } from '../../engine';
import { formatBytes } from '../../format';
import { Button } from '../../kit/button';
import { Confirm } from '../../kit/confirm';
import { ErrorNotice } from '../../kit/notice';
import { Section } from '../../kit/section';
import { attempt, toast } from '../../kit/toast';
import { useLive } from '../../live';
import { accountName } from '../names';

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
      {confirming && (
        <Confirm
          title={t.wipeTitle({ account: accountName(account) })}
          warning={t.wipeWarning}
          action={t.confirmWipe}
          onClose={answer}
        >
          <a href="#import">{t.backUpFirst}</a>
        </Confirm>
      )}
    </Section>
  );
}
