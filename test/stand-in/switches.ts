/** How the stand-in behaves where claude.ai varies, or where its behaviour is in doubt. Read at page load. */
export interface Switches {
  generation: 'merged' | 'legacy';
  locale: 'en' | 'zh' | 'ja' | 'de';
  theme: 'light' | 'dark' | 'system';
  /** `test-ids` renames every data-testid; `all`, known classes and attributes too; `roles`, even ARIA roles. */
  renamed: 'nothing' | 'test-ids' | 'all' | 'roles';
  /** Send has only its localised label, as before August 2026. */
  sendHasTestId: boolean;
  sendWhenEmpty: 'absent' | 'disabled';
  /** Send stays disabled, and Enter does nothing, for this long after a long insert. */
  sendEnableMs: number;
  /** The composer element has Tiptap's `editor` property. */
  editorProperty: boolean;
  /** The editor takes in nodes that a script writes into it. Otherwise it redraws over them. */
  acceptsDomWrites: boolean;
  /** A synthetic Enter or click sends. */
  acceptsSyntheticSend: boolean;
  /** What is sent follows the editor this late. At 0 it still lags by a React render. */
  stateLagMs: number;
  /** The static composer stands in for the editor for this long after load. */
  hydrateMs: number;
  enterWhileStreaming: 'drop' | 'queue';
  /** The composer ignores Enter and Send, and keeps its text. */
  refusesSends: boolean;
  freeLimit: boolean;
  /** Ghost text in the empty composer. */
  suggestion: string;
  /** A paste this long becomes an attachment. */
  attachPasteAt: number;
  /** The old transcript stays for this long after the URL changes. */
  chatSwitchMs: number;
  /** The chat's header: a `div` with one of these test ids, beside an unrelated `header`; a plain `header`; or none. */
  header: 'chat-header' | 'page-header' | 'plain' | 'none';
  /** The header's link to the project mounts this long after its chat. */
  breadcrumbMs: number;
  /** What clamps long user text: its grandparent, the same with a fading mask, or the message itself. */
  clamp: 'grandparent' | 'masked' | 'message';
  /** The incognito key stays in sessionStorage after its chat is left. */
  keepsIncognitoKey: boolean;
  /** The page may enter the back/forward cache. */
  isCacheable: boolean;
  /** Rows mount this long before they get their attributes. */
  rowAttributesMs: number;
  /** Messages in each page of a chat; older pages load on scrolling up. */
  pageSize: number;
  /** Whether "Message 31 of 32" counts the whole chat or only the loaded pages. */
  positionCounts: 'chat' | 'loaded';
  /** The elements of a user's text: a `p` a paragraph, with newlines or `br`; a `p` a line; or one for all. */
  userText: 'paragraphs' | 'breaks' | 'lines' | 'single';
  /** The server's wait before it accepts or rejects a send. */
  acceptMs: number;
  /** The wait between two pieces of a reply. */
  streamMs: number;
}

export const DEFAULT_SWITCHES: Switches = {
  generation: 'merged',
  locale: 'en',
  theme: 'system',
  renamed: 'nothing',
  sendHasTestId: true,
  sendWhenEmpty: 'absent',
  sendEnableMs: 0,
  editorProperty: true,
  acceptsDomWrites: true,
  acceptsSyntheticSend: true,
  stateLagMs: 0,
  hydrateMs: 0,
  enterWhileStreaming: 'drop',
  refusesSends: false,
  freeLimit: false,
  suggestion: '',
  attachPasteAt: 4000,
  chatSwitchMs: 400,
  header: 'chat-header',
  breadcrumbMs: 150,
  clamp: 'grandparent',
  keepsIncognitoKey: false,
  isCacheable: false,
  rowAttributesMs: 0,
  pageSize: 80,
  positionCounts: 'chat',
  userText: 'paragraphs',
  acceptMs: 0,
  streamMs: 5,
};
