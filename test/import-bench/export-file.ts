import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { languageOf } from '../../src/lang/text';
import { LONG_PAIRS, memoryTexts, SHORT_PAIRS, seededRandom } from '../bench/corpus';

const CHAT_BYTES = 100_000;
const MAX_EXCHANGES = 15;
const HOUR = 3_600_000;
const CODE =
  'function total(rows) {\n  return rows.reduce((sum, row) => sum + row.price * row.count, 0);\n}\n';

const random = seededRandom(7);
const oneOf = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];

const inLanguage = (texts: string[], language: string) =>
  texts.filter((text) => languageOf(text) === language);
const sentencesOf = (text: string) => text.split(/(?<=[.。])\s*/).slice(0, -1);
const [ENGLISH, CHINESE] = ['en', 'zh'].map((language) => ({
  questions: inLanguage(
    SHORT_PAIRS.map(({ draft }) => draft),
    language,
  ),
  asides: inLanguage([...new Set(LONG_PAIRS.flatMap(({ draft }) => sentencesOf(draft)))], language),
  facts: inLanguage(memoryTexts(20_000), language),
}));

type Words = typeof ENGLISH;

/** One in eight states a fact, one in ten pastes code, and half have a sentence or more beside the question. */
function userMessage({ questions, asides, facts }: Words): string {
  const talk = Array.from({ length: Math.max(0, Math.floor(random() * 6) - 2) }, () => oneOf(asides));
  const text = [...(random() < 1 / 8 ? [oneOf(facts)] : []), ...talk, oneOf(questions)].join(' ');
  return random() < 1 / 10 ? `${text}\n\`\`\`js\n${CODE.repeat(1 + random() * 30)}\`\`\`` : text;
}

/** Exports write everything beyond ASCII as an escape. */
const toJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function prose({ asides }: Words, bytes: number): string {
  const paragraph = `${Array.from({ length: 4 }, () => oneOf(asides)).join(' ')}\n\n`;
  return paragraph.repeat(Math.max(0, Math.round(bytes / toJson(paragraph).length)));
}

function chat(index: number) {
  const words = random() < 0.3 ? CHINESE : ENGLISH;
  const exchanges = 1 + Math.floor(random() * MAX_EXCHANGES);
  const created_at = new Date(Date.UTC(2026, 11, 1) - index * HOUR).toISOString();
  const message = (sender: string, text: string, blocks: object[] = []) => {
    const content = [...blocks, { type: 'text', text }];
    return { uuid: crypto.randomUUID(), text, content, sender, created_at, attachments: [], files: [] };
  };
  // A reply's text is stored twice, beside as much again of thinking and of tool output.
  const replyBytes = CHAT_BYTES / ((1 + MAX_EXCHANGES) / 2) / 4.3;
  const chat_messages = Array.from({ length: exchanges }, () => [
    message('human', userMessage(words)),
    message('assistant', prose(words, replyBytes), [
      { type: 'thinking', thinking: prose(words, replyBytes) },
      { type: 'tool_result', content: [{ type: 'text', text: prose(words, replyBytes) }] },
    ]),
  ]).flat();
  return { uuid: crypto.randomUUID(), name: `Chat ${index}`, created_at, chat_messages };
}

/** Writes a conversations.json of about 100 KB a chat, newest first. */
export function writeExport(path: string, chats: number): Promise<void> {
  function* pieces() {
    for (let index = 0; index < chats; index++) yield `${index === 0 ? '[' : ','}${toJson(chat(index))}`;
    yield ']';
  }
  return pipeline(pieces(), createWriteStream(path));
}
