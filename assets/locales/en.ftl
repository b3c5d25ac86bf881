# Messages are in Discord's markdown, except labels, captions and alt text.

## Commands. Discord allows a description 100 characters.

command-samurai = Play the board game Samurai, a move at a time
command-challenge = Challenge someone, or anyone, to a game
command-move = Make your move
command-board = Look at a game, as a picture or as text
command-games = List your games, those waiting for you first
command-resign = Give up a game (asks first)
command-leaderboard = See this server's wins, losses and draws
command-rules = Read how to play
command-help = List the commands
option-opponent = Who to play. Leave it out to let anyone accept
option-colour = Your colour. Red moves first; random unless you choose
option-colour-red = red
option-colour-black = black
option-colour-random = random
option-announcement = Such as "2 dragon" or "c1-c3"
option-game = Which game, if it is not the one in this thread
option-text = Describe the board in words, for screen readers

## Buttons and menus

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-move = Move
button-rematch = Rematch
button-confirm = Confirm
button-back = Back
button-cancel = Cancel
button-resign = Resign
button-text = As text
button-picture = As a picture
button-previous = Previous
button-next = Next
pick-move = Choose a move
pick-samurai = Choose a samurai
pick-destination = Choose where it goes
pick-to-play = Choose the move to play
pick-game = Choose a game
pick-board = Open a board
page = Page { $page } of { $pages }

## The game's words

red = Red
black = Black
both = both
neither = neither
dragon = dragon
bird = bird
sun = sun
sword = sword
blank = blank
shiro = SHIRO
anzen = ANZEN
reach-across = { $least } to { $most } squares, starting across a { $symbol }
reach-anywhere = { $least } to { $most } squares, in any direction
order = Move { $reach }.

## Challenges

challenge-named = { $opponent }, { $challenger } challenges you to a game of **Samurai**.
challenge-anyone = { $challenger } is looking for a game of **Samurai**. Anyone may accept.
challenge-rematch = { $opponent }, { $challenger } offers you a **rematch**.
challenge-by-lot = Colours are drawn by lot.
challenge-as-red = { $challenger } plays Red and moves first.
challenge-as-black = { $challenger } plays Black, so you move first.
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-withdrawn = { $challenger } withdrew a challenge.
challenge-self = You can't challenge yourself. Name someone else, or leave `opponent` out to let anyone accept.
challenge-bot = Bots can't accept a challenge. Name a person, or leave `opponent` out to let anyone accept.
challenge-outsider = That person isn't on this server, so they wouldn't see your challenge.
challenge-own = This is your own challenge. Press Withdraw to take it back.
challenge-not-yours = This challenge is for { $opponent }. Make your own with `/samurai challenge`.
challenge-taken = This challenge has already been accepted.
challenge-closed = This challenge is no longer open.
withdraw-not-yours = Only { $challenger } can withdraw this challenge.
rematch-waiting = You have already offered a rematch.
rematch-started = That rematch has already begun.
rematch-agreed = You both want a rematch, so it begins.
missing-permissions = I can't run a game in this channel without these permissions: **{ $permissions }**. Ask a moderator, or try another channel.
no-thread = The game will be played in this channel. For a thread of its own I need: { $permissions }.
permission-view = View Channel
permission-send = Send Messages
permission-attach = Attach Files
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads

## A game's posts

game-name = Game { $game }
game-title = **Game { $game }** · { $red } against { $black }
thread-name = Samurai { $game } · { $red } vs { $black }
played = { $player } played **{ $played }**.
your-turn = { $player }, your turn. **{ $order }**
rights = Game { $game }, move { $number } · May land on ANZEN: { $anzen } · Protected: { $protected }
free-opening = The first move is free.
free-anzen = Landing on ANZEN gives { $colour } an extra move, which is free. Any samurai may make it.
free-protected = { $colour } could not have met that demand, but is protected, and so gets a free move.
how-to-move = Press Move, or type `/samurai move`. The dots show where you can land. New to Samurai? Try `/samurai rules`.
result-iki-zumari = **IKI ZUMARI!** { $winner } wins: { $loser } had to move { $reach }, and could not.
result-resignation = { $winner } **wins**: { $loser } resigned.
result-repetition = **A draw**: the same position has stood three times.
result-move-cap = **A draw**: 300 moves have been played.

## Pictures, and the board as text

caption-iki-zumari = IKI ZUMARI: { $colour } wins
caption-resignation = { $colour } wins by resignation
caption-draw = Draw
alt-board = Samurai board.
alt-last-move = Last move: { $played }.
alt-to-move = { $colour } to move { $reach }.
alt-options = Arrows mark { $moves }.
text-samurai = { $colour } has samurai on { $squares }.
text-symbol = The { $symbol } squares are { $squares }.
text-rest = ANZEN is f6. All other squares count as blank. Files run from a to k, and ranks from 1, Red's edge, to 11.

## Making a move

samurai-entry = { $square } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
where-to = Where does the samurai on **{ $square }** go?
confirm-move = Play **{ $played }**?
several-fit = { $moves } moves fit. Which one do you play?
you-played = You played **{ $played }**.
you-played-in = You played **{ $played }** in { $game }.
you-move-again = Now make your extra move.
you-win = You win!
cancelled = Closed.

## Refused moves

unreadable-empty = I see no move in that.
unreadable-word = I can't read "{ $word }" as a count, a symbol or a square.
unreadable-square = There is no square { $square }: they run from a1 to k11.
unreadable-several = That describes more than one move.
unreadable-hint = Write a move like `2 dragon` or `c1-c3`.
illegal-game-over = The game is over.
illegal-no-samurai = You have no samurai on { $square }. Yours are on { $yours }.
illegal-not-straight = { $mv } is not a straight line along a rank, file or diagonal.
illegal-blocked = { $mv } would jump the samurai on { $square }.
illegal-occupied = { $square } is taken, and samurai never capture.
illegal-count = { $mv } is { $count ->
        [one] 1 square
       *[other] { $count } squares
    }.
illegal-announced-count = A count of { $count } is not allowed.
illegal-first-square = { $mv } starts across { $square } ({ $found }). After { $last } the first square you enter must be a { $symbol }.
illegal-anzen = You have already landed on ANZEN, and may do so only once.
illegal-banned = { $mv } would leave { $colour } with no move, and { $colour } is protected while three of their samurai have never moved.
contradiction = { $mv } is { $announcement }, which is not what you announced. Give just one of the two.
no-such-move = No legal move fits that.
allowed-counts = After { $last } you must move { $least } to { $most }.
allowed-free = On a free move you must move { $least } to { $most }.
allowed-squares = From { $from } the legal moves are to { $squares }.
allowed-announcements = You can play: { $announcements }.

## Other mistakes

not-a-player = This game is between { $red } and { $black }. Start your own with `/samurai challenge`.
not-your-turn = It isn't your turn: { $player } is to move.
no-turn-anywhere = It isn't your turn in any of your games. `/samurai games` lists them.
game-over = Game { $game } is over. Start another with `/samurai challenge`.
old-button = That was for an earlier position, so nothing was played.
no-games = You have no game running here. Start one with `/samurai challenge`.
no-such-game = I can't find that game here. Pick one from the suggestions, or see `/samurai games`.
which-game = Which game do you mean?
needs-server = That works only in a server.
unknown-request = I don't recognise that here. `/samurai help` lists what I can do.
fault = Something went wrong on my side, and nothing has changed. Please try again in a moment.

## Resigning

resign-ask = Resign game { $game }? { $opponent } will win.
resign-stale = A move has been played since you asked, so you have not resigned. Use `/samurai resign` if you still want to.
resign-done = You resigned game { $game }.

## Lists

label-mine = #{ $game } against { $opponent } · { $state }
label-watched = #{ $game } · { $red } vs { $black }
state-your-turn = your turn
state-their-turn = their turn
state-finished = finished
games-title = **Your games** · { $games } running, { $waiting } waiting for you
games-line = { $game } against { $opponent } · move { $number } · { $state }
leaderboard-title = **Leaderboard**
leaderboard-empty = No game has finished on this server yet. Start one with `/samurai challenge`.
leaderboard-line = **{ $rank }.** { $player } · { $wins } won, { $losses } lost, { $draws } drawn

## Help

help-title = **Samurai** is a board game for two in which each move dictates the reply.
help-moves = To move, press **Move** under the board, or type a move: `c1-c3`, or its count and where it lands, `2 dragon`. If several fit, you choose; or add a square or a direction, as in `c1 2 dragon` or `2 bird vertical`.
rules =
    {"**"}Leave your opponent with no move, and you win: IKI ZUMARI.**
    Each player has four samurai. They move in straight lines, diagonals included, and never jump or capture. Red opens with a free move: 1 to 7 squares in any direction.

    {"**"}Each move dictates the reply.** It is announced by its length and the square it lands on, such as "2 dragon". Then the opponent must:
    1. move as many squares, or one more, or one fewer;
    2. start across that symbol: the **first** square entered must be a dragon. After a blank or a SHIRO (a starting square), any direction will do.

    In the picture Red has played 2 dragon. Only two black samurai stand next to a dragon, and the dots are their nine moves.

    {"**"}ANZEN** is the centre. Once a game you may land there, and then make an extra, free move with any samurai.

    {"**"}Protection.** While three of your samurai have never moved, your opponent may not leave you without a move.

    {"**"}House rules** for online play: if every move would leave a protected player stuck, any is allowed and the reply is free. The third time a position stands, or after 300 moves, the game is drawn.
    -# Our readings of the rules sheet: the extra move is compulsory, and going home does not restore protection. The standard board is a reconstruction.

## The terminal

table-welcome = Samurai, for two at one keyboard. Type a move such as `2 dragon` or `c1-c3`, or `help`, or `quit`.
table-player = Player { $number }
table-picture = The picture is in { $path }.
table-picture-failed = The picture could not be written to { $path }: { $reason }
table-other-board = This game keeps the board that it began on. Type `challenge` for a new game on yours.
table-bad-option = `{ $command }` does not take that. Its options: { $options }
table-no-options = `{ $command }` takes no options.
table-no-such-choice = There is no choice with that number.
