no-unreadable = 看不懂“{ $piece }”是什么牌。可以这样打：{ $examples }。
no-cards = 请指定要用哪些牌，例如 { $examples }。
no-not-held = 你没有“{ $piece }”。
no-repeated = 你没有那么多张“{ $piece }”。
