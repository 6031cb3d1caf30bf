# A table's panels and results: what is the same in every game.

your-turn = **Your turn**
waiting-for = Waiting for { $names }
waiting-until = ⏳ Time runs out <t:{ $deadline }:R>
your-hand = Your cards: { $cards }
last-deal = Last deal: you { $won }
own-result = ## You { $won }
own-balance = Your chips after it: { $chips }
own-practice = Practice: no chips moved.
own-even = ## You break even
new-title = { $name }: { $title }
