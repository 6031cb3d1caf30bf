# A table's panels and results: what is the same in every game.

your-turn = **Your turn**
waiting-for = Waiting for { $names }
waiting-until = ⏳ Time runs out <t:{ $deadline }:R>
your-hand = Your cards: { $cards }
last-deal = Last deal: you { $won }
own-result = { $verdict ->
    [win] You won { $won } 🏆
    [loss] You lost { $won } 💸
   *[draw] You break even 🤝
}
own-balance = Your chips after this deal: { $chips }
own-practice = Practice: no chips moved.
new-title = { $name }: { $title }
shuffle-checks-briefly = ✅ The shuffle checks: `{ $seal }`
pic-verdict = { $verdict ->
    [win] ★  YOU WIN  ★
    [loss] YOU LOSE
   *[draw] DRAW
}
