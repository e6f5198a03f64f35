import type { Passage, Said } from '../../src/chat/passage';
import { Tombstones } from '../../src/core/tombstones';
import { sourceKey } from '../../src/memory/keys';
import { passagesOf, TITLE_TURN } from '../../src/past/chat';
import { entryOf } from '../../src/past/entry';
import { mergeMessages } from '../../src/past/merge';
import { PassageIndex, type Row } from '../../src/past/passage-index';
import { MAX_OFFERS, questionIn, rankPassages, readQuery } from '../../src/past/search';
import { bestSlots } from '../../src/recall/best';
import { type Figures, type Run, share } from './recall';
import type { StoreRow } from './recall-store';

const TOP = 3;

/** One line of a `chats-*` file: see docs/measurements.md. */
export interface ChatsRow {
  chats: { title: string; turns: { say: string; reply?: string }[] }[];
  /** A passage is right if it holds one of `answers`. With none, nothing should be offered. */
  asks: { say: string; answers: string[] }[];
}

interface Trial {
  chats: Said[][];
  asks: { say: string; isRight?(passage: Passage): boolean }[];
}

async function indexChats(chats: readonly Said[][], { models }: Pick<Run, 'models'>) {
  const index = new PassageIndex();
  const passages: Passage[][] = [];
  for (const said of chats) {
    const id = String(passages.length);
    const seen = said.map((message) => ({ ...message, key: sourceKey(id, message.text) }));
    const chat = { id, messages: mergeMessages([], seen, 'file', new Tombstones()) };
    const texts = passagesOf(chat).map(({ text }) => text);
    const vectors = await models.embed('memory', texts);
    index.put(await entryOf(chat, undefined, new Map(texts.map((text, row) => [text, vectors[row]]))));
    passages.push(passagesOf(chat));
  }
  return { index, passageAt: ({ chat, row }: Row) => passages[Number(chat.id)][row] };
}

async function evaluate(trials: readonly Trial[], run: Run): Promise<Figures> {
  const results: Record<string, boolean[]> = {};
  const note = (name: string, result: boolean) => {
    results[name] = [...(results[name] ?? []), result];
  };
  const all = () => true;
  for (const { chats, asks } of trials) {
    const { index, passageAt } = await indexChats(chats, run);
    const rowsAt = (slots: number[]) => slots.map((slot) => index.at(slot));
    for (const { say, isRight } of asks) {
      const read = (text = '') => readQuery(text, run.depth === 'fused' ? run.models : undefined);
      const query = await read(say);
      const offered = rankPassages(index, await read(questionIn(say)), all)
        .slice(0, MAX_OFFERS)
        .map(passageAt);
      if (!isRight) {
        note('noise', offered.length > 0);
        if (offered.length > 0) run.tell(`Offered for "${say}": ${offered[0].text}`);
        continue;
      }
      const rankings = {
        '': rankPassages(index, query, all),
        'bm25.': rowsAt(bestSlots(index.scoreTerms(query.terms), TOP, all, 0)),
        ...(query.vector && { 'vector.': rowsAt(index.vectors.nearest(query.vector, TOP, all)) }),
      };
      for (const [design, rows] of Object.entries(rankings)) {
        const rights = rows.slice(0, TOP).map(passageAt).map(isRight);
        note(`${design}hit1`, rights[0] === true);
        note(`${design}hit3`, rights.includes(true));
        if (!design && !rights.includes(true)) run.tell(`Not found: ${say}`);
      }
      note('offered', offered.some(isRight));
    }
  }
  return Object.assign({}, ...Object.entries(results).map(([name, list]) => share(name, list)));
}

function messagesOf({ title, turns }: ChatsRow['chats'][number]): Said[] {
  const said = turns.flatMap(({ say, reply = '' }, row): Said[] => [
    { turn: row + 1, speaker: 'user', text: say },
    { turn: row + 1, speaker: 'claude', text: reply },
  ]);
  return [{ turn: TITLE_TURN, speaker: 'claude', text: title } as const, ...said].filter(({ text }) => text);
}

/** Each row's chats are kept in one account, and each ask is the first message of a new chat there. */
export function evaluateChats(rows: readonly ChatsRow[], run: Run): Promise<Figures> {
  const trials = rows.map(({ chats, asks }) => ({
    chats: chats.map(messagesOf),
    asks: asks.map(({ say, answers }) => ({
      say,
      isRight:
        answers.length > 0 ? ({ text }: Passage) => answers.some((one) => text.includes(one)) : undefined,
    })),
  }));
  return evaluate(trials, run);
}

/** The memories of one date are the user's messages of one untitled chat. */
export function evaluateStoresAsChats(rows: readonly StoreRow[], run: Run): Promise<Figures> {
  const trials = rows.map(({ memories, queries }) => {
    const days = [...new Set(memories.map(({ at }) => at))].map((day) =>
      memories.filter(({ at }) => at === day),
    );
    return {
      chats: days.map((day) => day.map(({ text }, row): Said => ({ turn: row + 1, speaker: 'user', text }))),
      asks: queries.map(({ text, relevant }) => ({
        say: text,
        isRight: ({ chatId, turn }: Passage) => relevant.includes(days[Number(chatId)][turn - 1].id),
      })),
    };
  });
  return evaluate(trials, run);
}
