/** See the English list. */
export const LIST_WORDS = {
  text: ['记忆', '记忆内容', '内容', '文本', '正文'],
  maybeText: ['事实', '笔记', '备注', '描述', '条目', '事项', '偏好'],
  date: ['日期', '时间', '创建时间'],
  type: ['类型', '类别', '分类'],
  subject: ['对象'],
  state: [],
  project: [],
  id: [],
  other: ['序号', '编号', '标签', '主题', '来源', '状态'],
  title: /记忆|笔记|导出|清单|列表|关于我/,
  statement: /^(?:我(?!的)|用户|请|不要)|是|喜欢/,
};
