## Every game

button-learn = 教程
button-learn-game = 学{ $game }
button-go-on = 继续
button-try-again = 再试一次
button-start-again = 从头开始
lesson-heading = { $part } · { $step }/{ $steps }
lesson-note = 教程
lesson-dealt-in = ⏳ **你的牌桌已经发牌了。**
lesson-if = **如果你{ $move }：**
lesson-no-move = 这一步不用出牌，请按 **继续**。

## Red Ten

cmd-redten-learn = 教程
    .about = 边玩边学，五分钟学会红10
button-practise = 来一局练习
lesson-part-plays = 教程：牌型和大小
lesson-part-sides = 教程：谁是队友
lesson-part-score = 教程：计分
lesson-straight = 目标是把手上的牌出完。你先出，**出你的顺子**：{ $shortest } 张以上相连的牌。
lesson-pass = 同牌型、同张数而且更大的牌才压得过，你的顺子就这样被压了。你没有更大的顺子，按 **要不起**。
lesson-pair = 其他人都不出，最后出牌的人就赢得这一轮，接着出什么都可以。**用你的对子压过这一对。**
lesson-order = 出完了，换一手牌。牌由小到大是：
    { $order }
    用 **{ $play }** 压过{ $top }；只有这个点数不能连进顺子。
lesson-lead-low = 你赢了这一轮，由你先出。**出最小的牌**，把大牌留着抢回出牌权。
lesson-red-ten = 红10（{ $heart }、{ $diamond }）是最大的单张，黑10只是普通的牌。**出你的红10。**
lesson-bomb = 换一手牌。三张相同的牌是炸弹，能压任何单张、对子和顺子：**出你的炸弹**。
lesson-both-tens = 四张炸比任何三张炸都大。但 **双红10** 能压一切：出吧。
lesson-go-out = 没人压得过，由你先出。**出最后一张牌**，你就出完了。
lesson-alone = 独拿两张红10就是一打三，最先出完赢了 **{ $hidden }**。不过多数时候，你会有一位队友。
lesson-sides = 换一手牌：拿到红10的是红方（就像你），其他人是黑方，身份都保密。**出最小的牌**，留意谁出 { $diamond }。
lesson-partner = { $partner } 出了另一张红10，它就是你的队友。一样大的牌压不过，按 **要不起**。
lesson-spare-partner = 换一手牌：另外两家出过红10，所以你和 { $partner } 是黑方。这一轮队友最大，别压队友，按 **不出**。
lesson-partner-out = 队友出完了，但要一整边的人都出完，这局才结束。按 **要不起**，看看接下来谁先出。
lesson-inherit = 两张红10都公开后，出完的人由队友接风；还没公开则由下家接风。**把牌一次出完吧！**
lesson-side-out = 你们这边包办前两名，每人赢 **{ $hidden }**，多亏你没有压队友。
lesson-rush = 换一手牌，队友还是 { $partner }。**出对子**抢第一，看看能赢多少。
lesson-draw = 一分也没赢：你是第一，队友却是最后，**一头一尾算和局**。
lesson-feed = 同一手牌再来一次。下家是队友，只剩一张牌，**出单张**送它走。
lesson-places = 队友先走，你接风跟着出完。包办前两名每人赢 **{ $top_two }**，第一和第三名赢 **{ $first_third }**，由对方付。
lesson-keep-hidden = 开打前可以亮红10，队友已经亮了；两张都亮，红方赢了 ×{ $win }，输了却要 ×{ $loss }。你的牌很弱，按 **不亮**。
lesson-kept-hidden = 这手牌打完输了 **{ $hidden }**。要是亮了，就得输 **{ $revealed }**。
lesson-reveal = 这次你有炸弹，又没有小牌，值得冒险：按 **亮红10**。
lesson-revealed = 赢了 **{ $revealed }**，不亮只有 { $hidden }，你学会红10了！🎓 正式牌局每人 { $hand } 张，拿不定主意就按 **提示**。
lesson-trick = { $how ->
    [you] 你用{ $play }赢得这一轮。
    [ahead] 这时桌上最大的是 { $name } 的{ $play }。
   *[won] { $name } 用{ $play }赢得这一轮。
}
lesson-ends = { $how ->
    [worse] 打到最后，你最多是 **{ $gain }**，本来可以是 { $taught }。
    [better] 打到最后可以是 **{ $gain }**，好眼力！不过先看看另一种出法。
   *[same] 这次打到最后一样可以是 { $gain }，不过请试试教程要的出法。
}

## Pin Shi

cmd-pinshi-learn = 教程
    .about = 边玩边学，三局学会拼十（牛牛）
button-play-classic = 玩拼十
button-play-bid = 玩明牌抢庄
lesson-part-hands = 教程：凑十
lesson-part-bank = 教程：坐庄
lesson-part-grab = 教程：明牌抢庄
lesson-bet = 你只和庄家比大小，而且要先下注才拿牌。先下 **最小** 的注。
lesson-three = 在菜单里 **挑三张牌**，凑成十的倍数，或按 **开牌** 自动挑。A 算 { $ace }，J、Q、K 算 { $face }。
lesson-multipliers = 另外两张相加看个位数：{ $rest } 是 **{ $value }**，大的一方赢得赌注。{ $low }到{ $high }赢 ×{ $double }，刚好整十是最大的双十（牛牛），赢 ×{ $triple }。
lesson-bank = 现在你筹码最多，由你坐庄：不用下注，但要和每一家比。按 **开牌**，凑得出十就会自动帮你拼。
lesson-bank-moves = 凑不出十就是最小的没十；一样大时比最大的单张，再比花色：{ $suits }。庄家没十或输给双十，就改由愿意当庄且筹码最多的人坐庄。
lesson-bid = 这个玩法先看四张牌，抢的倍数最高的人坐庄。你已经有三张凑成十，**抢 { $bid } 倍**。
lesson-bid-bet = { $banker } 抢的倍数和你一样，抽签当了庄，所以你要下注。你的牌好，**下 { $bet } 倍**，不过最多可能输 { $risk }。
lesson-fifth = 第五张牌决定你的大小。按 **翻牌**。
lesson-product = { $product }，这种玩法的倍数不一样。两种玩法你都学会了，正式牌局会输赢筹码！🎓
lesson-outbid = { $banker } 抢得比你高，由它坐庄，你没有机会。
lesson-other-bet = 最多可能输 { $risk }。这次的结果会是 **{ $gain }**，而不是 { $taught }。
