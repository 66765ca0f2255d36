# Machine-made from the English file of this name.

# Glossary: orb 彩珠, shot 发 (发射), pop 消除, blast 炸掉, drop 掉落, ceiling 顶板, field 场地, level 关卡,
# Voyage 星旅, par 标准, riddle 谜题, skin 皮肤, replay 回放, pad 手柄, pack 关卡包, bundle 分享包, queue 队列,
# anchor 锚点, sprite 贴图, match 对战, round 局, host 房主.
# Colours: 红色、黄色、绿色、蓝色、青色、紫色、白色、橙色.
# Pieces: star 星星, stone 石头, prism 棱镜, nova 新星, pin 钉子, wheel 转轮, pivot 支点, mirror 镜子, bumper 弹柱.

language-name = 简体中文
language-name-in-english = Simplified Chinese

back = 返回
cancel = 取消
close = 关闭
ok = 确定
quit = 退出
delete = 删除
rename = 重命名
share = 分享
show-folder = 显示文件夹
open-file = 打开…

on = 开
off = 关
percent = { $number }%
place-of = { $place }/{ $count }
step-less = { $label }：减少
step-more = { $label }：增加

count-shots = { $count }发
count-orbs = { $count }颗彩珠
count-levels = { $count }关

color-red = 红色
color-yellow = 黄色
color-green = 绿色
color-blue = 蓝色
color-teal = 青色
color-purple = 紫色
color-white = 白色
color-orange = 橙色
piece-star = 星星
piece-stone = 石头
piece-prism = 棱镜
piece-nova = 新星
piece-pin = 钉子
piece-wheel = 转轮
piece-pivot = 支点
piece-mirror = 镜子
dialog-full = 最多可输入{ $most }个字符。
