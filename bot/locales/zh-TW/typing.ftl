no-unreadable = 看不懂「{ $piece }」是什麼牌。可以這樣打：{ $examples }。
no-cards = 請指定要用哪些牌，例如 { $examples }。
no-not-held = 你沒有「{ $piece }」。
no-repeated = 你沒有那麼多張「{ $piece }」。
