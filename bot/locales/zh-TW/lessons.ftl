## Every game

button-learn = 教學
button-learn-game = 學{ $game }
button-go-on = 繼續
button-try-again = 再試一次
button-start-again = 從頭開始
lesson-heading = { $part } · { $step }/{ $steps }
lesson-note = 教學
lesson-dealt-in = ⏳ **你的牌桌已經發牌了。**
lesson-if = **如果你{ $move }：**
lesson-no-move = 這一步不用出牌，請按 **繼續**。

## Red Ten

cmd-redten-learn = 教學
    .about = 邊玩邊學，五分鐘學會紅10
button-practise = 來一局練習
lesson-part-plays = 教學：牌型和大小
lesson-part-sides = 教學：誰是隊友
lesson-part-score = 教學：計分
lesson-straight = 目標是把手上的牌出完。你先出，**出你的順子**：{ $shortest } 張以上相連的牌。
lesson-pass = 同牌型、同張數而且更大的牌才壓得過，你的順子就這樣被壓了。你沒有更大的順子，按 **壓不過**。
lesson-pair = 其他人都不出，最後出牌的人就贏得這一輪，接著出什麼都可以。**用你的對子壓過這一對。**
lesson-order = 出完了，換一手牌。牌由小到大是：
    { $order }
    用 **{ $play }** 壓過{ $top }；只有這個點數不能連進順子。
lesson-lead-low = 你贏了這一輪，由你先出。**出最小的牌**，把大牌留著搶回出牌權。
lesson-red-ten = 紅10（{ $heart }、{ $diamond }）是最大的單張，黑10只是普通的牌。**出你的紅10。**
lesson-bomb = 換一手牌。三張相同的牌是炸彈，能壓任何單張、對子和順子：**出你的炸彈**。
lesson-both-tens = 四張炸比任何三張炸都大。但 **雙紅10** 能壓一切：出吧。
lesson-go-out = 沒人壓得過，由你先出。**出最後一張牌**，你就出完了。
lesson-alone = 獨拿兩張紅10就是一打三，最先出完贏了 **{ $hidden }**。不過多數時候，你會有一位隊友。
lesson-sides = 換一手牌：拿到紅10的是紅方（就像你），其他人是黑方，身分都保密。**出最小的牌**，留意誰出 { $diamond }。
lesson-partner = { $partner } 出了另一張紅10，它就是你的隊友。一樣大的牌壓不過，按 **壓不過**。
lesson-spare-partner = 換一手牌：另外兩家出過紅10，所以你和 { $partner } 是黑方。這一輪隊友最大，別壓隊友，按 **不出**。
lesson-partner-out = 隊友出完了，但要一整邊的人都出完，這局才結束。按 **壓不過**，看看接下來誰先出。
lesson-inherit = 兩張紅10都公開後，出完的人由隊友接風；還沒公開則由下家接風。**把牌一次出完吧！**
lesson-side-out = 你們這邊包辦前兩名，每人贏 **{ $hidden }**，多虧你沒有壓隊友。
lesson-rush = 換一手牌，隊友還是 { $partner }。**出對子**搶第一，看看能贏多少。
lesson-draw = 一分也沒贏：你是第一，隊友卻是最後，**一頭一尾算和局**。
lesson-feed = 同一手牌再來一次。下家是隊友，只剩一張牌，**出單張**送它走。
lesson-places = 隊友先走，你接風跟著出完。包辦前兩名每人贏 **{ $top_two }**，第一和第三名贏 **{ $first_third }**，由對方付。
lesson-keep-hidden = 開打前可以亮紅10，隊友已經亮了；兩張都亮，紅方贏了 ×{ $win }，輸了卻要 ×{ $loss }。你的牌很弱，按 **不亮**。
lesson-kept-hidden = 這手牌打完輸了 **{ $hidden }**。要是亮了，就得輸 **{ $revealed }**。
lesson-reveal = 這次你有炸彈，又沒有小牌，值得冒險：按 **亮紅10**。
lesson-revealed = 贏了 **{ $revealed }**，不亮只有 { $hidden }，你學會紅10了！🎓 正式牌局每人 { $hand } 張，拿不定主意就按 **提示**。
lesson-trick = { $how ->
    [you] 你用{ $play }贏得這一輪。
    [ahead] 這時桌上最大的是 { $name } 的{ $play }。
   *[won] { $name } 用{ $play }贏得這一輪。
}
lesson-ends = { $how ->
    [worse] 打到最後，你最多是 **{ $gain }**，本來可以是 { $taught }。
    [better] 打到最後可以是 **{ $gain }**，好眼力！不過先看看另一種出法。
   *[same] 這次打到最後一樣可以是 { $gain }，不過請試試教學要的出法。
}

## Pin Shi

cmd-pinshi-learn = 教學
    .about = 邊玩邊學，三局學會拼十（牛牛）
button-play-classic = 玩拼十
button-play-bid = 玩明牌搶莊
lesson-part-hands = 教學：湊十
lesson-part-bank = 教學：坐莊
lesson-part-grab = 教學：明牌搶莊
lesson-bet = 你只和莊家比大小，而且要先下注才拿牌。先下 **最小** 的注。
lesson-three = 在選單裡 **挑三張牌**，湊成十的倍數，或按 **開牌** 自動挑。A 算 { $ace }，J、Q、K 算 { $face }。
lesson-multipliers = 另外兩張相加看個位數：{ $rest } 是 **{ $value }**，大的一方贏得賭注。{ $low }到{ $high }贏 ×{ $double }，剛好整十是最大的雙十（牛牛），贏 ×{ $triple }。
lesson-bank = 現在你籌碼最多，由你坐莊：不用下注，但要和每一家比。按 **開牌**，湊得出十就會自動幫你拼。
lesson-bank-moves = 湊不出十就是最小的沒十；一樣大時比最大的單張，再比花色：{ $suits }。莊家沒十或輸給雙十，就改由願意當莊且籌碼最多的人坐莊。
lesson-bid = 這個玩法先看四張牌，搶的倍數最高的人坐莊。你已經有三張湊成十，**搶 { $bid } 倍**。
lesson-bid-bet = { $banker } 搶的倍數和你一樣，抽籤當了莊，所以你要下注。你的牌好，**下 { $bet } 倍**，不過最多可能輸 { $risk }。
lesson-fifth = 第五張牌決定你的大小。按 **翻牌**。
lesson-product = { $product }，這種玩法的倍數不一樣。兩種玩法你都學會了，正式牌局會輸贏籌碼！🎓
lesson-outbid = { $banker } 搶得比你高，由它坐莊，你沒有機會。
lesson-other-bet = 最多可能輸 { $risk }。這次的結果會是 **{ $gain }**，而不是 { $taught }。
