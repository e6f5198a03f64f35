import type { Vocabulary } from '../../change-vocabulary';

export const VALUES: Vocabulary['values'] = {
  diet: 'vegetarian|素食|吃素|素食者|素食主义|素食主义者, vegan|纯素|纯素食|纯素食者, keto|生酮, low carb|低碳水',
  relationship:
    'single|单身|未婚, married|结婚|已婚|领证, engaged|订婚, divorced|离婚|离异, dating|恋爱|脱单',
  degree:
    '初中, high school|高中, 中专, 专科|大专, bachelor|本科|学士, masters|硕士|研究生|读研, phd|博士|读博',
  workMode: `remote|远程|远程办公|远程工作|居家办公|在家办公|在家工作, hybrid|混合办公,
    onsite|坐班|现场办公|回办公室|回公司|到公司办公|在办公室办公`,
  employment: 'full time|全职, freelance|自由职业|自由职业者, unemployed|失业|待业, retired|退休',
  indentation: 'tabs|制表符, spaces|空格',
  quoteStyle: 'single quotes|单引号, double quotes|双引号',
  casing: 'camelcase|驼峰, snake_case|下划线|蛇形',
  theme: 'dark mode|深色|暗色|深色主题|暗色主题|暗黑, light mode|浅色|亮色|浅色主题|亮色主题',
  length: 'short|简洁|简短|简练|精简|简要|短, detailed|详细|详尽|细致|展开',
  tone: 'formal|书面|严肃|正式的|正式一点|正式一些, casual|随意|口语|口语化|轻松',
  layout: 'bullets|要点|列表|分点, prose|段落|整段, tables|表格',
  units: 'metric|公制|摄氏度, imperial|英制|华氏度',
  spelling: '简体|简体中文, 繁体|繁体中文, british|英式, american|美式英语',
  architecture: 'monolith|单体|单体架构, microservices|微服务|微服务架构',
  database: '达梦, 人大金仓',
  cloud: 'aliyun|阿里云, 腾讯云, 华为云, 百度云, 火山引擎, on premises|自建机房|私有云|本地部署',
  codeHost: 'gitee|码云',
  tracker: '禅道',
  messenger: 'lark|飞书, dingtalk|钉钉, wecom|企业微信|企微',
  videoCalls: '腾讯会议',
  notes: '语雀, evernote|印象笔记, 有道云笔记, 石墨|石墨文档, 腾讯文档, 思源笔记',
  designTool: '墨刀, 蓝湖, 即时设计',
  businessSystem: '金蝶, 用友',
  method: 'scrum|敏捷, kanban|看板, waterfall|瀑布',
  phone: `iphone|苹果手机|苹果iphone, android|安卓, huawei|华为, android/xiaomi|小米, android/samsung|三星, android/honor|荣耀,
    android/oneplus|一加, android/meizu|魅族`,
  computer: 'lenovo|联想, dell|戴尔, asus|华硕',
  carMake: `tesla|特斯拉, byd|比亚迪, toyota|丰田, honda|本田, volkswagen|大众, bmw|宝马, mercedes|奔驰, audi|奥迪, ford|福特,
    nissan|日产, 蔚来, 小鹏, 吉利, 别克`,
  commute:
    'subway|地铁, bus|公交|公交车, bike|骑车|自行车|骑自行车, by car|开车, walk|走路|步行, 电动车, 班车, 打车',
  frequency:
    'daily|每天|每日, weekly|每周一次|每星期一次, biweekly|双周|每两周|隔周, monthly|每月|每个月, quarterly|每季度, yearly|每年',
  company: `tencent|腾讯, alibaba|阿里|阿里巴巴, bytedance|字节|字节跳动, 百度, 美团, 京东, 网易, 拼多多, 快手, 滴滴, 蚂蚁, 小红书, 携程,
    microsoft|微软, google|谷歌, amazon|亚马逊`,
  occupation: `engineer|工程师|程序员|开发者, designer|设计师, architect|架构师, analyst|分析师, product manager|产品经理,
    project manager|项目经理, 经理, director|总监, 组长, 主任, 助理, 专员, 顾问, 秘书, 前台, 客服, 销售|销售员|销售人员|业务员, 运营, 运维,
    财务, 行政, 人事, 采购, accountant|会计|会计师, teacher|老师|教师, professor|教授, 讲师, 助教, 校长, student|学生, intern|实习生,
    doctor|医生|医师, nurse|护士, 护士长, 药剂师, lawyer|律师, 法官, 警察|警员|民警, 警长, 公务员, 军人, chef|厨师, 厨师长, 服务员,
    driver|司机, 快递员, 站长, 店长, 行长, 队长, 科长, 处长, 机长, 飞行员, 乘务员, 乘务长, 柜员, worker|工人, farmer|农民, journalist|记者,
    translator|翻译, writer|作家, actor|演员, 歌手, 音乐家, photographer|摄影师, 教练, researcher|研究员, 技术员, 职员`,
  department:
    '市场部, 销售部, 财务部, 人事部|人力资源部, 研发部, 技术部, 产品部, 运营部, 法务部, 采购部, 行政部, 客服部, 设计部, 战略部',
  language:
    'chinese|中文|汉语, english|英文|英语, japanese|日语|日文, korean|韩语, french|法语, german|德语, spanish|西班牙语',
  drink:
    'coffee|咖啡, coffee/latte|拿铁, coffee/americano|美式, tea|茶, tea/green|绿茶, 奶茶, 可乐, alcohol|酒, alcohol/beer|啤酒',
  food: 'meat|肉|荤, meat/beef|牛肉, meat/beef/steak|牛排, meat/pork|猪肉, meat/chicken|鸡肉, meat/lamb|羊肉, fish|鱼, fish/seafood|海鲜, dairy|奶制品, dairy/milk|牛奶, eggs|鸡蛋',
  sport:
    'jogging|跑步, swimming|游泳, yoga|瑜伽, cycling|骑行, tennis|网球, badminton|羽毛球, basketball|篮球, 健身',
  colour:
    'red|红色, blue|蓝色, green|绿色, yellow|黄色, orange|橙色, purple|紫色, pink|粉色, black|黑色, white|白色, grey|灰色',
  timeOfDay: 'morning|早上|上午|早晨, afternoon|下午, evening|晚上, night|夜里',
  day: `monday|周一|星期一|礼拜一, tuesday|周二|星期二|礼拜二, wednesday|周三|星期三|礼拜三, thursday|周四|星期四|礼拜四,
    friday|周五|星期五|礼拜五, saturday|周六|星期六|礼拜六, sunday|周日|周天|星期天|星期日, weekend|周末, weekday|工作日, today|今天,
    tomorrow|明天, 后天, yesterday|昨天, this week|这周|本周, next week|下周, last week|上周, this month|这个月|本月,
    next month|下个月|下月, last month|上个月|上月, next year|明年, last year|去年, end of month|月底, end of year|年底,
    q1|一季度|第一季度, q2|二季度|第二季度, q3|三季度|第三季度, q4|四季度|第四季度`,
};
