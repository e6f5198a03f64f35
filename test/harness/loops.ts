/** Each prompt shares no word with its memory, so only the model can join them. */
export const LOOPS = [
  {
    generation: 'merged',
    locale: 'en',
    told: 'I am a vegetarian.',
    kept: 'vegetarian',
    asked: 'Suggest a dinner recipe for tonight.',
  },
  {
    generation: 'legacy',
    locale: 'en',
    told: 'Remember that my dog is a beagle called Miso.',
    kept: 'beagle called Miso',
    asked: 'How often should I walk the puppy?',
  },
  {
    generation: 'merged',
    locale: 'zh',
    told: '请记住我不吃辣。',
    kept: '不吃辣',
    asked: '推荐几道晚餐的菜。',
  },
  {
    generation: 'legacy',
    locale: 'zh',
    told: '我养了一只叫豆豆的柯基犬。',
    kept: '柯基',
    asked: '小狗每天要遛几次？',
  },
] as const;
