## Words that the pictures of every game share

# The units of large figures, from the smallest, and how many digits each adds to the one before.
pic-units = 万 亿 万亿 亿亿
pic-unit-digits = 4
pic-withdrew = 已退赛
