import type { Statement } from '../../memory/record';

export const ANCHORS = {
  polite:
    '请你?, 麻烦你?, 帮我, 给我, 你要?, 我?希望你, 一定要?, 务必, 另外, 还有, 对了, 顺便, 也, 先, 再, 好的, 算了',
  remember: `[记記]住(?![了不吗没的])(一下|这一?点|这件事|以下(内容|信息)?|一件事)?, 记一?下(?!来)(?=[:：，,我]), 记下来(?=[:：]), 牢记, 别忘了(?=[，,]?我), 不要忘[了记](?=[，,]?我)
    记录一下(?=[:：，,]), 记着(?=[:：，,我]), 记好了?(?=[:：，,]), 存入记忆`,
  reminiscing: '',
  rememberThat: '记住(这一?点|这个|这件事)?[哦啊哈]?, 记一下, 记下来',
  about: '[关關][于於]',
  self: '我, 我自己',
  deictic: '这, 那, 你, 上面, 上述, 以上, 以下, 下面, 刚才, 第.{1,2}[个点条步题]',
  passingField: `问题, 疑问, 意思, 代码, 想法, 理解, 答案, 思路, 需求, 要求, 函数, 程序, 脚本, 报错, 错误, 输入, 输出, 结果, 文章, 作文, 任务, 困惑, 心情, 看法, 观点
    做法, 猜测, 数据, 文件, 感觉, 目的, 情况, 回答, 请求, 天`,
  notInField: '',
  forget:
    '忘[记掉了](?!了?[怎如带])[掉了]?, (删除|删掉|清除|去掉)(?=.{1,30}记忆), (不要|别|不用)再?记(住|着)?(?!错)',
  erasing: '删, 清除',
  whatISaid:
    '(我|我们)?(刚才|刚刚|之前|前面|上次|先前|以前)([跟和对]你)?(说|提到|提|讲|告诉你|给你?)?过?的?(关于)?, 我([跟和对]你)?(说|提到?|讲)过?的(关于)?, 关于, (?=我)',
  saidBefore: '的?(那条|这条|相关)?记忆, 的事情?, 这件事, 的内容, 的话',
  forgetAfterTopic: '忘[掉了记], 从记忆[里中]删',
  afterTopic: '[吧了哦啊]',
  entreating: '[请你帮把], 麻烦',
  memory: '(不要|别|不用)再?记',
  forgot: '忘记?了',
  mayBeForgot: '忘记(?!掉)',
  bareReference: '它, 这个?, 那个?',
  recent: '刚才, 刚刚, 上一[句条轮]',
  notATopic: '它, 这个?, 那个?, 一切, 所有, 全部, 指令, 设定, 规则, 提示词?, 问题, 对话',
  proposing: '我?(建议|推荐), 最好的(选择|方案)',
  first: '第[一1], 方案[一1a], 前者',
  second: '第[二2], 方案[二2b]',
  third: '第[三3], 方案[三3c]',
  fourth: '第[四4], 方案[四4d]',
  last: '最后, 后者',
};

/** What the X of a typed 【记忆锚点-X】 says of the words after it. Any other X is the user's own field name. */
export const TAG_MEANINGS = new Map<string, Partial<Statement> | 'ignore'>([
  ['偏好', { type: 'preference' }],
  ['项目', { type: 'context' }],
  ['决策', { type: 'decision' }],
  ['关系', { type: 'entity' }],
  ['身份', { label: 'identity', lasting: true }],
  ['待办', { label: 'todo' }],
  ['事实', { stance: 'fact' }],
  ['意愿', { stance: 'wish' }],
  ['忽略', 'ignore'],
]);
