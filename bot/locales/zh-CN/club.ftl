## The club's channel

no-club-both = 不能同时指定和清除俱乐部频道。
