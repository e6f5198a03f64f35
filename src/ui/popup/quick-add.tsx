import { useRef, useState } from 'preact/hooks';
import { popup as t } from '../../i18n/strings';
import { onKeys } from '../keys';
import { Button } from '../kit/button';
import { attempt } from '../kit/toast';
import { addText } from '../memory/actions';

export function QuickAdd({ accountId, onAdded }: { accountId: string; onAdded(): void }) {
  const [text, setText] = useState('');
  const beingAdded = useRef<string>(undefined);

  async function add(): Promise<void> {
    if (beingAdded.current === text) return;
    beingAdded.current = text;
    const isAdded = await attempt(() => addText(accountId, text));
    beingAdded.current = undefined;
    if (!isAdded) return;
    // The user may have begun the next one meanwhile.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    onAdded();
  }

  return (
    <div class="quick-add">
      <textarea
        rows={1}
        aria-label={t.addLabel}
        placeholder={t.addLabel}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeys({ Enter: add })}
      />
      <Button look={text.trim() ? 'primary' : undefined} icon="plus" onClick={add}>
        {t.add}
      </Button>
    </div>
  );
}
