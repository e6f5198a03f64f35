import type { Things } from '../../change-vocabulary';

export const THINGS: Things = {
  onePerson: `boss|上司|领导|老板|上级|主管|直属领导|直属上级|汇报|汇报对象|我的经理|我经理, wife|老婆|妻子|太太|媳妇, husband|老公|丈夫|先生,
    girlfriend|女朋友|女友, boyfriend|男朋友|男友, mother|妈妈|母亲|老妈|妈, father|爸爸|父亲|老爸|爸, landlord|房东,
    advisor|导师, 爷爷, 奶奶, 外公|姥爷, 外婆|姥姥, 公公, 婆婆, 岳父, 岳母`,
  anyPerson: `they|对方|他们|她们, he|他, she|她, colleague|同事, 下属, friend|朋友, 闺蜜, 同学, roommate|室友, neighbour|邻居, client|客户|甲方,
    vendor|供应商|乙方, competitor|竞争对手|竞品, son|儿子, daughter|女儿, child|孩子|小孩, parents|父母|爸妈, 哥哥|哥, 弟弟|弟,
    姐姐|姐, 妹妹|妹, 表哥, 表弟, 表姐, 表妹, 堂哥, 堂弟, 堂姐, 堂妹, 叔叔, 婶婶, 舅舅, 舅妈, 姑姑, 姑父, 阿姨, 姨妈, 姨父, 伯伯,
    伯父, 伯母, 侄子, 侄女, 外甥, 外甥女, 孙子, 孙女, 嫂子, 姐夫`,
  attributes: {
    name: '叫, 叫做, 名叫, 名字, 姓名, 名称, 改名, 更名, 改叫, 代号, 昵称, 称呼, 英文名',
    employer:
      '单位, 工作单位, 公司叫, 公司是, 公司名字, 雇主, 上班, 工作, 就职, 任职, 入职, 跳槽, 加入, 工作地, 工作地点',
    job: '职业, 职位, 岗位, 职务, 职级, 工作是, 活儿, 担任, 从事, 是做, 是干, 是搞, 转行, 转岗, 转做, 升职, 升到, 晋升, 升为, 升任, 升成, 提拔',
    residence:
      '住, 住在, 居住, 常驻, 定居, 生活, 生活在, 租房, 搬去, 搬到, 搬回, 住址, 地址, 家在, 小区, 搬, 搬家, 搬迁',
    hometown: '老家, 家乡, 故乡, 籍贯, 来自, 家是, 出生在, 长大',
    school: '就读, 转学, 母校, 上学',
    major: '专业',
    favourite: '最喜欢, 最爱, 心头好',
    car: '车, 汽车, 座驾, 开的',
    device: '手机',
    lead: '负责人, 负责, 对接人, 联系人, 接口人, 审批人, 接手, 交给',
    setting: '分支, 域名, 用户名, 字体, 时区, 会议室, 地点, 工位, 口号, 题目, 主题, 前缀',
  },
  measures: `budget|预算|经费, deadline|截止|截止日期|截止时间|期限|ddl|交付|交稿|提交, salary|发薪|工资|月薪|年薪|薪水|薪资, rent|房租|租金,
    price|月费|年费|价格|定价|售价|单价|费用|收费, quote|报价, offer|出价, counteroffer|还价, limit|上限|最多|不超过|不能超过|封顶|底线|最高,
    minimum|下限|至少|最少|最低|不低于, goal|目标|指标, age|年龄, height|身高, weight|体重, birthday|生日,
    email|邮箱|邮箱地址|电子邮件, number|电话|电话号|电话号码|手机号|手机号码|联系电话|联系方式|号码, port|端口, timeout|超时,
    version|版本, size|规模, discount|折扣, launch|上线|发布|发版`,
  synonyms: `answer|回答|回复|答复|答案|解释, meeting|开会|会议|例会|周会|周例会, standup|站会|晨会|早会, company|公司,
    office|办公室|办公地点|总部, team|团队|小组|组, app|应用, service|服务|服务器, repo|仓库|代码库, frontend|前端, backend|后端|服务端, site|网站|官网,
    docs|文档, dog|狗|狗狗, cat|猫|猫咪, prod|生产环境|线上, test|测试, smoke|抽烟|吸烟|烟, work|工作中|工作上|在公司, home|在家|家里,
    side project|个人项目|业余项目|副业, emoji|表情|表情符号, commute|通勤|上下班, wake|起床, bed|睡觉, main|主力|默认|主, 辣|辣椒|辣的,
    colour|颜色, know|懂|熟悉|精通|擅长, learn|学|在学|学习|学过, speak|会说, visited|去过|参观, 路过|经过, tried|试过,
    发布会, 年会, 年级, 项目, 学期, 模块, 功能, 性能, 能力, 改版, 改造, 迁移方案, 对象, 对话, 用户, 作用, 不错, 不同, 区别, 类别, 级别, 性别, 识别, 新闻, 新人, 创新, 还款, 在线, 存在, 会计, 会员, 学校, 学生,
    学院, 大学, 中学, 小学, 数学, 成本, 成员, 成绩, 完成, 集成, 生成, 合同, 过敏, 所有, 有限, 加班, 加密, 写作, 阅读, 读书, 做饭,
    说明, 小说, 当地, 现金, 现场, 实现, 行为, 改进, 修改, 转账, 想法, 思想, 可爱, 重要, 需求, 自由, 出差, 养生, 选项, 全栈, 安全, 个人`,
};

/** Words that only name the class of the value beside them. */
export const CLASS_NAMES = `编辑器, 数据库, 语言, 编程语言, 框架, 工具, 技术栈, 云, 云服务, 平台, 系统, 操作系统, 浏览器, 包管理, 包管理器,
  电脑, 笔记本, 饮食, 模式, 风格, 格式, 缩进, 代码, 写代码, 编程, 开发, 学历, 学位, 毕业, 语气, 办公`;

/** The same for quantities. 总 also follows a boss's family name. */
export const QUANTITY_NAMES = '日期, 时间, 总, 金额';

/** The commonest family names, by which a short unknown word is taken for a person's name. */
export const SURNAMES =
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁卢姚沈钟姜崔谭陆范汪廖石金贾夏韦傅方邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵万钱严孔老小';

/** Follows a place to say that someone comes from it, as in 北京人. */
export const NATIVE_SUFFIX = '人';

/** Ends a clause to say that things have changed: 不喝咖啡了 is "no longer", where 不喝咖啡 is "not". */
export const CHANGE_PARTICLE = '了';
