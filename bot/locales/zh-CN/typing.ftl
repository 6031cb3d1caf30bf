no-unreadable = { $play ->
    [single] “{ $piece }”不是单张：单张只能有一张牌。
    [pair] “{ $piece }”不是对子：对子是两张同点数的牌。
    [straight] “{ $piece }”不是顺子：顺子要三张以上、点数相连。
    [bomb] “{ $piece }”凑不成炸弹：炸弹要三张或四张同点数的牌，或是双红10。
   *[any] 看不懂“{ $piece }”是什么牌。可以这样打：{ $examples }。
}
no-cards = 请指定要用哪些牌，例如 { $examples }。
no-not-held = 你没有“{ $piece }”。
no-repeated = 你没有那么多张“{ $piece }”。
