import type { ComponentChildren } from 'preact';
import { inPage as t } from '../../../i18n/strings';
import { Button } from './button';
import { Words } from './words';

export function Panel({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  return (
    <div class="card panel" role="dialog" aria-label={title}>
      <div class="row">
        <Words class="title grow" text={title} />
        <Button look="icon" icon="close" label={t.close} onClick={onClose} />
      </div>
      {children}
    </div>
  );
}
