export const CLAUDE_URL = 'https://claude.ai/';

export const chatUrl = (chatId: string): string => `${CLAUDE_URL}chat/${encodeURIComponent(chatId)}`;
