import { plural } from '../../format';
import { defineStrings } from '../../locale';

export const t = defineStrings({
  en: {
    prompt: 'Prompt',
    placeholder: 'What should I cook tonight?',
    where: 'Where',
    outsideProjects: 'Outside any project',
    wouldGo: 'Would be sent',
    nothing: 'Nothing would be sent: no memory is clearly relevant.',
    held: 'Would be offered, and go only on your click',
    nearMisses: 'Would stay out',
    nearMissesHint: 'The closest matches that didn’t pass.',
    match: (share: string) => `${share} match`,
    block: 'Exactly what Claude would read',
    tokens: (count: number) => `About ${plural(count, 'token')}, placed before your message.`,
    standing: 'Goes with every new chat',
    anchor: 'New in this message',
  },
  zh: {
    prompt: '提示词',
    placeholder: '今晚做什么菜好？',
    where: '位置',
    outsideProjects: '不在任何项目中',
    wouldGo: '会发送',
    nothing: '不会发送任何记忆：没有明显相关的内容。',
    held: '会先询问，点击后才发送',
    nearMisses: '不会发送',
    nearMissesHint: '最接近但未达标的记忆。',
    match: (share) => `匹配度 ${share}`,
    block: 'Claude 将读到的原文',
    tokens: (count) => `约 ${count} 个 token，放在你的消息之前。`,
    standing: '每个新对话都会发送',
    anchor: '本条消息中的新内容',
  },
});
