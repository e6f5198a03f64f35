import { readAccount } from './account';
import { watchPage, watchRows } from './changes';
import { clampOf, needlessClamp } from './clamp';
import { isCommandRunning, runCommand } from './command';
import {
  composerAt,
  composerFedBy,
  findComposer,
  findComposerAnchor,
  isBusy,
  isEarlyComposer,
} from './composer';
import { isSendKey, isSiteLinkClick, mayBreakLine, readGesture, replay } from './gesture';
import { readUserTurns } from './history';
import { distrustLastMethod, mayStartWithBlock, prependBlock, removeBlock } from './insert';
import { showLinkedTurn } from './linked-turn';
import { readAccountName, readProjectName } from './names';
import { openNewChat } from './new-chat';
import { isOverlaid } from './overlays';
import { noteProject, projectStatus, readPlace, showsChat } from './place';
import { titlesOf } from './project';
import { describePage } from './report';
import { readRoute } from './routes';
import { find, isLive } from './selectors';
import { findSendButton, isSendUsable, noteIdleButtons } from './send-button';
import { isBesideChat } from './side-text';
import type { Site } from './site';
import { isProbingStateLag, isStatePrompt, probeStateLag, stateLagMs } from './state-lag';
import { readText } from './text';
import { readTheme, watchTheme } from './theme';
import {
  editBoxAt,
  isStreaming,
  keyOf,
  mountedRows,
  nextTurn,
  readRow,
  shownChatId,
  sourceOfSelection,
  turnAt,
  turnOfEditBox,
} from './transcript';

export type { Gesture, ProjectStatus, Row } from './site';

/** claude.ai. */
export const site: Site = {
  place: {
    account: readAccount,
    accountName: readAccountName,
    projectName: readProjectName,
    route: readRoute,
    withProject: readPlace,
    projectStatus,
    noteProject,
    showsChat,
    openNewChat,
  },
  composer: {
    find: findComposer,
    at: composerAt,
    fedBy: composerFedBy,
    isEarly: isEarlyComposer,
    frame: findComposerAnchor,
    isOverlaid,
    isBusy,
    isSendUsable,
    isMeasuringLag: isProbingStateLag,
    lagMs: stateLagMs,
    hasNoLag: isStatePrompt,
    prependBlock,
    removeBlock,
    mayStartWithBlock,
    distrustLastMethod,
    isAtLimit: () => find('limitPanel') !== undefined,
    hasSend: (box) => findSendButton(box) !== undefined,
    noteFirstInput(box) {
      noteIdleButtons(box);
      probeStateLag(box);
    },
    type: (text) => runCommand('insertText', text),
  },
  input: {
    readGesture,
    replay,
    isSendKey,
    mayBreakLine,
    isLinkClick: isSiteLinkClick,
    isOurs: isCommandRunning,
  },
  transcript: {
    chatId: shownChatId,
    titleOf: (chatId) => titlesOf(chatId).find(Boolean),
    rows: mountedRows,
    read: readRow,
    isLive,
    isStreaming,
    keyOf,
    turnAt,
    nextTurn,
    watchRows,
    readUserTurns,
    showLinkedTurn,
    sourceOf: sourceOfSelection,
    isBesideChat,
    editBoxAt,
    turnOfEditBox,
    clampOf,
    needlessClamp,
  },
  readText,
  watch: watchPage,
  theme: readTheme,
  watchTheme,
  describe: describePage,
};
