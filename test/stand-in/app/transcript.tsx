import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Chat, Message } from '../model';
import { aria, isMerged, known, switches, testId } from './boot';
import { complete } from './complete';
import { labels } from './labels';
import { Reply } from './reply';
import { UserMessage } from './user-message';

const ESTIMATED_ROW_HEIGHT = 110;
const OVERSCAN = '200px';
const ALWAYS_MOUNTED_AT_END = 4;
const NEAR_EDGE = 60;

/** Mounts its row only near the viewport, and otherwise holds the row's place. */
function Slot({ isKept, children }: { isKept: boolean; children: ReactNode }) {
  const node = useRef<HTMLDivElement>(null);
  const [gap, setGap] = useState<number | undefined>(ESTIMATED_ROW_HEIGHT);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        const entry = entries.at(-1);
        setGap(entry?.isIntersecting ? undefined : entry?.boundingClientRect.height);
      },
      { root: node.current?.closest('.scroller'), rootMargin: OVERSCAN },
    );
    if (node.current) observer.observe(node.current);
    return () => observer.disconnect();
  }, []);
  const isMounted = isKept || gap === undefined;
  return (
    <div ref={node} style={isMounted ? undefined : { height: gap }}>
      {isMounted && children}
    </div>
  );
}

function Row(props: { message: Message; index: number; place: object; children: ReactNode }) {
  const [hasAttributes, setHasAttributes] = useState(switches.rowAttributesMs === 0);
  useEffect(() => {
    const timer = setTimeout(() => setHasAttributes(true), switches.rowAttributesMs);
    return () => clearTimeout(timer);
  }, []);
  if (!isMerged()) {
    return (
      <div className="turn" {...known({ 'data-test-render-count': 1 })}>
        {props.children}
      </div>
    );
  }
  const position = known({ 'data-index': props.index, 'data-perf-row': props.message.sender });
  return (
    <div className="turn" {...testId('transcript-row')} {...(hasAttributes && position)}>
      <div {...aria({ role: 'article', ...(hasAttributes && props.place) })}>{props.children}</div>
    </div>
  );
}

export function Transcript({ chat: { messages } }: { chat: Chat }) {
  const scroller = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  const [unloaded, setUnloaded] = useState(isMerged() ? Math.max(0, messages.length - switches.pageSize) : 0);

  useLayoutEffect(() => {
    const node = scroller.current;
    if (!node?.firstElementChild) return;
    const follow = () => followsEnd.current && node.scrollTo(0, node.scrollHeight);
    const observer = new ResizeObserver(follow);
    observer.observe(node.firstElementChild);
    follow();
    return () => observer.disconnect();
  }, []);

  const lastId = messages.at(-1)?.id;
  useLayoutEffect(() => {
    if (lastId) followsEnd.current = true;
  }, [lastId]);

  const lastTop = useRef(0);
  function onScroll({ currentTarget: node }: { currentTarget: HTMLElement }) {
    const isAtEnd = node.scrollHeight - node.scrollTop - node.clientHeight < NEAR_EDGE;
    if (isAtEnd || node.scrollTop < lastTop.current - NEAR_EDGE) followsEnd.current = isAtEnd;
    lastTop.current = node.scrollTop;
    if (node.scrollTop > NEAR_EDGE || unloaded === 0) return;
    // Off the very top, the browser's scroll anchoring keeps the view still while older rows arrive.
    node.scrollTop += 1;
    setUnloaded(Math.max(0, unloaded - switches.pageSize));
  }

  const uncounted = switches.positionCounts === 'loaded' ? unloaded : 0;
  const rows = messages.slice(unloaded).map((message, index) => {
    const position = unloaded + index;
    const asked = messages[position - 1];
    const retry = () => complete(asked.text, asked.attachments ?? [], { kind: 'retry', keep: position - 1 });
    const [number, total] = [position + 1 - uncounted, messages.length - uncounted];
    const place = {
      'aria-label': labels.position(number, total),
      ...known({ 'aria-posinset': number, 'aria-setsize': total }),
    };
    return (
      <Slot key={message.id} isKept={!isMerged() || position >= messages.length - ALWAYS_MOUNTED_AT_END}>
        <Row message={message} index={index} place={place}>
          {message.sender === 'human' ? (
            <UserMessage message={message} position={position} />
          ) : (
            <Reply message={message} onRetry={retry} />
          )}
        </Row>
      </Slot>
    );
  });
  return (
    <div
      ref={scroller}
      className="scroller"
      onScroll={onScroll}
      data-stand-in="scroller"
      {...(isMerged() && testId('transcript-list'))}
    >
      <div className="turns" {...(isMerged() && aria({ role: 'feed' }))}>
        <div {...(isMerged() && testId('transcript-sizer'))}>{rows}</div>
      </div>
    </div>
  );
}
