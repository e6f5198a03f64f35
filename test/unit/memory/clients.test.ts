import { expect, test } from 'vitest';
import { runEngine } from '../engine/running';

const SCRIPTS = {
  en: {
    clients: ['Acme', 'Globex', 'Initech'],
    opening: (client) => `I'm working with a client called ${client}.`,
    facts: ['We use MySQL.', 'The budget is 500k.'],
    changes: ['We switched to PostgreSQL.', 'The budget is now 450k.'],
  },
  zh: {
    clients: ['恒远科技', '博康医疗', '星海物流'],
    opening: (client) => `我的客户是${client}。`,
    facts: ['我们用的数据库是MySQL。', '预算是50万。'],
    changes: ['我们的数据库换成PostgreSQL了。', '预算改成45万了。'],
  },
};

test.each(Object.entries(SCRIPTS))(
  'three interleaved clients with no Projects keep their own facts (%s)',
  async (_, { clients, opening, facts, changes }) => {
    const { say, stored } = await runEngine();
    for (const client of clients) await say(opening(client), { chatId: client });
    for (const fact of facts) for (const client of clients) await say(fact, { chatId: client });
    await say(changes[0], { chatId: clients[0] });
    await say(changes[1], { chatId: clients[1] });

    const current = await stored();
    const valuesOf = (client) =>
      current
        .filter(({ subject }) => subject === client)
        .flatMap(({ text }) => text.match(/\w+SQL|\d\d/) ?? []);
    expect(clients.map((client) => valuesOf(client).sort())).toEqual([
      ['50', 'PostgreSQL'],
      ['45', 'MySQL'],
      ['50', 'MySQL'],
    ]);
    expect(current.flatMap(({ conflicts }) => conflicts)).toEqual([]);
  },
);
