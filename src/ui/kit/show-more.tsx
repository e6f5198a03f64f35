import { useState } from 'preact/hooks';
import { kit as t } from '../../i18n/strings';
import { Button } from './button';

const PAGE_SIZE = 60;

interface Paging {
  limit: number;
  extend(): void;
}

export function usePaging(): Paging {
  const [limit, setLimit] = useState(PAGE_SIZE);
  return { limit, extend: () => setLimit(limit + PAGE_SIZE) };
}

/** Offered while a list is as long as its limit, which needs no count of the rest. */
export function ShowMore({ paging, shown }: { paging: Paging; shown?: number }) {
  if (shown !== paging.limit) return null;
  return (
    <Button look="quiet" onClick={paging.extend}>
      {t.showMore}
    </Button>
  );
}
