import { transfer as t } from '../../i18n/strings';
import { Section } from '../kit/section';
import { Importer } from './importer';

/** For the welcome page. */
export function ImportPanel({ accountId }: { accountId: string | undefined }) {
  return (
    <Section title={t.headStart} hint={`${t.importHint} ${t.whereExports}`}>
      <Importer key={accountId} accountId={accountId} />
    </Section>
  );
}
