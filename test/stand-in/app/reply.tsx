import type { Message } from '../model';
import { isMerged, known, knownClass, testId } from './boot';
import { labels } from './labels';
import { replyMarkup } from './markup';

const TURN_STATES = { pending: 'pending', streaming: 'thinking', done: 'done' };

export function Reply({ message, onRetry }: { message: Message; onRetry(): void }) {
  const { id, text, status } = message;
  // The attribute is absent until the first piece arrives.
  const streaming = known({ 'data-is-streaming': status === 'pending' ? undefined : status === 'streaming' });
  const heading = (
    <h2 className="sr-only" {...(isMerged() && { 'data-find-omitted': '' })}>
      {labels.claudeSaid} {text.slice(0, 80)}
    </h2>
  );
  const prose = (
    <div
      className={knownClass(status && !isMerged() ? 'progressive-markdown' : 'standard-markdown')}
      data-stand-in="reply"
    >
      {replyMarkup(text)}
    </div>
  );
  const thought = status ? 'Thinking…' : 'Thought for a moment';
  return (
    <>
      {isMerged() ? (
        <div
          className="theirs"
          {...testId('assistant-message')}
          {...streaming}
          {...known({ 'data-cds': 'AssistantMessage', 'data-turn-key': id })}
        >
          {heading}
          <div
            className="thought"
            {...known({ 'data-cds': 'TurnStatus', 'data-state': TURN_STATES[status ?? 'done'] })}
          >
            {thought}
          </div>
          <div {...known({ 'data-cds': 'Prose' })}>{prose}</div>
        </div>
      ) : (
        <div className="theirs" {...streaming}>
          {heading}
          <div className={knownClass('font-claude-response')}>
            <div className={`thought ${knownClass('row-start-1')}`}>{thought}</div>
            <div className={knownClass('row-start-2')}>{prose}</div>
          </div>
        </div>
      )}
      {!status && (
        <button type="button" className="quiet action" data-stand-in="retry" onClick={onRetry}>
          {labels.retry}
        </button>
      )}
    </>
  );
}
