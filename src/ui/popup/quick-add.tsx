import { useRef, useState } from 'preact/hooks';
import { engine } from '../engine';
import { onKeys } from '../keys';
import { Button } from '../kit/button';
import { attempt, toast } from '../kit/toast';
import { memoryStrings } from '../memory/strings';
import { t } from './strings';

export function QuickAdd({ accountId, onAdded }: { accountId: string; onAdded(): void }) {
  const [text, setText] = useState('');
  const beingAdded = useRef<string>(undefined);

  async function add(): Promise<void> {
    if (beingAdded.current === text) return;
    beingAdded.current = text;
    const memory = await attempt(() => engine.addMemory({ accountId, text }));
    beingAdded.current = undefined;
    if (!memory) return;
    // The user may have begun the next one meanwhile.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
    toast(memoryStrings.saved);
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
