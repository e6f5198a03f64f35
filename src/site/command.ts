let isRunning = false;

/** Edits at the selection, as the keyboard would. */
export function runCommand(command: 'insertText' | 'insertParagraph' | 'delete', text?: string): void {
  isRunning = true;
  try {
    document.execCommand(command, false, text);
  } finally {
    isRunning = false;
  }
}

/** Firefox announces an extension's command with a trusted `beforeinput`, which is no input of the user's. */
export const isCommandRunning = (): boolean => isRunning;
