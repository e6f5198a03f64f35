import { transfer as t } from '../../i18n/strings';
import type { Overview } from '../../protocol/library';
import { Section } from '../kit/section';
import { accountName } from '../library/names';
import { Exporter } from './exporter';
import { Importer } from './importer';
import { PasteBox } from './pickers';

export function TransferView({ accountId, overview }: { accountId: string | undefined; overview: Overview }) {
  const account = overview.accounts.length > 1 && overview.accounts.find(({ id }) => id === accountId);
  return (
    <>
      <Section
        title={t.import}
        hint={account ? `${t.goesTo({ account: accountName(account) })} ${t.importHint}` : t.importHint}
      >
        <Importer accountId={accountId}>
          <p class="muted small">{t.whereExports}</p>
          <PasteBox />
        </Importer>
      </Section>
      <Exporter accountId={accountId} />
    </>
  );
}
