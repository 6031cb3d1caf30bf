## Words that the pictures of every game share

# The units of large figures, from the smallest, and how many digits each adds to the one before.
pic-units = 萬 億 兆 京
pic-unit-digits = 4
pic-withdrew = 已退賽
