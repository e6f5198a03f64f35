import { defineStrings } from '../locale';

export const t = defineStrings({
  en: {
    pageTitle: 'Welcome to claude-mem',
    headline: 'A memory for Claude that you see, choose and own.',
    lead: 'Tell Claude something once. When it matters in a later chat, it goes along with your message, and you see it before it goes.',
    stored: {
      title: 'What is stored',
      text: 'Lasting facts from messages that you send on claude.ai, in your own words, each with its quote, chat and date. They are stored in this browser only. Never passwords or keys, unsent drafts or incognito chats.',
    },
    shared: {
      title: 'What reaches Anthropic',
      text: 'The few memories that are added to a message reach Anthropic as part of it. Nothing else leaves this computer, unless you add an API key of your own. There is no account and no telemetry.',
    },
    stays: {
      title: 'What was sent stays sent',
      text: 'A memory that was sent stays in that chat and in its share links, even after you delete it here. Look over a chat before you share it.',
    },
    turnOn: 'Turn on memory',
    untilThen: 'Until then, nothing is read, stored or added.',
    isOn: 'Memory is on',
    tryIt: 'Tell Claude “Remember that I’m vegetarian”, then ask for a dinner idea in a new chat.',
    openClaude: 'Open claude.ai',
    openLibrary: 'Open the library',
    uninstall: 'Uninstalling erases your memories, so export a backup from the library now and then.',
    independent: 'claude-mem is an independent project, not made or endorsed by Anthropic.',
  },
  zh: {
    pageTitle: '欢迎使用 claude-mem',
    headline: '给 Claude 一份记忆：\n看得见，由你选，归你有。',
    lead: '对 Claude 说一次就够了。以后的对话用得上时，它会随你的消息一起发送，而且发送前你就能看到。',
    stored: {
      title: '会保存什么',
      text: '你在 claude.ai 发出的消息里长期有用的事实，保留你的原话，并附上引文、对话和日期。它们只保存在此浏览器中。密码、密钥、未发送的草稿和无痕对话一律不保存。',
    },
    shared: {
      title: 'Anthropic 会收到什么',
      text: '附加到消息上的少量记忆，会作为消息的一部分发给 Anthropic。除非你添加自己的 API 密钥，其他内容都不会离开这台电脑。无需注册，也没有遥测。',
    },
    stays: {
      title: '已发送的无法收回',
      text: '发送过的记忆会留在那个对话及其分享链接中，即使你之后在这里删除了它。分享对话前请先看一遍。',
    },
    turnOn: '开启记忆',
    untilThen: '开启之前，不会读取、保存或添加任何内容。',
    isOn: '记忆已开启',
    tryIt: '对 Claude 说“请记住我吃素”，再开一个新对话，问问晚饭吃什么。',
    openClaude: '打开 claude.ai',
    openLibrary: '打开记忆库',
    uninstall: '卸载扩展会清除所有记忆，请不时在记忆库中导出备份。',
    independent: 'claude-mem 是独立项目，并非由 Anthropic 开发或认可。',
  },
});
