import { kit as t } from '../../i18n/strings';
import { ErrorNotice } from './notice';

/** A thin line that appears only if the wait is long enough to notice. It takes no room. */
export function Loading() {
  return <div class="loading" role="progressbar" aria-label={t.loading} />;
}

/** Stands in for a view whose first answer has not come. */
export function Unanswered({ error }: { error: unknown }) {
  return error ? <ErrorNotice error={error} /> : <Loading />;
}
