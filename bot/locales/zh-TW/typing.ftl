no-unreadable = { $play ->
    [single] 「{ $piece }」不是單張：單張只能有一張牌。
    [pair] 「{ $piece }」不是對子：對子是兩張同點數的牌。
    [straight] 「{ $piece }」不是順子：順子要三張以上、點數相連。
    [bomb] 「{ $piece }」湊不成炸彈：炸彈要三張或四張同點數的牌，或是雙紅10。
   *[any] 看不懂「{ $piece }」是什麼牌。可以這樣打：{ $examples }。
}
no-cards = 請指定要用哪些牌，例如 { $examples }。
no-not-held = 你沒有「{ $piece }」。
no-repeated = 你沒有那麼多張「{ $piece }」。
