## Words used everywhere

comma = 、
on = 开
off = 关
done = 好了。
player = 玩家
forgotten = 已删除数据的管理员
seat = { $number } 号位
computer = 电脑 { $number }
chips = { $chips } 筹码
game-redten = 丹东红10
game-pinshi = 拼十
place = { $place ->
    [1] 大贡
    [2] 第二名
    [3] 第三名
   *[4] 最后
}
title = { $rank ->
   *[1] 穷光蛋
    [2] 流浪汉
    [3] 包身工
    [4] 打工
    [5] 贫苦百姓
    [6] 店伙计
    [7] 货郎
    [8] 小商贩
    [9] 行商
    [10] 暴发户
    [11] 大富商
    [12] 天才商人
    [13] 一代巨贾
    [14] 富可敌国
    [15] 富甲天下
    [16] 财神现世
}
action = { $do ->
   *[ready] 准备
    [reveal] 亮红10
    [play] 出 { $cards }
    [pass] 不出
    [bet] 下注 { $amount }
    [show] 开牌 { $cards }
}
permission = { $name ->
   *[view_channel] 查看频道
    [send_messages] 发送消息
    [send_messages_in_threads] 在子区内发送消息
}
database-unavailable = 目前无法保存，所以什么都没有改变。请稍后再试。
command-outdated = 现在无法执行这个命令，什么都没有改变。请重新加载 Discord 再试。
bug = 我这边出了问题。重试前请先用 `/牌桌 手牌` 或 `/筹码 余额` 确认一下。

## The table

pitch-redten = 四个人，暗中分成两边，先出完牌的一边赢。
pitch-pinshi = 二至六人。下注、拿五张牌，和庄家比大小。
lobby-note = 底分 { $base }
deal-note = 牌局 #{ $deal } · 底分 { $base }
deal-note-practice = 牌局 #{ $deal } · 练习局
level = { $level ->
    [easy] 简单
    [medium] 普通
   *[hard] 高手
}
presence = { $presence ->
   *[autoplay] 托管中
    [away] 暂离
    [left] 已离桌
}
played-for = { $presence ->
   *[autoplay] 电脑正在替你打。按 **我回来了** 即可接手。
    [away] 你连续两次超时，电脑正在替你打。按 **我回来了** 才能保住座位。
    [left] 你已离桌。电脑会替你打完，输赢照算。
}
you-left = 你已不在这张牌桌。
your-turn = **轮到你了**
waiting-for = 等待 { $names }
reminder = { $who } 轮到你了，<t:{ $deadline }:R>超时。
your-hand = 你的手牌：{ $cards }
dealt = 牌发好了。
needs-players = 还差 { $missing } 人，也可以按 **电脑补位开局**。
short = ⚠️ 还差 { $missing } 筹码：试试 `/筹码 救济金` 或 `/筹码 每日`
running-score = **{ $deals } 局累计**
practice-next = 有这些电脑在，下一局是练习局，不计筹码。
next-terms = 底分 { $base } · 入局需要 { $need } 筹码
next-commitment = 下一局的洗牌承诺（座位顺序如上）：`{ $commitment }`
commitment = 洗牌承诺 `{ $commitment }`
seed-and-salt = 种子 `{ $seed }` · 盐值 `{ $salt }`
new-title = 🎖️ { $name } 晋升为 **{ $title }**！
closing = 这局结束后就收桌。
closed = { $why ->
   *[asked] **已收桌。**
    [admin] **管理员已收桌。**
    [void] **管理员已收桌，本局作废。** 冻结的筹码已退回，不计输赢。
    [empty] **大家都离开了，已收桌。**
    [idle] **闲置太久，已收桌。**
    [lost] **频道已无法使用，已收桌。**
}
dms-closed = ✉️ 我无法私信 { $names }。请按 **我的手牌** 在这里玩。
text-only = 我在这里没有 **添加附件** 权限，所以这桌只用文字。管理员开放权限后就会有图片。
hint = 💡 提示：**{ $action }**
tip-lobby = 💡 人到齐就按 **发牌**；想马上玩就按 **电脑补位开局**。
tip-wait = 💡 先等一下。轮到你时这个面板会更新。

## Red Ten

side-red = 红方
side-black = 黑方
passed = 不出
cards-left = { $count } 张
red-tens-shown = 亮了 { $cards }
red-tens-played = 出过 { $cards }
redten-play = { $kind ->
   *[single] 单张{ $low }
    [red_ten] 红10
    [pair] 一对{ $low }
    [straight] { $low }到{ $high }的顺子
    [three_bomb] 三张{ $low }炸弹
    [four_bomb] 四张{ $low }炸弹
    [red_tens] 俩红10
}
redten-kind = { $kind ->
   *[single] 单张
    [pair] 对子
    [straight] { $length } 张顺子
    [three_bomb] 三张炸
    [four_bomb] 四张炸
    [red_tens] 俩红10
}（{ $count }）
redten-asking = 每个人都要按 **准备**；有红10的人也可以 **亮红10**。
redten-asking-again = 有人亮了红10。其他人再回答一次，对家可以跟着亮。
redten-to-beat = 要管：**{ $play }**，{ $name } 出的
redten-leads = { $name } 先出，任何牌型都可以。
redten-inherits = { $out } 出完了，由 { $name } 接风。
your-side = { $side ->
    [red] 你是 **红方**，对家拿着另一张红10。
   *[black] 你是 **黑方**，对手是拿到红10的人。
}
your-side-with = { $side ->
    [red] 你是 **红方**，和 { $names } 一伙。
   *[black] 你是 **黑方**，和 { $names } 一伙。
}
your-side-alone = 两张红10都是你的：你 **一打三**。
you-are-out = 你的牌出完了。
nothing-beats = 你没有管得上的牌。
passing-ahead = 这一轮你都会自动不出。
redten-winner = { $side ->
    [red] 红方胜
    [black] 黑方胜
   *[none] 和局
}
redten-sum = 红方每人：{ $stakes } × 底分 { $base } = { $gain }
redten-sum-revealed = 红方每人：{ $stakes } × 亮牌 { $factor } 倍 × 底分 { $base } = { $gain }
redten-standing = { $side ->
    [red] 红方
   *[black] 黑方
}，{ $place ->
   *[0] 没出完
    [1] 大贡
    [2] 第二名
    [3] 第三名
}
tip-ready = 💡 看看手牌，然后按 **准备**。
tip-reveal = 💡 没把握就按 **准备**。亮红10赢了得双倍，输了要扣四倍。
tip-lead = 💡 由你先出，选哪一手都行。通常先出小牌，也可以按 **提示**。
tip-follow = 💡 选一手更大的牌，或按 **不出**。变暗的牌现在不能出。
tip-pass = 💡 按 **不出**。这一轮再轮到你时还是可以出牌。

## Pin Shi

pinshi-banker = 庄家
pinshi-value = { $value ->
   *[0] 没十
    [1] 十丁
    [2] 十二
    [3] 十三
    [4] 十四
    [5] 十五
    [6] 十六
    [7] 十七
    [8] 十八
    [9] 十九
    [10] 双十
}
pinshi-special = { $kind ->
   *[straight_flush] 花顺
    [face_bomb] 花炸
    [flush] 同花
    [straight] 顺子
    [full_house] 葫芦
    [five_faces] 五花
    [four_faces] 四花
}
pinshi-special-hand = { $kind ->
   *[straight_flush] 同花的 23456 或 45678
    [face_bomb] 四张 J、Q 或 K 加一张花牌
    [flush] 五张同一花色
    [straight] 五张相连
    [full_house] 三条加一对
    [five_faces] 五张都是 J、Q、K
    [four_faces] 四张花牌加一张 10
}
pinshi-standing-banker = 庄家，{ $value }
pinshi-standing-won = { $value }，赢 { $bet } × { $times }
pinshi-standing-lost = { $value }，输 { $bet } × { $times }
you-bank = 你是庄家。闲家都下注后就发牌。
bet-range = 可下注 **{ $least }** 到 **{ $most }**。大家都下注后就发牌。
bank-moves = 调庄：愿意当庄的人里，筹码最多的上庄。
will-bank = 之后调庄时，你可能会上庄。
wont-bank = 下次调庄时你不会上庄，除非所有人都不想当庄。
jackpot = 大奖池：**{ $pool }**
jackpot-won = 🎰 { $name } 拿到{ $special }，赢得大奖 **{ $prize }**！
jackpot-prize = - **{ $special }**（{ $hand }）：{ $share } = { $prize }
jackpot-terms = 以上都必须同时是双十。奖金不论输赢照发。系统每局把真人下注额的 1% 加进奖池。
form-bet = 下注
form-bet-amount = 筹码
form-bet-range = { $least } 到 { $most }
form-bet-examples = 50、1,000、1.5万、最大
tip-bet = 💡 选一个下注额，没把握就选 **最小**。输赢最多是下注的三倍。
tip-show = 💡 按 **开牌** 我会帮你拼；也可以自己选三张凑成 10、20 或 30。

## Chips

balance = **{ $name }** · { $chips } 筹码 · { $title }
balance-held = 其中 { $held } 冻结到牌局结束。
title-next = 再 { $missing } 筹码晋升{ $title }
title-top = 已是最高称号
your-new-title = 🎖️ 你晋升为 **{ $title }**！
claimed-daily = 领到每日礼金 **{ $amount }**，现在有 { $balance } 筹码。
claimed-relief = 领到救济金 **{ $amount }**，现在有 { $balance } 筹码。
offer-relief = 你可以用 `/筹码 救济金` 领 { $amount }。
offer-daily = 你可以用 `/筹码 每日` 领每日礼金 { $amount }。
offer-none = 目前没有可领的筹码。可以请管理员调低底分。
top-all = **本服务器富豪榜**
top-week = **本周输赢**（周一 00:00 UTC 起）
top-empty = 还没有人上榜。
top-own = 你的名次：{ $line }
ranks = **称号** 与所需筹码
ranks-you = {" "}◀ **你**
history = **你的筹码明细**（由新到旧）
history-empty = 还没有记录。
cause = { $cause ->
   *[start] 起始筹码
    [daily] 每日礼金
    [relief] 救济金
    [admin] 由 { $admin } 调整
    [deal] { $deal }
    [prize] 大奖，{ $deal }
}
stats-game = ### { $game }
    { $deals } 局 · 赢 { $wins } 局 · 净筹码 { $net }
stats-redten = 大贡 { $first_out } 次 · 一打三获胜 { $lone_win } 次 · 亮红10 { $reveal } 次
stats-pinshi = 坐庄 { $banked } 局 · 大奖共 { $prizes }
stats-practice = 练习 { $deals } 局

## Finished deals

deals = **已结束的牌局**（由新到旧）
deals-empty = 还没有。
deal-name = #{ $deal } { $game }
deal-outcome = { $kind ->
   *[won] { $name } +{ $gain }
    [even] 和局
    [practice] 练习局
    [void] 作废
}
voided = 这局被管理员作废，筹码没有变动。
move-of = 第 { $move } / { $moves } 步
as-dealt = 刚发完的牌。
move-made = 第 { $move } 步，{ $name }：**{ $action }**
second-opinion = ◆ 最强的电脑会选：**{ $action }**
marked = ◆ 电脑有不同选择的步数：{ $moves }
shuffle-checks = ✅ **洗牌验证通过。** 我用种子和盐值重排了整副牌，结果正是这些手牌，种子也符合洗牌承诺；你可以和发牌前公布的承诺对比。这不能证明运行机器人的人没看过牌，或没有丢弃过某次开局。附件是牌局记录，可以自行验证。
shuffle-fails = ❌ **牌局 #{ $deal } 的记录验证失败。** 种子、盐值、手牌或出牌与当时不符。附件是目前存着的记录，请告知运行机器人的人。

## Admins

whole-server = 本服务器
stake = { $where } 的{ $game }：底分 **{ $amount }**，入座需要 **{ $need }** 筹码。
stake-locks-out = ⚠️ 新玩家只有 { $starting } 筹码，将无法入座。
from-next-deal = 从下一局开始生效。
more-channels = ……还有 { $count } 个频道。
settings = 起始筹码：**{ $starting_chips }**
    每日礼金：**{ $daily_gift }**
    每日救济次数：**{ $relief }**
    每步秒数：**{ $turn_seconds }**
    牌桌语言：**{ $language }**
    电脑玩家：**{ $computers }**
adjusted = { $name }：**{ $amount }** 筹码，现在有 { $balance }。
admin-in-deal = 你也在这局里，所以不能作废。这局结束后就收桌。

## Preferences and privacy

prefs = 语言：**{ $language }**
    私信手牌：**{ $dms }**
    四色牌：**{ $four_colour }**
prefs-dms-refused = 上次私信被 Discord 拒绝了。请先允许服务器成员私信你，再回来开启。
exported = 这是你在所有服务器的偏好、余额、筹码明细和已结束的牌局。
forget-warning = **这无法撤销。** 你在所有服务器的筹码会被收回，偏好和战绩会删除，过去的牌局会变成匿名。
    我会把一组单向代码连同最后的余额与领取记录保留 { $days } 天，以免有人借此重领起始筹码。
forgot = 你的数据已删除。

## Help

help = ## 牌桌 Paizhuo
    两款扑克游戏，用的是游戏筹码。在这里开一桌，朋友按 **入座**，或让电脑补位；之后按按钮就能玩。
    - `/红10 开桌`、`/拼十 开桌`：开一张牌桌
    - `/牌桌 手牌`：只有你看得到的手牌，也会私信给你
    - `/规则`：一分钟学会
    - `/筹码 每日`、`/筹码 救济金`：免费筹码
    - `/筹码 余额`、`/筹码 排行`、`/战绩`：称号与排名
    - `/牌局 列表`：回放牌局、验证洗牌
    - `/偏好`：语言、私信、四色牌
    - `/隐私`：导出或删除你的数据
    -# 筹码没有任何价值，不能购买、兑现或转让。
rules-redten = ## 丹东红10
    四个人，每人 13 张。拿到 **10♥** 或 **10♦** 的是红方，身份保密；其他人是黑方。目标是让自己这边先出完牌。
    - **出牌**：先出的人可以出单张、对子、顺子或炸弹。其他人轮流用同牌型、同张数且更大的牌管上，或者不出。炸弹能管单张、对子和顺子。
    - **接风**：没人管时，最后出牌的人再先出。他若已出完，由下家接风；两张红10都公开后则由对家接风。
    - **计分**：包办前两名，每人赢 2 倍底分；第一和第三名赢 1 倍；第一和最后算和。独拿两张红10就是一打三：大贡赢 9 倍，最后输 9 倍。
    - **亮红10**：开打前可以亮。两张都亮时，红方赢得双倍，输扣四倍。
    - 第一局由拿到 3♥ 的人先出，之后由上一局最先出完的大贡先出。
    -# 想打字出牌：`/红10 出牌` 后输入 `345`、`3到7`、`对K` 或 `红10`。
rules-pinshi = ## 拼十
    二至六人。一人坐庄，闲家先下注，然后每人拿五张牌。
    - **拼牌**：选三张凑成 10、20 或 30。A 算 1，J、Q、K 算 10。按 **开牌** 会自动帮你拼。
    - **大小**：看另外两张总和的个位数，从十丁到十九，0 是最大的双十。凑不出三张就是最小的没十。
    - **输赢**：只和庄家比。一样大时比最大的单张（K 最大、A 最小），再比 ♠ ♥ ♣ ♦。
    - **赔率**：看赢家的牌。十六以下 1 倍，十七到十九 2 倍，双十 3 倍。
    - **调庄**：庄家没十、输给双十、筹码不够或离桌时，由愿意当庄且筹码最多的人上庄。
    - **大奖池**：特殊牌型另有奖金（`/拼十 大奖池`），但和庄家比时只算一般的双十。

demo-members = 东家 南家 西家 北家
demo-welcome = ## 牌桌试玩
    这是真正的机器人，跑在模拟的 Discord 上。开一桌，再按 **电脑补位开局**。想一人分饰多角就切换 **Viewing as**；输入 `/` 可用命令。

## Controls

button-open = 开一桌{ $game }
button-join = 入座
button-leave = 离桌
button-start = 发牌
button-next = 下一局
button-fill = 电脑补位开局
button-computer = 加电脑
button-dismiss = 移除电脑
button-close = 收桌
button-repost = 显示牌桌
button-hand = 我的手牌
button-rules = 规则
button-rules-of = { $game }规则
button-replay = 回放
button-autoplay = 托管
button-back = 我回来了
button-ready = 准备
button-reveal = 亮红10
button-pass = 不出
button-ahead = 这轮都不出
button-ahead-off = 取消不出
button-hint = 提示
button-bet = { $size ->
   *[min] 最小
    [half] 一半
    [max] 上限
}
button-bet-typed = 输入…
button-show = 开牌
button-wont-bank = 我不想当庄
button-will-bank = 我愿意当庄
button-claim = { $cause ->
   *[daily] 每日礼金
    [relief] 救济金
} +{ $amount }
button-previous = 上一页
button-forward = 下一页
button-step = { $to ->
   *[first] 开头
    [back] 上一步
    [next] 下一步
    [last] 结尾
    [mark] 下个 ◆
}
button-dms-on = 开启私信
button-dms-off = 关闭私信
button-four-colours = 用四色牌
button-two-colours = 用双色牌
button-forget = 删除我的数据
select-level = 加一个指定难度的电脑…
select-play = 选一手牌…
select-kind = 更多出法：先选牌型…
select-cards = 或自己挑牌…
select-three = 或自己选三张凑成 10、20、30…
select-deal = 查看牌局…
select-language = 语言…

## Pictures

pic-free-seat = 空位
pic-to-beat = 要管
pic-asking = 有人要亮红10吗？
pic-leads = { $name } 先出
pic-thinking = 考虑中
pic-turn = 出牌中
pic-passed = 不出
pic-revealed = 已亮
pic-bet = 下注 { $bet }
pic-limit = 上限 { $limit }
pic-jackpot = 大奖池 { $pool }
pic-prize = { $special } · 大奖 +{ $prize }
pic-high = 最高 { $chips }
pic-low = 最低 { $chips }
pic-guide-plays = 牌型
pic-guide-singles = 单张
    3 最小，往上到 A、2、红10
pic-guide-pair = 对子
    管较小的对子
pic-guide-straight = 顺子
    3 到 A，三张以上相连
pic-guide-bomb = 炸弹
    三张或四张，能管以上牌型
pic-guide-tens = 俩红10
    最大，能管任何牌
pic-guide-split = 三张凑十，两张比点
pic-guide-none = 没有三张能凑成 10、20、30
alt-lobby = 已入座：{ $names }。空位 { $free } 个。
alt-redten-table = 红10牌桌。各座位剩余张数：{ $counts }。要管：{ $top }。
alt-redten-guide = 牌型示例：单张、对子、顺子、炸弹、俩红10。
alt-pinshi-guide = 四手牌各分成三张和两张：双十、十八、十四、没十。
alt-chart = { $first } 到 { $last } 的筹码走势，最低 { $low }，最高 { $high }。

## Refusals

no-deal-over = 那一局已经结束了。
no-other-game = 你这桌玩的是另一款游戏。
no-unreadable = 看不懂“{ $piece }”是什么牌。可以这样打：`345`、`3到7`、`对K`、`红桃10`。
no-cards = 请至少指定一张牌，例如 `3`、`对K` 或 `3到7`。
no-not-held = 你没有“{ $piece }”。
no-repeated = 你没有那么多张“{ $piece }”。
no-redten-still-asking = 等每个人都准备或亮牌后才开始出牌。
no-redten-asking-over = 已经开打，不能再准备或亮牌了。
no-redten-answered = 你已经回答过了。
no-redten-no-red-ten = 有红10才能亮。请按准备。
no-redten-not-your-turn = 还没轮到你。
no-redten-must-lead = 先出的人不能不出，出哪一手都行。
no-redten-not-a-play = { $cards } 不成牌型。可以出单张、对子、三或四张相同的牌，或 3 到 A 之间三张以上的顺子。
no-redten-too-weak = { $play }管不上{ $last }。
no-redten-wrong-kind = { $play }管不上{ $last }。要用同牌型、同张数且更大的牌，或更大的炸弹。
no-pinshi-banker-bets = 庄家不用下注。
no-pinshi-already-bet = 你已经下注了。
no-pinshi-not-an-amount = 这不是整数的筹码数。请下注 { $least } 到 { $most }，或输入 `最小`、`最大`。
no-pinshi-out-of-range = 下注额必须在 { $least } 到 { $most } 之间。
no-pinshi-still-betting = 大家都下注后才发牌。
no-pinshi-already-shown = 你已经开牌了。
no-pinshi-not-three = 要选刚好三张，你选了 { $count } 张。也可以不选，直接开牌。
no-pinshi-wrong-total = { $cards } 加起来是 { $total }，不是 10、20 或 30。请重选，或直接开牌。
no-table-gone = 那张牌桌已经收了。用 `/红10 开桌` 或 `/拼十 开桌` 再开一桌。
no-table-here = 这个频道还没有牌桌。
no-channel-taken = 这个频道已经有牌桌了。你可以入座，或到别的频道、子区开桌。
no-not-seated = 你不在这张牌桌上。请到牌桌的频道入座。
no-seated-here = 你已经在这张牌桌上了。
no-seated-elsewhere = 你正坐在另一张牌桌。请回那边玩，或先离桌。
no-table-full = { $seats } 个座位都坐满了。
no-too-poor = 入局需要 { $need } 筹码，你可用的有 { $chips }，还差 **{ $missing }**。
no-others-poor = { $name } 还差 { $missing } 筹码，可以领救济金、每日礼金，或让出座位。
no-too-few = 还差 { $missing } 人才能发牌。等朋友入座，或让电脑补位。
no-dealing = 牌局进行中，请等这局结束。
no-not-dealing = 现在没有牌局。按 **发牌** 或用 `/牌桌 发牌` 开始。
no-computers = 管理员已关闭本服务器的电脑玩家。
no-stale = 牌局已经往下走了，刚才那一按没有生效。
no-hint = 轮到你时才有提示。
no-server-only = 这要在服务器的频道里用，私信里不行。
no-not-admin = 这需要 **管理服务器** 权限。
no-permissions = 我在这里缺少这些权限，无法开桌：**{ $permissions }**。管理员可以在频道设置里开放。
no-files = 我在这里没有 **添加附件** 权限。请在私信里使用这个命令。
no-such-deal = 本服务器没有这个编号的已结束牌局。可用 `/牌局 列表` 查看。
no-not-a-person = 机器人没有筹码。
no-needs-amount = 给予或扣除时要填 `数量`。
no-out-of-bounds = { $amount } 超出范围，必须在 { $least } 到 { $most } 之间。什么都没有改变。
no-daily-off = 管理员已关闭本服务器的每日礼金。
no-daily-claimed = 今天的礼金领过了，<t:{ $when }:R>可以再领。
no-relief-off = 管理员已关闭本服务器的救济金。
no-relief-not-poor = 筹码少于 { $line } 才能领救济金，你有 { $balance }。
no-relief-spent = 今天的 { $claims } 次救济金领完了，<t:{ $when }:R>可以再领。
no-chips-held = 筹码正为牌局冻结中，请等这局结束。
no-takes-too-much = 最多只能扣 { $free } 筹码；另有 { $held } 为牌局冻结中。
no-gives-too-much = 这样余额会超过 { $most }。
no-forget-seated = 在牌桌上或牌局中不能删除数据。请先离桌，并等牌局结束。

## Commands

choice-easy = 简单（练习局）
choice-medium = 普通（练习局）
choice-hard = 高手
choice-all = 总榜
choice-week = 本周
choice-give = 给予
choice-take = 扣除
choice-reset = 重置
choice-allowed = 允许
choice-practice = 只限练习
choice-forbidden = 禁止
choice-en = English
choice-zh-TW = 繁體中文
choice-zh-CN = 简体中文
choice-opener = 跟随开桌的人
choice-auto = 跟随 Discord

cmd-redten = 红10
    .about = 丹东红10
cmd-redten-open = 开桌
    .about = 在这个频道开一桌红10
cmd-redten-ready = 准备
    .about = 不亮牌，准备开打
cmd-redten-reveal = 亮牌
    .about = 开打前亮出你的红10
cmd-redten-play = 出牌
    .about = 出一手牌
    .cards = 牌
    .cards-about = 选一手，或直接输入：345、3到7、对K、红10
cmd-redten-pass = 不出
    .about = 这次不出
cmd-redten-hint = 提示
    .about = 看看最强的电脑会怎么打
cmd-pinshi = 拼十
    .about = 拼十（斗牛、牛牛）
cmd-pinshi-open = 开桌
    .about = 在这个频道开一桌拼十
cmd-pinshi-bet = 下注
    .about = 下注和庄家比牌
    .amount = 数量
    .amount-about = 例如 50、1,000、1.5万、最小、最大
cmd-pinshi-show = 开牌
    .about = 摊开你的牌
    .cards = 牌
    .cards-about = 凑成 10、20 或 30 的三张；不填就自动拼
cmd-pinshi-bank = 当庄
    .about = 设置你想不想当庄
    .willing = 愿意
    .willing-about = 不想当庄就选 False
cmd-pinshi-jackpot = 大奖池
    .about = 大奖池与各项奖金
cmd-table = 牌桌
    .about = 这个频道的牌桌
cmd-table-join = 入座
    .about = 坐上牌桌
cmd-table-leave = 离桌
    .about = 离开牌桌；牌局中由电脑打完，输赢照算
cmd-table-computer = 电脑
    .about = 加一个电脑玩家
    .level = 难度
    .level-about = 用于红10，默认是高手
cmd-table-start = 发牌
    .about = 开始一局
cmd-table-hand = 手牌
    .about = 只有你看得到的手牌和按钮
cmd-table-repost = 重发
    .about = 把牌桌消息移到最下面
cmd-table-autoplay = 托管
    .about = 让电脑替你打这一局，或取消托管
cmd-table-close = 收桌
    .about = 收桌；进行中的牌局会先打完
cmd-chips = 筹码
    .about = 筹码与称号
cmd-chips-balance = 余额
    .about = 查看筹码和称号
    .member = 成员
    .member-about = 要看谁，默认是你自己
cmd-chips-daily = 每日
    .about = 领每日礼金
cmd-chips-relief = 救济金
    .about = 快输光时领救济金
cmd-chips-top = 排行
    .about = 排行榜
    .period = 期间
    .period-about = 总榜或本周输赢
cmd-chips-ranks = 称号
    .about = 十六级称号
cmd-chips-history = 明细
    .about = 你的筹码从哪来、到哪去
cmd-deal = 牌局
    .about = 已结束的牌局
cmd-deal-list = 列表
    .about = 本服务器已结束的牌局
cmd-deal-view = 回放
    .about = 回放一局并验证洗牌
    .id = 编号
    .id-about = 牌局编号
cmd-stats = 战绩
    .about = 玩家的战绩
    .member = 成员
    .member-about = 要看谁，默认是你自己
cmd-admin = 管理
    .about = 本服务器的设置
cmd-admin-stake = 底分
    .about = 设置游戏的底分
    .game = 游戏
    .game-about = 哪一款游戏
    .amount = 数量
    .amount-about = 1 到 10,000,000,000
    .channel = 频道
    .channel-about = 只用于这个频道，默认是整个服务器
cmd-admin-set = 修改
    .about = 修改本服务器的设置
    .starting_chips = 起始筹码
    .starting_chips-about = 新玩家的筹码：0 到 1,000,000,000,000
    .daily_gift = 每日礼金
    .daily_gift-about = 0（关闭）到 1,000,000,000,000
    .relief = 救济次数
    .relief-about = 每天可领几次：0（关闭）到 10
    .turn_seconds = 每步秒数
    .turn_seconds-about = 每一步的时限：10 到 600
    .language = 语言
    .language-about = 公开消息的语言
    .computers = 电脑玩家
    .computers-about = 电脑能不能入座、计不计筹码
cmd-admin-settings = 设置
    .about = 查看本服务器的设置
cmd-admin-chips = 筹码
    .about = 给予、扣除或重置成员的筹码
    .action = 动作
    .action-about = 重置会回到起始筹码
    .member = 成员
    .member-about = 谁的筹码
    .amount = 数量
    .amount-about = 给予或扣除多少：1 到 1,000,000,000,000
cmd-admin-close = 收桌
    .about = 立刻收桌，牌局作废并退回冻结的筹码
    .channel = 频道
    .channel-about = 牌桌所在的频道，默认是这里
cmd-help = 帮助
    .about = 怎么开始玩
cmd-rules = 规则
    .about = 一分钟看懂规则
    .game = 游戏
    .game-about = 哪一款游戏
cmd-prefs = 偏好
    .about = 你的语言、私信和牌面
    .language = 语言
    .language-about = 给你的私人消息用什么语言
    .dms = 私信
    .dms-about = 要不要私信手牌给你
    .four_colour = 四色牌
    .four_colour-about = 每种花色一个颜色
cmd-privacy = 隐私
    .about = 你的数据
cmd-privacy-export = 导出
    .about = 获取一份你的数据
cmd-privacy-forget = 删除
    .about = 删除你在所有服务器的数据和筹码
