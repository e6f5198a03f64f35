import { type MouseEvent, type ReactNode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { Chat, Project } from '../model';
import { boot, isMerged, known, knownClass, switches, testId } from './boot';
import { Composer } from './composer';
import { labels } from './labels';
import { findChat, navigate, useStore } from './store';
import { Transcript } from './transcript';
import './style.css';

function Link({ to, children }: { to: string; children: ReactNode }) {
  function follow(event: MouseEvent) {
    event.preventDefault();
    navigate(to);
  }
  return (
    <a href={to} onClick={follow}>
      {children}
    </a>
  );
}

const projectPath = (id: string) => `${isMerged() ? '/cowork' : ''}/project/${id}`;

function Sidebar() {
  const chats = useStore().chats.filter((chat) => !chat.incognito);
  return (
    <nav>
      <b>Stand-in</b>
      <Link to="/new">{labels.newChat}</Link>
      <Link to="/new?incognito">Incognito</Link>
      {boot.projects.map(({ id, name }) => (
        <Link key={id} to={projectPath(id)}>
          ▤ {name}
        </Link>
      ))}
      <hr />
      {chats.toReversed().map(({ id, title }) => (
        <Link key={id} to={`/chat/${id}`}>
          {title}
        </Link>
      ))}
      <button type="button" {...testId('user-menu-button')}>
        <span className="truncate">Sam Reed</span> <span className="truncate">Free plan</span>
      </button>
    </nav>
  );
}

function Header({ chat, project }: { chat?: Chat; project?: Project }) {
  const [hasBreadcrumb, setBreadcrumb] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setBreadcrumb(true), switches.breadcrumbMs);
    return () => clearTimeout(timer);
  }, []);
  const content = (
    <>
      {hasBreadcrumb && project && <Link to={projectPath(project.id)}>{project.name} /</Link>}
      {chat?.title}
    </>
  );
  if (switches.header === 'plain') return <header className="heading">{content}</header>;
  return (
    <>
      <header className="sr-only">Stand-in</header>
      {switches.header !== 'none' && (
        <div className="heading" {...testId(switches.header)}>
          {content}
        </div>
      )}
    </>
  );
}

function SidePanel({ project }: { project: Project }) {
  return (
    <div className="side-panel">
      <Link to={projectPath(project.id)}>
        <span className={knownClass('font-claude-response')}>{project.name}</span>
      </Link>
    </div>
  );
}

const hub = (chatId: string | undefined) =>
  isMerged() && {
    ...testId('bardhub-claudechat-root'),
    ...known({ 'data-conv-id': chatId, 'data-hub-ready': 1 }),
  };

function App() {
  const { view, leftChatId, error } = useStore();
  const chat = findChat(view.chatId);
  const left = isMerged() && leftChatId !== view.chatId ? findChat(leftChatId) : undefined;
  const project = boot.projects.find(({ id }) => id === (chat?.projectId ?? view.projectId));
  const isBusy = Boolean(chat?.messages.at(-1)?.status);
  return (
    <>
      <Sidebar />
      <main>
        <Header key={`header-${chat?.id}`} chat={chat} project={chat && project} />
        {left && (
          <div key={left.id} className="left" inert {...hub(left.id)}>
            <Transcript chat={left} />
          </div>
        )}
        <div
          key={view.key}
          className={chat ? 'view' : 'view blank'}
          data-stand-in-chat={chat?.id}
          {...hub(chat?.id)}
        >
          <div className="column" {...(isMerged() && testId('chat-column'))}>
            {chat ? <Transcript chat={chat} /> : <h1>{project?.name ?? labels.greeting}</h1>}
            {error && <p role="alert">{error}</p>}
            {switches.freeLimit && (
              <div className="box" {...testId('free-limit-panel')}>
                You are out of free messages.
              </div>
            )}
            {view.kind !== 'share' && !switches.freeLimit && (
              <Composer draftKey={view.draftKey} isBusy={isBusy} />
            )}
          </div>
        </div>
        {chat && project && isMerged() && <SidePanel project={project} />}
      </main>
    </>
  );
}

const systemDark = matchMedia('(prefers-color-scheme: dark)');
function applyTheme() {
  const systemTheme = systemDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.mode = switches.theme === 'system' ? systemTheme : switches.theme;
}
systemDark.addEventListener('change', applyTheme);
applyTheme();

setTimeout(
  () => createRoot(document.getElementById('root') as HTMLElement).render(<App />),
  switches.hydrateMs,
);
