## Accuracy

accuracy-own = 📈 { $over ->
    [day] 今天
   *[deal] 本局
}準確度 { $accuracy }
accuracy-overall = { $own } · 近期 { $overall }
stats-days-deals = 每日挑戰 { $deals } 局
stats-accuracy = 📈 準確度 **{ $accuracy }**，誤差約 { $margin }
stats-accuracy-about = 只看最近 { $deals } 局的打法，不看運氣。電腦：簡單 { $easy }、普通 { $medium }、高手 { $hard }。
stats-accuracy-soon = 📈 不靠提示打滿 { $needed } 局就會顯示準確度，目前 { $deals } 局。
stats-weakness = ◆ 損失最多的是 **{ $mistake ->
    [hid] 好牌沒亮
    [revealed] 不該亮卻亮了
    [lead] 先出時選錯牌
    [passed] 該壓卻不出
    [beat] 不該壓卻壓了
    [beat_partner] 壓了隊友
    [bomb] 炸彈用得太早
   *[cards] 壓牌時選錯牌
}**，每局約 { $cost } 倍底分
button-example = 看例子
pic-accuracy = 準確度 { $accuracy }
pic-level = { $level ->
    [easy] 簡單
    [medium] 普通
   *[hard] 高手
}
alt-accuracy = { $first } 到 { $last } 的準確度走勢，最低 { $low }，最高 { $high }。

## Seasons

cmd-seasons = 賽季
    .about = 本月領先者和歷屆冠軍
button-seasons = 賽季
button-accuracy-board = 準確度排行
season-now = ### { $month } 目前領先
season-past = ### 👑 { $month } 冠軍
season-nobody = 沒有人。
season-race = { $race ->
    [accuracy] 📈 準確度
    [chips] 💰 贏得籌碼
    [tournaments] 🏆 錦標賽奪冠
   *[points] 🥇 挑戰積分
}
season-leader = { $race }：**{ $names }**
season-terms = 每月有三項冠軍：每日挑戰（至少 { $needed } 局）準確度最高、打牌贏得籌碼最多、錦標賽奪冠最多。不發籌碼。
stats-crowns = 👑 賽季冠軍 { $count } 次
club-season = 👑 **本月領先**
news-season = ### 👑 { $month } 賽季冠軍
