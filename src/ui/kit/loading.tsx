import { defineStrings } from '../locale';
import { ErrorNotice } from './notice';

const label = defineStrings({ en: 'Loading', zh: '正在加载' });

/** A thin line that appears only if the wait is long enough to notice. It takes no room. */
export function Loading() {
  return <div class="loading" role="progressbar" aria-label={label} />;
}

/** Stands in for a view whose first answer has not come. */
export function Unanswered({ error }: { error: unknown }) {
  return error ? <ErrorNotice error={error} /> : <Loading />;
}
