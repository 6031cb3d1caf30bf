## The club's channel

no-club-both = 不能同時指定和清除俱樂部頻道。
