no-unreadable = { $play ->
    [single] “{ $piece }” is not a single. That is one card.
    [pair] “{ $piece }” is not a pair. That is two cards of one rank.
    [straight] “{ $piece }” is not a straight. That is three or more ranks in a row.
    [bomb] “{ $piece }” is not a bomb with your cards. That takes three or four of one rank, or both red tens.
   *[any] I can't read “{ $piece }” as cards. Try { $examples }.
}
no-cards = Say which cards, such as { $examples }.
no-not-held = You don't hold “{ $piece }”.
no-repeated = You asked for “{ $piece }” more times than you hold it.
