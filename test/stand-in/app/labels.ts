import { switches } from './boot';

const en = {
  prompt: 'Write your prompt to Claude',
  placeholder: 'How can I help you today?',
  greeting: 'What shall we work on?',
  send: 'Send message',
  stop: 'Stop response',
  attach: 'Add files',
  dictate: 'Dictate',
  newChat: 'New chat',
  edit: 'Edit',
  save: 'Save',
  cancel: 'Cancel',
  retry: 'Retry',
  more: 'Show more',
  less: 'Show less',
  youSaid: 'You said:',
  claudeSaid: 'Claude responded:',
  position: (index: number, count: number) => `Message ${index} of ${count}`,
};

const translations = {
  en: {},
  zh: {
    prompt: '向 Claude 输入提示',
    placeholder: '今天我能帮你什么？',
    greeting: '今天做点什么？',
    send: '发送消息',
    stop: '停止回复',
    attach: '添加文件',
    dictate: '听写',
    newChat: '新对话',
    edit: '编辑',
    save: '保存',
    cancel: '取消',
    retry: '重试',
    more: '显示更多',
    less: '收起',
    youSaid: '你说：',
    claudeSaid: 'Claude 回复：',
    position: (index: number, count: number) => `第 ${index} 条消息，共 ${count} 条`,
  },
  ja: {
    prompt: 'Claude へのプロンプトを入力',
    send: 'メッセージを送信',
    stop: '応答を停止',
    edit: '編集',
    save: '保存',
    cancel: 'キャンセル',
    position: (index: number, count: number) => `${count} 件中 ${index} 件目のメッセージ`,
  },
  de: {
    prompt: 'Schreibe deinen Prompt an Claude',
    send: 'Nachricht senden',
    stop: 'Antwort stoppen',
    edit: 'Bearbeiten',
    save: 'Speichern',
    cancel: 'Abbrechen',
    position: (index: number, count: number) => `Nachricht ${index} von ${count}`,
  },
};

export const labels = { ...en, ...translations[switches.locale] };
