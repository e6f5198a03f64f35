import type { ClaudeFault } from '../../judge/claude/fault';
import { formatDollars, formatNumber, formatTime, plural } from '../format';
import { defineStrings } from '../locale';

export const t = defineStrings({
  en: {
    title: 'Claude extractor',
    about:
      'Optional. With your own API key, Claude reads each turn a second time and finds what the local extractor missed.',
    use: 'Use it for this account',
    sends:
      'Sends your messages, Claude’s replies, a few related memories and your corrections to api.anthropic.com. Secrets are removed first.',
    denied: 'It stays off, because the browser was not allowed to reach api.anthropic.com.',
    key: 'API key',
    keyHint: 'From platform.claude.com. It stays on this computer, and is in no export.',
    keyStored: (ending: string) => `Saved key, ending in ${ending}`,
    saveKey: 'Test and save',
    testKey: 'Test key',
    testing: 'Testing…',
    stopped: 'The Claude extractor has stopped.',
    openSettings: 'Settings',
    removeKey: 'Remove key',
    keyWorks: 'The key works.',
    model: 'Model',
    price: (input: number, output: number) =>
      `${formatDollars(input)} in and ${formatDollars(output)} out, for a million tokens.`,
    cap: 'Monthly cap, in US dollars',
    capHint: 'For all accounts together. No request goes that could pass it.',
    badCap: 'The cap must be a number, zero or more. It was not changed.',
    spending: 'Spent this month',
    spent: (spent: number, cap: number, requests: number) =>
      `${formatDollars(spent)} of ${formatDollars(cap)}, in ${plural(requests, 'request')}`,
    localStands: 'The local extractor still saves memories.',
    retry: (at: number, waiting: number) =>
      `${plural(waiting, 'turn')} will be tried again at ${formatTime(at)}.`,
  },
  zh: {
    title: 'Claude 提取器',
    about: '可选。使用你自己的 API 密钥，由 Claude 再读一遍每轮对话，找出本地提取器漏掉的内容。',
    use: '为此账号启用',
    sends:
      '会把你的消息、Claude 的回复、少量相关记忆和你的纠正发送到 api.anthropic.com。发送前会先去除密钥、密码等机密。',
    denied: '浏览器未获准访问 api.anthropic.com，因此仍保持关闭。',
    key: 'API 密钥',
    keyHint: '在 platform.claude.com 创建。只保存在本机，不会出现在任何导出中。',
    keyStored: (ending: string) => `已保存的密钥，尾号 ${ending}`,
    saveKey: '测试并保存',
    testKey: '测试密钥',
    testing: '正在测试…',
    stopped: 'Claude 提取器已停止。',
    openSettings: '设置',
    removeKey: '移除密钥',
    keyWorks: '密钥可用。',
    model: '模型',
    price: (input: number, output: number) =>
      `每百万 token：输入 ${formatDollars(input)}，输出 ${formatDollars(output)}。`,
    cap: '每月上限（美元）',
    capHint: '所有账号合计。可能超出上限的请求不会发出。',
    badCap: '上限必须是不小于零的数字，未作更改。',
    spending: '本月花费',
    spent: (spent: number, cap: number, requests: number) =>
      `${formatDollars(spent)} / ${formatDollars(cap)}，共 ${formatNumber(requests)} 次请求`,
    localStands: '本地提取器仍会照常保存记忆。',
    retry: (at: number, waiting: number) => `${formatNumber(waiting)} 轮对话将于 ${formatTime(at)} 重试。`,
  },
});

export const faults = defineStrings<Record<ClaudeFault, string>>({
  en: {
    'bad-key':
      'The key was not accepted. Check that it is whole and starts with sk-ant-. Some organisations also refuse all calls from a browser.',
    'no-access': 'The browser is not allowed to reach api.anthropic.com. Turn the extractor on to allow it.',
    forbidden: 'This key is not allowed to make the request.',
    'no-credit': 'The key’s account has no credit left.',
    'spend-limit':
      'The key’s organisation or workspace has reached its spend limit. Raise it at platform.claude.com.',
    'no-workspace': 'This key spans several workspaces. Create one for a single workspace, and use that.',
    'no-model': 'This key can’t use the chosen model. Pick another.',
    rejected: 'The API rejected the last request.',
    'rate-limited': 'The key has reached its rate limit.',
    overloaded: 'The API is overloaded.',
    offline: 'api.anthropic.com could not be reached.',
    'timed-out': 'The API took too long to answer.',
    refused: 'Claude declined to read the last turn.',
    truncated: 'Claude’s last answer was cut off, so it was not used.',
    malformed: 'Claude’s last answer could not be read, so it was not used.',
    'over-cap':
      'Another request could pass this month’s cap, so none is sent until you raise it or the month ends.',
  },
  zh: {
    'bad-key': '密钥未被接受。请确认密钥完整且以 sk-ant- 开头。部分组织还会拒绝一切来自浏览器的调用。',
    'no-access': '浏览器未获准访问 api.anthropic.com。开启提取器即可授权。',
    forbidden: '此密钥无权发出该请求。',
    'no-credit': '此密钥所属账户的余额已用完。',
    'spend-limit': '此密钥所属的组织或工作区已达到支出上限。可在 platform.claude.com 提高上限。',
    'no-workspace': '此密钥跨多个工作区。请为单个工作区创建密钥后使用。',
    'no-model': '此密钥无法使用所选模型，请换一个。',
    rejected: 'API 拒绝了上一次请求。',
    'rate-limited': '此密钥已达到速率限制。',
    overloaded: 'API 当前过载。',
    offline: '无法连接 api.anthropic.com。',
    'timed-out': 'API 响应超时。',
    refused: 'Claude 拒绝读取上一轮对话。',
    truncated: 'Claude 上一次的回答被截断，未予采用。',
    malformed: 'Claude 上一次的回答无法解析，未予采用。',
    'over-cap': '再发请求可能超出本月上限。提高上限或到下个月后才会继续。',
  },
});
