## Why a move is advised

why-judgement = 这是电脑的判断。
why-nothing-to-reveal = 你没有红10可以亮。
why-cannot-beat = 你没有别的选择。
why-reveal-risks = 亮了赢只有 2 倍，输却是 4 倍。
why-short-hand = 你的牌 { $count } 手就能出完。
why-both-tens = 你的俩红10比什么都大。
why-wins = 不管牌在谁手上，打对了就能赢。
why-never-worse = 不管牌在谁手上，都没有更好的打法。
why-best-overall = 算过所有可能的牌，这样整体最好。
why-all-alike = 大家都打对的话，怎么出结果都一样。
why-goes-out = 这样你就出完了。
why-out-scores-less = 算过所有可能的牌，现在出完得分较少。
why-stays-to-help = 先别出完，留着牌还能帮队友。
why-feeds = 队友只剩一张，出最小的单张送他走。
why-feeds-as-well = 队友只剩一张，出这张一样能送他走。
why-feed-scores-less = 算过所有可能的牌，现在送队友得分较少。
why-feed-too-high = 队友的最后一张压不过你任何一张。
why-feed-breaks = 现在送队友会拆掉 { $cards }。
why-feed-next = 这手没人压得过，下一手再送队友。
why-feed-later = 最小的牌先留着，之后再送队友。
why-sheds-first = 趁现在先走 { $count } 张，之后再送队友。
why-partner-winning = 这一轮目前是队友最大。
why-partner-to-come = 队友在后面，还有机会压。
why-saves-bomb = 要用炸弹才压得过，先留着。
why-saves-high = 要用大牌才压得过，先留着。
why-all-break = 要压就得拆牌。
why-all-dear = 要压就得用大牌或拆牌。
why-partner-at-risk = 就算你不压，队友也可能被对手压过。
why-denies-next = 下家只剩一张，所以{ $count ->
    [2] 出对子
   *[other] 不出单张
}。
why-blocks-next = 下家只剩一张，所以出最大的。
why-stops = 对手只剩 { $count } 张，别让他先出。
why-then-out = 这手没人压得过，下一手就出完。
why-one-more = 出了这手，只剩一手就出完。
why-unbeatable = 这手没人压得过，下一轮由你先出。
why-top-of-kind = 只有炸弹{ $count ->
    [2] 或俩红10
   *[other] { "" }
}压得过这手。
why-keeps-whole = 这样不用拆 { $cards }。
why-keeps-stronger = 把 { $cards } 留到后面用。
why-keeps-tens = 这样不用拆双红10。
why-plays-whole = { $cards } 一起出，不要拆开。
why-loose = 这张配不成对子或顺子，先出掉。
why-cheapest = 这是压得过的牌里最小的。
why-lowest = 最小的牌之后最难出，先出掉。
why-longest = 一次走 { $count } 张，没有更多的了。
why-fewest-plays = 这样剩下的手数最少：{ $count } 手。

## The review

review-mark = ◆ 这一步平均损失 **{ $cost } 倍底分**。建议：**{ $action }** · { $why }
review-found = ◆ { $whose ->
    [own] 你
   *[people] 玩家
}损失最大的是第 { $moves } 步
review-clean = ◆ 电脑没有找到{ $whose ->
    [own] 你
   *[people] 玩家
}有损失的一步。
