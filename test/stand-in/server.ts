import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { createServer, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCertificate } from './certificate';
import { bundleApp, sendDocument } from './document';
import type { Chat, Completion, Message, Project } from './model';
import { defaultReply } from './replies';
import { DEFAULT_SWITCHES, type Switches } from './switches';

export const SITE_HOST = 'claude.ai';
export const API_HOST = 'api.anthropic.com';
const COMPLETION_PATH = /^\/api\/organizations\/([^/]+)\/chat_conversations\/([^/]+)\/completion$/;
const REPLY_PIECE = /.{1,40}/gsu;

/** A send, exactly as the server got it. */
interface Received extends Completion {
  accountId: string;
  chatId: string;
  rejected: boolean;
}

const titleOf = (prompt: string) => prompt.split('</claude-mem>').at(-1)?.trim().slice(0, 40) || 'Untitled';

/** Serves claude.ai, and whatever a test puts in `anthropic`, on one loopback port. */
export class StandIn {
  /** Who the next page load is signed in as. Undefined is signed out. */
  accountId: string | undefined = randomUUID();
  switches: Switches = { ...DEFAULT_SWITCHES };
  received: Received[] = [];
  /** Answers requests to api.anthropic.com. Without it they get a 503. */
  anthropic?: RequestListener;
  private chats = new Map<string, Chat>();
  private projects: Project[] = [];
  private replies: string[] = [];
  private rejections = 0;
  private hold?: Promise<void>;

  private constructor(
    private server: Server,
    private assets: Map<string, string>,
    /** For Chromium's `--ignore-certificate-errors-spki-list`. */
    readonly spki: string,
  ) {
    server.on('request', (request, response) => this.route(request, response));
  }

  static async start(): Promise<StandIn> {
    const [{ spki, ...tls }, assets] = await Promise.all([
      createCertificate([SITE_HOST, API_HOST]),
      bundleApp(),
    ]);
    const server = createServer(tls).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return new StandIn(server, assets, spki);
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get prompts(): string[] {
    return this.received.map(({ prompt }) => prompt);
  }

  /** Forgets everything and signs in a new account. */
  reset(): void {
    this.accountId = randomUUID();
    this.switches = { ...DEFAULT_SWITCHES };
    this.received = [];
    this.anthropic = undefined;
    this.chats.clear();
    this.projects = [];
    this.replies = [];
    this.rejections = 0;
    this.hold = undefined;
  }

  /** Takes effect at the next page load. */
  set(switches: Partial<Switches>): void {
    Object.assign(this.switches, switches);
  }

  /** Scripts the next replies, in order. */
  replyWith(...replies: string[]): void {
    this.replies.push(...replies);
  }

  /** The next sends get a 429; the page then takes their rows away and puts their text back in the box. */
  rejectNext(count = 1): void {
    this.rejections += count;
  }

  /** Replies keep streaming until the returned function is called. */
  holdReplies(): () => void {
    let release = () => {};
    this.hold = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  seedProject(name: string): string {
    const id = randomUUID();
    this.projects.push({ id, name });
    return id;
  }

  /** Adds an old chat of the current account, and returns its id. A turn is a prompt, or a prompt and its reply. */
  seedChat(
    turns: (string | [string, string])[],
    options: { title?: string; projectId?: string } = {},
  ): string {
    const messages = turns.flatMap((turn): Message[] => {
      const [prompt, reply] = typeof turn === 'string' ? [turn, defaultReply(turn)] : turn;
      return [
        { id: randomUUID(), sender: 'human', text: prompt },
        { id: randomUUID(), sender: 'assistant', text: reply },
      ];
    });
    const id = randomUUID();
    const title = titleOf(messages[0]?.text ?? '');
    this.chats.set(id, { id, title, accountId: this.accountId, messages, ...options });
    return id;
  }

  async close(): Promise<void> {
    this.server.close();
    this.server.closeAllConnections();
    await once(this.server, 'close');
  }

  private route(request: IncomingMessage, response: ServerResponse): unknown {
    if (request.headers.host?.startsWith(API_HOST)) {
      return this.anthropic ? this.anthropic(request, response) : response.writeHead(503).end();
    }
    const path = request.url?.split('?')[0] ?? '/';
    const [, accountId, chatId] = COMPLETION_PATH.exec(path) ?? [];
    if (accountId && chatId) {
      return this.complete(request, response, accountId, chatId).catch(() => response.destroy());
    }
    if (this.assets.has(path)) {
      const type = path.endsWith('.css') ? 'text/css' : 'text/javascript';
      response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'max-age=3600' });
      return response.end(this.assets.get(path));
    }
    const chats = [...this.chats.values()].filter(
      (chat) => chat.accountId === this.accountId && !chat.incognito,
    );
    const shared = this.chats.get(path.replace('/share/', ''));
    return sendDocument(
      response,
      { switches: this.switches, projects: this.projects, chats, shared },
      this.accountId,
    );
  }

  private async complete(
    request: IncomingMessage,
    response: ServerResponse,
    accountId: string,
    chatId: string,
  ) {
    const completion = (await json(request)) as Completion;
    const rejected = this.rejections > 0;
    if (rejected) this.rejections -= 1;
    this.received.push({ ...completion, accountId, chatId, rejected });
    await sleep(this.switches.acceptMs);
    if (rejected) return response.writeHead(429).end();

    const reply = this.replies.shift() ?? defaultReply(completion.prompt);
    this.record(completion, reply, accountId, chatId);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const piece of reply.match(REPLY_PIECE) ?? []) {
      response.write(`data: ${JSON.stringify(piece)}\n\n`);
      await sleep(this.switches.streamMs);
    }
    await this.hold;
    return response.end();
  }

  private record(completion: Completion, reply: string, accountId: string, id: string): void {
    const { prompt, attachments, projectId, incognito } = completion;
    const chat = this.chats.get(id) ?? {
      id,
      title: titleOf(prompt),
      accountId,
      projectId,
      incognito,
      messages: [],
    };
    chat.messages = [
      ...chat.messages.slice(0, completion.keep),
      { id: completion.messageId, sender: 'human', text: prompt, attachments },
      { id: completion.replyId, sender: 'assistant', text: reply },
    ];
    this.chats.set(id, chat);
  }
}
