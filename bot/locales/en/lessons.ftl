## Every game

button-learn = Learn
button-learn-game = Learn { $game }
button-go-on = Go on
button-try-again = Try again
button-start-again = Start again
lesson-heading = { $part } · { $step }/{ $steps }
lesson-note = Lesson
lesson-dealt-in = ⏳ **Your table has dealt you in.**
lesson-if = **If you { $move }:**
lesson-no-move = This step has no move. Press **Go on**.

## Red Ten

cmd-redten-learn = learn
    .about = Learn Red Ten by playing, in five minutes
button-practise = Play a practice game
lesson-part-plays = Lesson: the plays
lesson-part-sides = Lesson: hidden sides
lesson-part-score = Lesson: scoring
lesson-straight = The aim is to get rid of your cards. You start, so **play your straight**: { $shortest } or more ranks in a row.
lesson-pass = A play is beaten by a higher one of the same kind and length, as yours just was. You have no higher straight, so **pass**.
lesson-pair = When all the others pass, the last to play wins the *trick*, and *leads* anything to start the next. **Beat this pair** with yours.
lesson-order = That was all your cards, so here are more, which rank from low to high:
    { $order }
    Beat { $top } with **{ $play }**, the one rank that never joins a straight.
lesson-lead-low = You won the trick, so you lead. **Play your lowest card**, and keep the high ones to win the lead back.
lesson-red-ten = A red ten, { $heart } or { $diamond }, is the highest single of all; black tens are ordinary. **Play your red ten.**
lesson-bomb = New cards. Three of a kind is a *bomb*, which beats any single, pair or straight: **play your bomb**.
lesson-both-tens = Four of a kind is a bigger bomb still. But **both red tens** together beat everything: play them.
lesson-go-out = Nothing beats that, so you lead. **Play your last card** to *go out*.
lesson-alone = With both red tens you were alone against three, and going out first won **{ $hidden }**. Usually you have a partner.
lesson-sides = New cards: whoever is dealt a red ten is secretly Red, like you, and the rest are Black. **Play your lowest card**, and watch for the { $diamond }.
lesson-partner = { $partner } played the other red ten, so you have found your partner. Equal cards don't beat each other: **pass**.
lesson-spare-partner = New cards: two others have played the red tens, so you are Black with { $partner }. Your partner is winning this trick, so **pass**.
lesson-partner-out = Your partner led its last cards and is out, but a deal ends only when a *whole side* is out. **Pass**, and see who leads.
lesson-inherit = You lead in your partner's place, which is called *catching the wind* (接風); while a red ten is hidden, the next player would. **Go out!**
lesson-side-out = Your whole side is out, first and second. You each win **{ $hidden }**, because you let your partner keep the trick.
lesson-rush = New cards, and { $partner } is your partner again. **Play your pair** to go out first, and see what that is worth.
lesson-draw = Nothing: you were first but your partner was left last, and **first and last is a draw**.
lesson-feed = The same cards again. Your partner is next and has one card left, so **lead a single** that it can beat.
lesson-places = Your partner went out, and the lead passed to you. First and second wins **{ $top_two }** each, first and third **{ $first_third }**, and the other side pays.
lesson-keep-hidden = Before play you may *reveal* a red ten, as your partner has: if both do, Red wins ×{ $win } but loses ×{ $loss }. Your cards are weak, so **keep hidden**.
lesson-kept-hidden = Played out, those cards lose **{ $hidden }**. Had you revealed, they would have lost **{ $revealed }**.
lesson-reveal = This time you have a bomb and nothing low. That is worth the risk: **reveal**.
lesson-revealed = You win **{ $revealed }** instead of { $hidden }, and you know Red Ten! 🎓 A real deal has { $hand } cards each, and **Hint** is there if you are stuck.
lesson-trick = { $how ->
    [you] You win the trick with { $play }.
    [ahead] { $name } is then winning the trick, with { $play }.
   *[won] { $name } wins the trick with { $play }.
}
lesson-ends = { $how ->
    [worse] At best you then score **{ $gain }**, instead of { $taught }.
    [better] You can then score **{ $gain }**: well spotted! First see what the other move does.
   *[same] Here that can still score { $gain }, but try the move asked for.
}

## Pin Shi

cmd-pinshi-learn = learn
    .about = Learn Pin Shi by playing three rounds
button-play-classic = Play Pin Shi
button-play-bid = Play Grab the Bank
lesson-part-hands = Lesson: making ten
lesson-part-bank = Lesson: the bank
lesson-part-grab = Lesson: Grab the Bank
lesson-bet = You play against the banker alone, and bet before you see any cards. Make the **smallest** bet.
lesson-three = In the menu, **pick three cards** that total a multiple of ten, or let **Show** find them. A counts { $ace }, and J, Q and K count { $face }.
lesson-multipliers = Add the other two and keep the last digit: { $rest } make **{ $value }**, and the higher hand wins the bet. { $low } to { $high } win ×{ $double }, and a round ten, Double Ten, ×{ $triple }.
lesson-bank = Now you are the richest, so you bank: you don't bet, but face everyone's bets. Press **Show**, which finds the three for you, if there are any.
lesson-bank-moves = With no such three you have No Ten, the worst hand; ties go to the highest card, then its suit: { $suits }. A banker with No Ten, or beaten by Double Ten, hands the bank to the richest willing player.
lesson-bid = In this mode you see four cards first, and the highest bid banks. Three of yours make ten already, so **bid ×{ $bid }**.
lesson-bid-bet = { $banker } bid as much, and won the bank by lot, so you bet. Your cards are good: **bet ×{ $bet }**, though it could lose { $risk }.
lesson-fifth = The fifth card decides your value. **Turn** it.
lesson-product = { $product }: this mode has its own multipliers. You know both modes now, and real games are for chips! 🎓
lesson-outbid = { $banker } bids more and banks, so your good cards have no chance of the bank.
lesson-other-bet = You could lose up to { $risk }. This time you would get **{ $gain }**, instead of { $taught }.
