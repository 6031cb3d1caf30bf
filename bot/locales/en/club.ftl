## The club's channel

no-club-both = Either name the club's channel or clear it, not both.
