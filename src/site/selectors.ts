/** The Send button's label before it had a test id, in each language of the site. */
const SEND_LABELS = [
  'Send message',
  'メッセージを送信',
  '메시지 보내기',
  'Nachricht senden',
  'Envoyer le message',
  'Enviar mensaje',
  'Enviar mensagem',
  'Invia messaggio',
  'Kirim pesan',
  'संदेश भेजें',
  '发送消息',
];

const CHAT_HEADER = '[data-testid="chat-header"], [data-testid="page-header"]';

/** Each part of the page, by its most exact selector first. The lists end in roles and structure. */
export const SELECTORS = {
  composer: [
    '[data-testid="chat-input"][contenteditable]',
    '.ProseMirror[contenteditable]',
    '[role="textbox"][contenteditable]',
    ':is(fieldset, main) [contenteditable="true"]',
  ],
  /** Takes input until the page has hydrated, and may then linger with no size. */
  earlyComposer: ['textarea#static-composer-input'],
  composerFrame: ['[data-cds="ChatComposer"]', 'fieldset', '[data-chat-input-container]'],
  /** Stands in the composer's place, so that its absence is no fault. */
  limitPanel: ['[data-testid="free-limit-panel"]'],
  send: [
    'button[data-testid="chat-input-send"]',
    SEND_LABELS.map((label) => `button[aria-label="${label}" i]`).join(),
  ],
  busy: ['[data-testid="chat-input-stop"]', '[data-busy="true"]', '[data-is-streaming="true"]'],
  userMessage: [
    '[data-testid="user-message"]',
    '[class*="font-user-message"]',
    '.cds-user-message-body',
    '[data-cds="UserMessage"], [data-user-message-bubble]',
    '[data-perf-row="human"]',
    ':is([role="article"], [data-test-render-count]) :has(> p.whitespace-pre-wrap)',
  ],
  reply: [
    '[data-testid="assistant-message"]',
    '[data-cds="AssistantMessage"]',
    ':is(.font-claude-response, .font-claude-message):not(a, a *)',
    '[data-is-streaming]',
    '[data-perf-row="assistant"]',
    '.standard-markdown, .progressive-markdown',
  ],
  /** Within a reply: the answer, apart from thinking and tool status. */
  answer: ['[data-cds="Prose"]', '.row-start-2', '.standard-markdown, .progressive-markdown'],
  row: ['[data-testid="transcript-row"]', '[data-test-render-count]', '[role="article"]', '[data-index]'],
  shownChat: ['[data-conv-id]'],
  header: [CHAT_HEADER, 'header, [role="banner"]', '[aria-label*="breadcrumb" i]'],
} as const satisfies Record<string, readonly string[]>;

export type Part = keyof typeof SELECTORS;

/** Kinds of node that are told apart wherever they stand. */
export const MARKS = {
  /** The last chat can stay in the page. */
  retired: '[inert], [hidden]',
  /** Any other header may be unrelated to the chat. */
  chatHeader: CHAT_HEADER,
  sidebar: `nav:not(:is(header, ${CHAT_HEADER}) nav, [aria-label*="breadcrumb" i]), aside`,
  projectLink: 'a[href*="/project/"]',
  accountName: '[data-testid="user-menu-button"] span.truncate',
  neverSend: '[data-testid="chat-input-stop"], [aria-haspopup], [data-testid="file-thumbnail"] *',
  openMenu: '[role="listbox"], [role="menu"]',
  /** Shown in or beside a message, but no part of its text. */
  notText: [
    '[data-composer-placeholder], [data-prompt-suggestion-ghost], .ProseMirror-widget',
    '.sr-only, [data-find-omitted], [data-cds="TurnStatus"], [data-not-prose], .artifact-block-cell',
    '[aria-hidden="true"], button, textarea, svg, style, script',
  ].join(),
} as const;

/** The first of a part's selectors that has a live match. */
export function workingSelector(part: Part, root: ParentNode = document): string | undefined {
  return SELECTORS[part].find((selector) => {
    const first = root.querySelector(selector);
    return first && (isLive(first) || [...root.querySelectorAll(selector)].some(isLive));
  });
}

/** The live, outermost matches of the working selector. */
export function findAll(part: Part, root: ParentNode = document): HTMLElement[] {
  const selector = workingSelector(part, root);
  return selector ? outermost([...root.querySelectorAll<HTMLElement>(selector)].filter(isLive)) : [];
}

export function find(part: Part, root: ParentNode = document): HTMLElement | undefined {
  return findAll(part, root)[0];
}

export function closest(part: Part, element: Element): HTMLElement | undefined {
  for (const selector of SELECTORS[part]) {
    const found = element.closest<HTMLElement>(selector);
    if (found) return found;
  }
  return undefined;
}

export function isLive(element: Element): boolean {
  return element.isConnected && !element.closest(MARKS.retired);
}

function outermost(inDocumentOrder: HTMLElement[]): HTMLElement[] {
  const kept: HTMLElement[] = [];
  for (const element of inDocumentOrder) {
    if (!kept.at(-1)?.contains(element)) kept.push(element);
  }
  return kept;
}
