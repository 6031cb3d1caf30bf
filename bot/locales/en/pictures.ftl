## Words that the pictures of every game share

# The units of large figures, from the smallest, and how many digits each adds to the one before.
pic-units = K M B T Q
pic-unit-digits = 3
pic-withdrew = Withdrew
