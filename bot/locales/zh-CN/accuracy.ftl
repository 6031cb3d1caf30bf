## Accuracy

accuracy-own = 📈 { $over ->
    [day] 今天
   *[deal] 本局
}准确度 { $accuracy }
accuracy-overall = { $own } · 近期 { $overall }
stats-days-deals = 每日挑战 { $deals } 局
stats-accuracy = 📈 准确度 **{ $accuracy }**，误差约 { $margin }
stats-accuracy-about = 只看最近 { $deals } 局的打法，不看运气。电脑：简单 { $easy }、普通 { $medium }、高手 { $hard }。
stats-accuracy-soon = 📈 不靠提示打满 { $needed } 局就会显示准确度，目前 { $deals } 局。
stats-weakness = ◆ 损失最多的是 **{ $mistake ->
    [hid] 好牌没亮
    [revealed] 不该亮却亮了
    [lead] 先出时选错牌
    [passed] 该压却不出
    [beat] 不该压却压了
    [beat_partner] 压了队友
    [bomb] 炸弹用得太早
   *[cards] 压牌时选错牌
}**，每局约 { $cost } 倍底分
button-example = 看例子
pic-accuracy = 准确度 { $accuracy }
pic-level = { $level ->
    [easy] 简单
    [medium] 普通
   *[hard] 高手
}
alt-accuracy = { $first } 到 { $last } 的准确度走势，最低 { $low }，最高 { $high }。

## Seasons

cmd-seasons = 赛季
    .about = 本月领先者和历届冠军
button-seasons = 赛季
button-accuracy-board = 准确度排行
season-now = ### { $month } 目前领先
season-past = ### 👑 { $month } 冠军
season-nobody = 没有人。
season-race = { $race ->
    [accuracy] 📈 准确度
    [chips] 💰 赢得筹码
    [tournaments] 🏆 锦标赛夺冠
   *[points] 🥇 挑战积分
}
season-leader = { $race }：**{ $names }**
season-terms = 每月有三项冠军：每日挑战（至少 { $needed } 局）准确度最高、打牌赢得筹码最多、锦标赛夺冠最多。不发筹码。
stats-crowns = 👑 赛季冠军 { $count } 次
club-season = 👑 **本月领先**
news-season = ### 👑 { $month } 赛季冠军
