import { splitBlock } from '../../../src/block/block';
import { countTokens } from '../../../src/lang/text';
import { button } from '../../harness/locators';
import { chooseFromMenu, expect, expectAccessibleUi, field, test } from './helpers';
import { NEGOTIATION } from './negotiation';

test.use({ language: 'zh-CN' });

const CURRENT = [
  '林岚',
  '恒远科技',
  '52万',
  '45万',
  '54万',
  'ISO13485',
  '120台',
  '王磊',
  '30天',
  '首付30%',
  '表格',
  '三年',
  '法务',
  '独家供货',
];
const OUTDATED_OR_IDLE = ['50万', '58万', '45天', '全款预付', '有点累', '合作共赢'];
const TOKEN_BUDGET = 120;

test('carries a 60-turn negotiation into a new chat of the same project', { tag: '@slow' }, async ({
  chat,
  site,
  ui,
  store,
  extension,
}) => {
  test.slow();
  expect(NEGOTIATION).toHaveLength(60);
  await extension.api.updateSettings({ tokenBudget: TOKEN_BUDGET });
  const projectId = site.seedProject('监护仪采购');
  site.set({ locale: 'zh', theme: 'dark', streamMs: 0 });
  await chat.open(`/cowork/project/${projectId}`);
  for (const message of NEGOTIATION) await chat.send(message);
  await expect.poll(async () => (await store.active()).join()).toContain('独家供货');
  const oldChatId = chat.chatId;

  await chooseFromMenu(ui, '在新对话中继续');
  const draft = await field(ui).inputValue();

  expect(CURRENT.filter((fact) => !draft.includes(fact))).toEqual([]);
  expect(OUTDATED_OR_IDLE.filter((fact) => draft.includes(fact))).toEqual([]);
  await expectAccessibleUi(ui);
  await field(ui).fill(`${draft}\n• 周三上午复谈。`);
  await button(ui, '开始新对话').click();
  await expect(chat.page).toHaveURL(new RegExp(`/project/${projectId}$`));
  await expect(chat.part('user-text')).toHaveCount(0);

  await button(ui, '编辑摘要').click();
  await field(ui).fill((await field(ui).inputValue()).replace('周三', '周四'));
  await button(ui, '保存').click();
  const { lines, text } = splitBlock(await chat.send('下一步该做什么？'));
  expect(text).toBe('下一步该做什么？');
  expect(lines).toEqual(expect.arrayContaining([...draft.split('\n'), '• 周四上午复谈。']));
  expect(countTokens(draft)).toBeGreaterThan(TOKEN_BUDGET);
  expect(site.received.at(-1)).toMatchObject({ projectId, chatId: expect.not.stringMatching(oldChatId) });
  await expect(button(ui, /一份摘要/)).toBeVisible();
  expect(await chat.send('还有呢？')).not.toContain('复谈');
});
