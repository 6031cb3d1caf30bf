## Why a move is advised

why-judgement = 這是電腦的判斷。
why-nothing-to-reveal = 你沒有紅10可以亮。
why-cannot-beat = 你沒有別的選擇。
why-reveal-risks = 亮了贏只有 2 倍，輸卻是 4 倍。
why-short-hand = 你的牌 { $count } 手就能出完。
why-both-tens = 你的雙紅10比什麼都大。
why-wins = 不管牌在誰手上，打對了就能贏。
why-never-worse = 不管牌在誰手上，都沒有更好的打法。
why-best-overall = 算過所有可能的牌，這樣整體最好。
why-all-alike = 大家都打對的話，怎麼出結果都一樣。
why-goes-out = 這樣你就出完了。
why-out-scores-less = 算過所有可能的牌，現在出完得分較少。
why-stays-to-help = 先別出完，留著牌還能幫隊友。
why-feeds = 隊友只剩一張，出最小的單張送他走。
why-feeds-as-well = 隊友只剩一張，出這張一樣能送他走。
why-feed-scores-less = 算過所有可能的牌，現在送隊友得分較少。
why-feed-too-high = 隊友的最後一張壓不過你任何一張。
why-feed-breaks = 現在送隊友會拆掉 { $cards }。
why-feed-next = 這手沒人壓得過，下一手再送隊友。
why-feed-later = 最小的牌先留著，之後再送隊友。
why-sheds-first = 趁現在先走 { $count } 張，之後再送隊友。
why-partner-winning = 這一輪目前是隊友最大。
why-partner-to-come = 隊友在後面，還有機會壓。
why-saves-bomb = 要用炸彈才壓得過，先留著。
why-saves-high = 要用大牌才壓得過，先留著。
why-all-break = 要壓就得拆牌。
why-all-dear = 要壓就得用大牌或拆牌。
why-partner-at-risk = 就算你不壓，隊友也可能被對手壓過。
why-denies-next = 下家只剩一張，所以{ $count ->
    [2] 出對子
   *[other] 不出單張
}。
why-blocks-next = 下家只剩一張，所以出最大的。
why-stops = 對手只剩 { $count } 張，別讓他先出。
why-then-out = 這手沒人壓得過，下一手就出完。
why-one-more = 出了這手，只剩一手就出完。
why-unbeatable = 這手沒人壓得過，下一輪由你先出。
why-top-of-kind = 只有炸彈{ $count ->
    [2] 或雙紅10
   *[other] { "" }
}壓得過這手。
why-keeps-whole = 這樣不用拆 { $cards }。
why-keeps-stronger = 把 { $cards } 留到後面用。
why-keeps-tens = 這樣不用拆雙紅10。
why-plays-whole = { $cards } 一起出，不要拆開。
why-loose = 這張配不成對子或順子，先出掉。
why-cheapest = 這是壓得過的牌裡最小的。
why-lowest = 最小的牌之後最難出，先出掉。
why-longest = 一次走 { $count } 張，沒有更多的了。
why-fewest-plays = 這樣剩下的手數最少：{ $count } 手。

## The review

review-mark = ◆ 這一步平均損失 **{ $cost } 倍底分**。建議：**{ $action }** · { $why }
review-found = ◆ { $whose ->
    [own] 你
   *[people] 玩家
}損失最大的是第 { $moves } 步
review-clean = ◆ 電腦沒有找到{ $whose ->
    [own] 你
   *[people] 玩家
}有損失的一步。
