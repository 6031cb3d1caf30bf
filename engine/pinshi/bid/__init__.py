"""Grab the Bank (明牌搶莊): the mode of Pin Shi in which four cards are seen before bidding."""
