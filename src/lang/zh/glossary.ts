/**
 * Everyday Chinese words and their English, so that keywords match across the two languages.
 * Each entry is Chinese words, a colon and English words, with commas between alternatives.
 */
export const GLOSSARY = `
爸爸,父亲,爸:dad,father 妈妈,母亲,妈:mum,mom,mother 父母,爸妈,家长:parents 爷爷,外公,姥爷:grandpa,grandfather,grandparents
奶奶,外婆,姥姥:grandma,grandmother,grandparents 哥哥,弟弟,兄弟:brother 姐姐,妹妹,姐妹:sister 儿子:son,boy 女儿:daughter
孩子,小孩,儿童,小朋友:child,children,kid 宝宝,婴儿:baby 老婆,妻子,太太:wife 老公,丈夫:husband 女朋友,女友:girlfriend
男朋友,男友:boyfriend 对象,伴侣:partner 叔叔,舅舅,伯伯:uncle 阿姨,姑姑,舅妈:aunt 表哥,表姐,表弟,表妹,堂哥,堂弟:cousin
侄子,外甥:nephew 侄女:niece 家人,家庭,全家:family 朋友,好友,伙伴:friend 同学:classmate 邻居:neighbour,neighbor 室友:roommate,flatmate
老师:teacher 学生:student 医生:doctor 护士:nurse 律师:lawyer 房东:landlord 教练:coach 牙医:dentist 导师:mentor,supervisor
同事:colleague,coworker 老板,上司,领导:boss,manager 经理:manager 总监:director 负责人:lead,owner 客户,顾客:client,customer
供应商:supplier,vendor 团队,小组:team 公司:company 部门:department 工程师:engineer 设计师:designer 员工:employee,staff
联系人,对接:contact 用户:user 销售:sales,sell 采购:procurement,purchasing 财务:finance 会计:accountant 人事:hr
工作,上班:work,job 职业:career,profession 面试:interview 简历:resume,cv 工资,薪水,月薪:salary 奖金:bonus 升职:promotion
加班:overtime 退休:retire 请假,假期,放假:holiday,vacation 出差:trip 办公室:office 远程:remote 值班:call,duty
会议,开会,例会:meeting 日程:schedule,calendar 截止,期限:deadline,due 计划,规划:plan 项目:project 任务:task 目标:goal
进度,进展:progress,status 报告,汇报:report 方案,提案:proposal 合同:contract 报价:quote,offer 预算:budget 价格,单价:price
成本,费用:cost 发票:invoice 订单:order 付款,支付:payment,pay 折扣,打折:discount 招标:tender 审核,审计:audit 审批,批准:approve
签字,签名:sign,signature 谈判:negotiation 需求:requirement 产品:product 品牌:brand 市场,营销:marketing 广告:advert,advertising
收入,营收:revenue,income 利润:profit 库存:inventory,stock 发货:ship,shipment 认证,证书:certificate,certification 培训:training
邮件,邮箱:email 电话,手机号:phone 地址:address 名字,姓名,名称:name 文档,文稿:document 表格:spreadsheet 幻灯片,演示:slide,presentation
图表:chart 看板:dashboard 公式:formula 论文:paper,thesis 文章:article 博客:blog 笔记:note 摘要,总结:summary 翻译:translate
代码,编程:code,programming 函数:function 接口:api,interface 数据库,主库:database 数据:data 查询:query 索引:index 缓存:cache
服务器:server 机器,主机:machine,host,box 预发:staging 生产,线上:production 环境:environment 部署:deploy 上线,发布:launch,release,ship
版本:version 测试:test 框架:framework 前端:frontend 后端:backend 组件:component 仓库:repository,repo,warehouse 分支:branch
提交:commit,submit 日志:log 监控:monitoring 备份:backup 迁移:migration 配置:config 端口:port 域名:domain 网络:network
限流:rate,limit 性能:performance 延迟:latency 错误,报错:error,bug 安全:security 权限:permission 登录:login 账号,账户:account
系统:system 终端:terminal 命令:command 脚本:script 编辑器:editor 模型:model 算法:algorithm 分析:analysis 网站:website
应用:app 软件:software 电脑:computer,laptop 手机:phone 耳机:headphones 相机:camera 键盘:keyboard 活跃:active 流失:churn
学校,上学:school 大学:university,college 幼儿园:kindergarten 班级,课堂:class 课程:course,lesson 作业:homework 考试,测验:exam,test
成绩,分数:grade,score 学习,学会:learn,study 毕业:graduate 图书馆:library 数学:math,maths 英语,英文:english 中文,汉语,语文:chinese
日语:japanese 法语:french 德语:german 西班牙语:spanish 意大利语:italian 科学:science 历史:history 实验:experiment 作文,写作:essay,writing
比赛,竞赛:competition,contest,match 奖,获奖,奖状:prize,award 冠军:champion 表扬,夸奖:praise 批评:criticize,scold 演讲:speech
表演,演出:performance,show 舞台:stage 活动:activity,event 聚会,派对:party 生日:birthday 婚礼,结婚:wedding,marry 纪念日:anniversary
礼物:gift,present 圣诞,圣诞节:christmas 新年,春节,过年:festival 节日:festival 庆祝:celebrate 志愿者,义工:volunteer 展览:exhibition
画画,绘画,画:paint,draw 艺术,美术:art 音乐:music 唱歌,歌,歌曲:sing,song 跳舞,舞蹈:dance 钢琴:piano 吉他:guitar 小提琴:violin
乐队:band 音乐会,演唱会:concert 电影:film,movie 电视:tv,television 动画,卡通:cartoon,animation 剧院,戏剧,话剧:theater,theatre
书,读书,看书,阅读:book,read 小说:novel 故事:story 诗,诗歌:poem 摄影,拍照,照片:photo,photography 游戏:game 玩具:toy 拼图:puzzle
手工:craft,handmade 象棋,下棋:chess 魔术:magic 爱好,兴趣:hobby 天文:astronomy 星星:star 风筝:kite 机器人:robot 恐龙:dinosaur
运动,体育:sport 锻炼,健身:exercise,workout 健身房:gym 跑步:run 马拉松:marathon 游泳:swim 瑜伽:yoga 足球:football,soccer 篮球:basketball
网球:tennis 羽毛球:badminton 滑雪:ski 滑冰,溜冰:skate 爬山,徒步,登山:hike,climb 露营:camping 钓鱼:fishing 散步:walk 野餐:picnic
旅行,旅游:travel,trip 酒店:hotel 飞机,航班:plane,flight,fly 机场:airport 火车,高铁:train 地铁:subway,metro 公交:bus
汽车,车,开车:car,drive 自行车,骑车:bike,bicycle 通勤:commute 签证:visa 护照:passport 票,门票:ticket 驾照:licence,license
城市:city 老家,家乡:hometown 住,居住,定居:live 搬家:move 房子:house 公寓:apartment,flat 房间,卧室:room,bedroom 厨房:kitchen
房租,租:rent 房贷:mortgage 装修:renovation 家具:furniture 钥匙:key 花园:garden 公园:park 动物园:zoo 博物馆:museum
医院:hospital 银行:bank 商店,超市,商场:shop,store,supermarket 餐厅,饭店:restaurant 农场:farm 海边,海滩,沙滩:beach,seaside
海,大海:sea,ocean 山:mountain 湖:lake 河:river 森林:forest 自然:nature 花:flower 树:tree 植物:plant 天气:weather 雨,下雨:rain
雪,下雪,雪人:snow,snowman 春天:spring 夏天,暑假:summer 秋天:autumn 冬天,寒假:winter 周末:weekend 早上,上午:morning 下午:afternoon
晚上:evening,night 季度:quarter 时区,时差:timezone 周一:monday 周二:tuesday 周三:wednesday 周四:thursday 周五:friday 周六:saturday 周日:sunday
动物:animal 宠物:pet 狗,小狗:dog,puppy 猫,小猫:cat,kitten 兔子:rabbit 鸟,小鸟:bird 鱼:fish 马:horse 蝴蝶:butterfly
做饭,烹饪,做菜:cook 烘焙,烤:bake 食谱,菜谱:recipe 早餐,早饭:breakfast 午餐,午饭:lunch 晚餐,晚饭:dinner 零食:snack 甜点:dessert
蛋糕:cake 饼干:cookie,biscuit 面包:bread 饺子:dumpling 面条:noodle 米饭:rice 披萨:pizza 冰淇淋:cream 巧克力:chocolate 糖,糖果:sugar,candy
水果:fruit 蔬菜:vegetable 肉:meat 牛肉:beef 猪肉:pork 鸡肉:chicken 海鲜:seafood,shellfish 鸡蛋:egg 牛奶:milk 花生:peanut 坚果:nut
辣:spicy 素食,吃素:vegetarian,vegan 咖啡:coffee 茶:tea 酒,喝酒:alcohol,wine 啤酒:beer 过敏:allergy,allergic
健康:health 生病:sick,ill 感冒:cold 发烧:fever 头疼,头痛:headache 受伤:injury,hurt 药:medicine,medication 手术:surgery 怀孕:pregnant
睡觉,睡眠:sleep 失眠:insomnia 体重:weight 身高:height 年龄,岁:age,old 膝盖:knee 牙,牙齿:tooth,teeth 皮肤:skin 头发:hair 梦,梦想:dream
衣服:clothes 裙子:dress,skirt 鞋,鞋子:shoes 颜色:colour,color 红色:red 绿色:green 蓝色:blue 钱:money 存款,积蓄:savings
投资,理财:invest 股票:stock,shares 基金:fund 保险:insurance 税:tax 贷款:loan 买,购买:buy,bought
开心,高兴,快乐:happy 难过,伤心:sad,upset 生气:angry 害怕:afraid,scared 紧张:nervous 焦虑,担心:anxious,worried 兴奋,激动:excited
孤单,孤独:lonely 失望,失落:disappointed 自豪,骄傲:proud 累,疲惫:tired 压力:stress 想念:miss 吵架,争吵:argue,quarrel 道歉:apologize
帮助,帮忙:help 分享:share 丢,丢失:lost 赢:win,won 失败:fail 练习:practice 打扫:clean 家务:chores 参观:visit 决定:decide
北京:beijing 上海:shanghai 深圳:shenzhen 广州:guangzhou 杭州:hangzhou 中国:china 日本:japan 东京:tokyo 美国:america,usa 纽约:york
英国:britain,uk 伦敦:london 法国:france 巴黎:paris 德国:germany 柏林:berlin 新加坡:singapore 欧洲:europe
`;
