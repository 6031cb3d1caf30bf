## Any table

house-stated = Rules: **{ $rules }**
house-traditional = traditional
house-suspended = Not used with computers: { $rules }
house-of-table = 🏠 This follows the table's house rules: { $rules }
house-of-server = 🏠 This follows the house rules that new tables here start with: { $rules }
you-must-accept-rules = { $varied ->
    [0] **The table is back to the traditional rules.**
   *[other] **The table has new house rules.**
} You are dealt in only if you accept them.
yet-to-accept-rules = { $varied ->
    [0] Yet to accept the traditional rules: { $names }
   *[other] Yet to accept the new rules: { $names }
}

## Pin Shi's choices

choice-richest = Richest banks
choice-turn = Bank in turn
choice-double_ten = Double Ten banks
choice-clubs = Clubs over diamonds
choice-diamonds = Diamonds over clubs
choice-banker = Banker wins ties
choice-standard = Standard pay
choice-gentle = Gentle pay
choice-crazy = Crazy pay
pinshi-rule-bank = { $choice ->
   *[richest] The richest banks, until they have No Ten or lose to a Double Ten.
    [turn] The bank passes to the next seat after each round.
    [double_ten] The bank stays until a Double Ten beats the banker and takes it.
}
pinshi-rule-ties = { $choice ->
    [banker] Equal values go to the banker, except in a round with a computer.
   *[other] Ties go to the highest card: { $suits }.
}
pinshi-rule-pay = Ten-9 pays ×{ $nine }, Double Ten ×{ $ten }, and the best hand ×{ $top }.

## The server's

cmd-admin-rules = rules
    .about = Pin Shi's house rules, which new tables start with
    .bank = bank
    .bank-about = Who banks in classic Pin Shi
    .ties = ties
    .ties-about = Who wins between equal values, in both modes
    .pay = pay
    .pay-about = The hands' multipliers in Grab the Bank
house-admin = ### Pin Shi's rules here
house-scope = New tables and solo games start with these. The bank's rule is for classic Pin Shi, and pay for Grab the Bank. Open tables keep their own rules, and tournaments the traditional ones.
