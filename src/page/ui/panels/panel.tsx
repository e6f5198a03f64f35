import type { ComponentChildren } from 'preact';
import { inPage as t } from '../../../i18n/strings';
import { IconButton } from '../../../ui/kit/button';
import { PrivateText } from '../../../ui/kit/private-text';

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
        <PrivateText class="title grow" text={title} />
        <IconButton icon="close" label={t.close} onClick={onClose} />
      </div>
      {children}
    </div>
  );
}
