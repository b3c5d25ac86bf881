# Messages are in Discord's markdown, except labels, captions and alt text. One with a `.table`
# says that instead at the terminal. docs/languages.md says how to add a language.

## The language

# What it calls itself.
language-name = English
# Its value in the `language` options, in lower-case English. This is stored, so it can never change.
language-choice = english
# Discord's codes for it.
language-discord-locales = en-US en-GB

## Words that people type, with spaces between them. Case and accents make no difference. Everybody
## can type every language's words, so none may mean something else in another language.

typed-dragon = dragon dragons
typed-bird = bird birds
typed-sun = sun suns
typed-sword = sword swords sabre sabres saber sabers
typed-blank = blank blanks empty
typed-anzen = centre center
typed-horizontal = horizontal horizontally
typed-vertical = vertical vertically
typed-diagonal = diagonal diagonally
typed-forwards = forwards forward
typed-backwards = backwards backward back
typed-up = up upwards
typed-down = down downwards
typed-right = right
typed-left = left
typed-1 = one
typed-2 = two
typed-3 = three
typed-4 = four
typed-5 = five
typed-6 = six
typed-7 = seven
typed-8 = eight
typed-9 = nine
typed-10 = ten
# These are skipped in a move.
typed-fillers = square squares from to the on x
# These are for lengths of time, and for clocks.
typed-days = d day days
typed-hours = h hr hrs hour hours
typed-minutes = m min mins minute minutes
typed-weeks = w week weeks
typed-and = and
typed-no-clock = none
# These are for the terminal.
typed-yes = y yes
typed-no = n no
typed-quit = q quit exit

## Commands. Discord allows a description 100 characters.

command-samurai = Play the board game Samurai, a move at a time
command-samurai-admin = Moderate Samurai on this server
apps-menu-challenge = Challenge to Samurai
command-learn = Learn to play in five minutes, hands on
command-challenge = Challenge someone, or anyone, to a game
command-play = Find an opponent for a rated game
command-move = Make your move
command-board = Look at a game, as a picture or as text
command-games = List your games, those waiting for you first
command-explore = Try moves for both sides in private, and plan your replies
command-draw = Offer a draw
command-takeback = Ask to take back your last turn (casual games)
command-resign = Resign, or abort while that is free (asks first)
command-moretime = Give your opponent more time
command-vacation = Stop your clocks while you are away
command-replay = Step through a game, review it, or get a GIF or a record
command-watch = See the games that are being played
command-puzzle = Solve today's puzzle, or one of a grade
command-leaderboard = See this server's ratings
command-league = See the league: your division and games, and past seasons
command-ladder = See the ladder, join it, and challenge somebody above you
command-profile = See a player's rating and past games
command-settings = Set how you hear of your turns, reminders, your view, the coach, language and blocks
command-rules = Read the rules, with pictures
command-privacy = See, export or delete what is stored about you
command-help = List the commands
command-home = Start here: what to do next, and everything else
command-admin-show = See what is wrong, the settings, how the club is doing and what moderators have done
command-admin-panel = Post the club's panel, and make this channel the club's
command-admin-move = Move here whatever has lost its channel: the club, the league or the ladder
command-admin-alerts = Choose whether I tell you by DM when something that you set up needs you
command-admin-feed = Choose what is posted in the club's channel: results, and a daily puzzle
command-admin-together = Set up, end or turn off the server's game against the computer
command-admin-board = Choose the board for challenges that name none
command-admin-channel = Choose the channel for games
command-admin-clock = Choose the default clock
command-admin-language = Choose the language of public posts
command-admin-end = End a running game, or correct the result of a league game
command-admin-annul = Strike out a result, and correct the ratings
command-admin-ban = Keep a player out of this server's games (asks first)
command-admin-unban = Let a banned player play again
command-admin-export = Get this server's results for a spreadsheet
command-group-league = Run a league, season after season
command-admin-league-open = Post a league's sign-up in this channel
command-admin-league-set = Change the league's name, clock, role, repeating or channel
command-admin-league-start = End the sign-up and start the season now
command-admin-league-cancel = Stop the league, now or after this season (asks first)
command-admin-league-remove = Take a player out of the season
command-admin-league-export = Get a season's standings and games as files
option-opponent = Who to play: a person, or me. Leave it out to let anyone accept
option-colour = Your colour. Red moves first; random unless you choose
option-colour-red = red
option-colour-black = black
option-colour-random = random
option-announcement = Such as "2 blank" or "c1-c3"
option-game = Which game, if it is not the one in this thread
option-text = Describe the board in words, for screen readers
option-clock = Such as 2d (a move), 3d+1d/7d (a bank) or none. Leave it out for the default
option-rated = Whether the game counts for ratings; it does unless you choose
option-level = How well I play, from 1 (the default) to { $most }, when I am the opponent
option-board = standard, fresh, or a board's number. Leave it out for the server's choice
option-grade = How hard. Leave it out for the puzzle of the day
option-grade-easy = easy
option-grade-medium = medium
option-grade-hard = hard
option-format = Step through it (the default), or get a file to share
option-format-steps = move by move
option-format-gif = an animated GIF
option-format-record = a record, as plain text
option-line = Moves to try, such as "c1-c3 a11-a9" or "c1 2 dragon, 2 blank"
option-page = The page to open
option-forced = Play my move for me when only one is legal
option-forced-false = wait for me
option-forced-true = play it for me
option-view = Which side is at the bottom of your private boards. Posts always have Red there
option-view-red = Red
option-view-own = my side
option-coach = Against the computer, stop me before a move that loses at once
option-coach-true = on
option-coach-false = off
option-move = The move to open the replay at
option-time = How much, such as 2d or 6h. Unless you choose, { $usual }, or less on a short clock
option-days = How many days. Leave it out for all that you have left
option-player = Whose profile; yours unless you choose
option-reminders = Where to remind you when time runs low
option-reminders-thread = in the game's thread
option-reminders-dm = by DM
option-reminders-off = off
option-preview = Preview and confirm typed moves too
option-preview-false = only with buttons
option-preview-true = typed moves too
option-language = The bot's language. Automatic follows Discord's
option-language-auto = automatic
option-challenges = Who may challenge you
option-challenges-anyone = anyone
option-challenges-opponents = people I have played
option-challenges-nobody = nobody
option-block = Somebody who may no longer challenge you
option-unblock = Somebody who may challenge you again
option-action = What to do. Deleting asks first
option-action-show = say what is stored
option-action-export = export my data
option-action-delete = delete my data
option-channel = Where challenges are made. Leave it out to allow any channel
option-result = How it ends; with no result unless you choose
option-result-abort = aborted, with no result
option-result-red = Red wins
option-result-black = Black wins
option-result-draw = a draw
option-games = Keep me in this many games, finding a new one whenever one ends
option-turns = How to tell you that it is your turn
option-turns-thread = a ping in the thread
option-turns-dm = a DM each turn
option-turns-daily = one DM a day
option-hour = The hour of one DM a day, in UTC
option-feed = Which results are posted
option-feed-off = off
option-feed-results = results: a line for each rated game
option-feed-weekly = weekly: one post a week
option-puzzle = Whether a puzzle is posted every day
option-puzzle-hour = The hour of the daily puzzle, in UTC
option-window = How long each vote lasts, from 1m to 3d
option-end = End the running game. It asks first
option-enabled = Whether members can play together
option-servers-board = standard, fresh, or a board's number
option-file = Your own board, as text or CSV: 11 lines of 11 squares
option-named-player = The player
option-reason = Why. The player is shown this if they try to play
option-name = The league's name
option-sign-up-days = How many days the sign-up lasts; { $days } unless you choose
option-league-clock = Such as 2d (a move) or 3d+1d/7d (a bank). Leave it out for the server's
option-repeat = Whether each season is followed by another; it is unless you choose
option-role = A role that passes to the champion. I need Manage Roles for that
option-new-clock = The clock from the next season, such as 2d (a move) or 3d+1d/7d (a bank)
option-new-repeat = Whether each season is followed by another
option-new-channel = Where the league's posts and new games go
option-season = The season's number; the latest unless you choose
option-dms = Whether you get such DMs, on every server

## Buttons and menus

button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-block = Block
button-move = Move
button-rematch = Rematch
button-confirm = Confirm
button-back = Back
button-cancel = Cancel
button-resign = Resign
button-abort = Abort
button-accept-draw = Accept the draw
button-accept-takeback = Accept the takeback
button-next-game = Next game
button-end-vacation = End vacation
button-text = As text
button-picture = As a picture
button-previous = Previous
button-next = Next
button-first = First
button-last = Last
button-replay = Replay
button-review = Review
button-hint = Hint
button-again = Try again
button-explore = Explore
button-reset = Reset
button-play-first = Play { $mv }
button-save-plan = Save as a plan
button-plans = My plans ({ $plans })
button-replace = Replace
button-remove-all = Remove all
button-gif = GIF
button-record = Record
button-learn = How to play
button-lesson = Try the lesson
button-start-again = Start again
button-stop = Stop
button-rules = Rules
button-flip = Flip
button-skip = Skip
button-anyway = Play anyway
button-another-move = Choose another
button-solution = Show solution
button-last-step = Last step: defence
button-accept-challenge = Accept the challenge
button-export = Export my data
button-ask-erase = Delete my data…
button-erase = Delete for good
button-play = Play
button-join = Play this game
button-together = Play together
button-vote = Vote
button-vote-anyway = Vote anyway
button-my-vote = My vote
button-change-vote = Change my vote
button-withdraw-vote = Withdraw my vote
button-follow = Follow
button-unfollow = Stop following
button-solve = Solve
button-puzzle = Puzzle
button-leaderboard = Leaderboard
button-watch = Watch
button-share = Share
button-open-board = Open the board
button-my-games = My games
button-home = Home
button-more = More
button-practise = Practise
button-no-waiting-alerts = Stop telling me who waits
button-waiting-alerts = Tell me when somebody waits
button-go-back = Go back to move { $number }
button-undo = Undo
button-opponents = Opponents
button-opponent = Play { $name }
button-daily-puzzle = Today's puzzle
button-my-level = At my level
button-next-puzzle = Next puzzle
button-more-puzzles = More puzzles
button-course = Course
button-mistakes = My mistakes
button-better-move = Find a better move
button-lines = Lines and chart
button-go-on = Go on
button-challenge = Challenge somebody
button-challenge-anybody = Post an open challenge
button-profile = My profile and past games
button-vacation = Vacation
button-settings = Settings
button-privacy = My data
button-commands = All commands
button-offer-draw = Offer a draw
button-takeback = Take my move back
button-give = Give { $time } more
button-ask-resign = Resign…
button-ask-abort = Abort or resign…
pick-the-rest = Everything else
pick-other-setting = Change another setting
button-play-meanwhile = Practise meanwhile
button-close-club = Take the panel down
button-league = League
button-ladder = Ladder
button-enter = Join
button-leave = Leave
button-last-season = Stop after this season
button-play-on = Confirm, but play the games on
button-join-next = Join the next season
button-no-role = Give no role
button-mute-alerts = Stop these DMs
button-dismiss = Leave it so
button-log = Log
button-admin-help = For moderators
button-ban-and-annul = { $wins ->
        [one] Ban, and annul 1 rated win
       *[other] Ban, and annul { $wins } rated wins
    }
pick-server = Choose a server
pick-plan = Remove a plan
pick-move = Choose a move
pick-among = Choose one of { $moves } moves
pick-samurai = Choose a samurai
pick-destination = Choose where it goes
pick-to-play = Choose the move to play
pick-game = Choose a game
pick-board = Open a board
pick-unfinished = Go on with an unfinished game
pick-opponent = Choose any opponent
pick-withdraw = Withdraw a challenge
pick-unblock = Unblock somebody
pick-remark = Step through a line on the board
pick-chapter = Open a chapter
pick-jump = Jump to a move
pick-division = See another division
pick-season = See another season
pick-defender = Challenge a player
page = Page { $page } of { $pages }

## The game's words

red = Red
black = Black
dragon = dragon
bird = bird
sun = sun
sword = sword
blank = blank
shiro = SHIRO
anzen = ANZEN
# A language whose symbols take different articles can add more messages like this one.
symbol = { $symbol ->
        [dragon] { dragon }
        [bird] { bird }
        [sun] { sun }
        [sword] { sword }
       *[blank] { blank }
    }
reach-across = { $least } to { $most } squares, starting across a { symbol }
reach-anywhere = { $least } to { $most } squares, in any direction
order = Go { $reach }.

## Challenges

challenge-named = { $opponent }, { $challenger } challenges you to a game of **Samurai**.
challenge-anyone = { $challenger } is looking for a game of **Samurai**. Anyone may accept.
challenge-rematch = { $opponent }, { $challenger } offers you a **rematch**.
challenge-by-lot = Colours are drawn by lot.
challenge-as-red = { $challenger } plays Red and moves first.
challenge-as-black = { $challenger } plays Black, so you move first.
challenge-ratings = { $count ->
        [one] Rating
       *[other] Ratings
    }: { $players }
challenge-in-a-dm = In a DM you can play only against me. Leave `opponent` out, or challenge that person on a server.
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-withdrawn = { $challenger } withdrew a challenge.
challenge-expired = { $challenger }'s challenge has expired.
challenge-self = You can't challenge yourself. Name someone else, or leave `opponent` out to let anyone accept.
challenge-bot = Other bots can't accept a challenge. Name a person or me, or leave `opponent` out to let anyone accept.
challenge-outsider = That person isn't on this server, so they wouldn't see your challenge.
challenge-excluded = { $player } can't see this channel, and so would see neither your challenge nor the game. Challenge them in a channel that you both can see, or ask a moderator to give them **View Channel** here.
access-unknown = Discord isn't telling me who can see the channel, so I have started nothing. Try again in a moment.
you-cannot-see = These games are played in { $channel }, which you can't see. Ask a moderator for **View Channel** and **Read Message History** there.
player-cannot-see = { $player } can't see { $channel }, and so can't be given a game there.
player-has-left = { $player } has left this server.
cannot-see-dm = You asked for Samurai games on **{ $server }**, but they are played in { $channel }, which you can't see. So you get none there. Once a moderator has let you see it, ask again.
no-bot-user = This server has my commands but not my bot user, so I can't post a game here. Somebody with Manage Server can add me with [this link](<{ $link }>).
challenge-own = This is your own challenge. Press Withdraw to take it back.
challenge-not-yours = This challenge is for { $opponent }. Make your own with `/samurai challenge`.
challenge-taken = This challenge has already been accepted.
challenge-closed = This challenge is no longer open.
challenge-unwelcome = { $player } isn't available for this game.
challenge-too-soon = Your last challenge to { $player } was declined or withdrawn. You can try again { $when }.
too-many-challenges = You have { $most } open challenges on this server, which is the limit. Withdraw one first.
too-many-games = You have { $most } running games on this server, which is the limit. Finish one first.
    .table = { $most } games are running, which is the limit. Finish one first.
too-many-games-other = { $player } has { $most } running games on this server, which is the limit.
    .table = { $player } has { $most } running games, which is the limit.
to-anyone = anyone
you-withdrew = You withdrew the challenge.
wrong-channel = On this server, games start in { $channel }. Make your challenge there.
withdraw-not-yours = Only { $challenger } can withdraw this challenge.
rematch-waiting = You have already offered a rematch.
rematch-started = That rematch has already begun.
rematch-agreed = You both want a rematch, so it begins.
missing-permissions = I can't run a game in this channel without these permissions: **{ $permissions }**. Ask a moderator, or try another channel.
no-thread = The game will be played in this channel. For a thread of its own I need: { $permissions }.
thread-failed = Discord won't give me a thread just now, so this game is played here in the channel.
permission-view = View Channel
permission-send = Send Messages
permission-attach = Attach Files
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-manage-roles = Manage Roles

## A game's posts

game-name = Game { $game }
game-title = **Game { $game }** · { $red } against { $black }
thread-name = Samurai { $game } · { $red } vs { $black }
played = { $player } played **{ $played }**.
played-planned = { $player } played **{ $played }**, as planned.
played-forced = { $player } played **{ $played }**, which was forced.
played-voted = { $voters ->
        [one] { $player } played **{ $played }**, with the only vote.
       *[other] { $player } played **{ $played }**, with { $votes } of { $voters } votes.
    }
played-chain = { $count } moves came at once: { $moves }
your-turn = { $player }, your turn.
spent-anzen = That spends { $colour }'s one landing on ANZEN.
spent-protection = That gives up { $colour }'s protection.
right-anzen = ANZEN open
right-anzen-spent = ANZEN spent
right-protection = protected
right-protection-gone = unprotected
rights = { $colour }: { $anzen }, { $protection }.
game-and-move = Game { $game } · move { $number }
free-opening = The opening is free.
free-anzen = Landing on ANZEN gives { $colour } an extra move, which is free. Any samurai may make it.
free-protected = { $colour } could not have met that demand, but is protected, and so gets a free move.
how-to-move = The rays show where each samurai can go: choose below, and you see the result before you confirm. New to Samurai? `/samurai learn` takes five minutes.
    .table = Type a move, such as `2 blank` or `c1-c3`. New to Samurai? Type `learn`.
why-no-dot = A square that a ray crosses without a dot or a ring is banned for now: landing there would leave no reply, and a protected player can't be beaten yet.
result-iki-zumari = **IKI ZUMARI!** { $winner } wins: { $loser } had to move { $reach }, and could not.
result-resignation = { $winner } **wins**: { $loser } resigned.
result-timeout = { $winner } **wins**: { $loser } ran out of time.
result-forfeit = { $winner } **wins by forfeit**: { $loser } ran out of time without having moved. No rating changes.
result-out-of-reach = { $winner } **wins by forfeit**: I could not reach { $loser } for { $time }. No rating changes.
result-repetition = **A draw** between { $red } and { $black }: the same position has stood three times.
result-move-cap = **A draw** between { $red } and { $black }: { $moves } moves have been played.
result-agreement = **A draw**: { $red } and { $black } agreed to it.
result-ruled-win = { $winner } **wins** against { $loser }, by a moderator's decision.
result-ruled-draw = **A draw** between { $red } and { $black }, by a moderator's decision.
result-aborted = **Aborted**: { $why }. It counts for neither { $red } nor { $black }.
aborted-by = { $player } called the game off
aborted-unplayed = time ran out before the first move
aborted-idle = nobody has moved for { $days } days
aborted-by-moderator = a moderator ended the game
result-annulled = ~~{ $result }~~ **Annulled** by a moderator.
result-casual = It was a casual game, so no rating changes.
result-damaged = { $result } Its record is damaged, so the board may show an earlier position.

## Pictures, and the board as text. A test checks that each caption fits its picture.

caption-iki-zumari = IKI ZUMARI: { $colour } wins
caption-resignation = { $colour } wins by resignation
caption-draw = Draw
caption-timeout = { $colour } wins on time
caption-forfeit = { $colour } wins by forfeit
caption-win = { $colour } wins
caption-aborted = Game aborted
caption-start = The start
caption-board = Board { $number }
caption-own-board = This server's board
caption-coach = { $colour } would be stuck
move-number = Move { $number }
plate-protected = protected
plate-analysis = Analysis
key-stranded = no { symbol } beside it
key-dead-end = { $least ->
        [one] no room to move
       *[other] no room for { $least } squares
    }
stuck-stranded = { $squares }: no { symbol } to start across.
stuck-hemmed-in = { $square }: { $ways }.
stuck-taken = { $first } is taken
stuck-blocked = the way across { $first } is blocked on { $end }
stuck-edge = across { $squares } it would run off the board
stuck-anzen = the way across { $first } leads only to ANZEN, already used
alt-board = Samurai board.
alt-analysis = Analysis board, not the real game.
alt-last-move = Last move: { $played }.
alt-to-move = { $colour } to move { $reach }.
alt-options = The marks show { $moves }.
text-samurai = { $colour } has samurai on { $squares }.
text-symbol = The { symbol } squares are { $squares }.
text-rest = ANZEN is f6. All other squares count as blank. Files run from a to k, and ranks from 1, Red's edge, to 11.

## Making a move

samurai-entry = Samurai on { $square } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
all-moves-from = All { $moves } moves from { $square }…
where-to = Where does the samurai on **{ $square }** go?
confirm-move = Play **{ $played }**?
leaves-demand = **{ $replies }**: { $reach }.
leaves-replies = { $colour } would have { $replies ->
        [one] 1 reply
       *[other] { $replies } replies
    }
leaves-none = { $colour } would have no reply, and lose
leaves-anzen = You would go again, with { $moves ->
        [one] 1 choice
       *[other] { $moves } choices
    }
leaves-free = { $colour } is protected, and so gets a free move in reply.
leaves-draw = The game would be a draw
spends-anzen = ⚠️ This spends your one landing on ANZEN.
spends-protection = ⚠️ This gives up your protection: from then on you can be left without a move, and lose.
several-fit = { $moves } moves fit. Choose one, or type its squares, such as `{ $example }`.
several-to-try = { $moves } moves fit. Which one do you try?
you-played = You played **{ $played }**.
you-played-in = You played **{ $played }** in { $game }.
you-move-again = Now make your extra move.
more-followed = { $moves ->
        [one] Another move followed at once.
       *[other] { $moves } more moves followed at once.
    }
your-turn-again = It's your turn again.
you-win = You win!
cancelled = Closed.

## Refused moves

unreadable-empty = I see no move in that.
unreadable-word = I can't read "{ $word }" as a count, a symbol or a square.
unreadable-square = There is no square { $square }: they run from a1 to k11.
unreadable-several = That describes more than one move.
unreadable-hint = Write a move like `2 blank` or `c1-c3`.
illegal-game-over = The game is over.
illegal-no-samurai = { $colour } has no samurai on { $square }, only on { $squares }.
illegal-not-straight = { $mv } is not a straight line along a rank, file or diagonal.
illegal-blocked = { $mv } would jump the samurai on { $square }.
illegal-occupied = { $square } is taken, and samurai never capture.
illegal-count = { $mv } is { $count ->
        [one] 1 square
       *[other] { $count } squares
    }.
illegal-announced-count = A count of { $count } is not allowed.
illegal-first-square = { $mv } starts across { $square } ({ $found }). After { $last } the first square you enter must be a { symbol }.
illegal-anzen = { $colour } has already landed on ANZEN, and may do so only once.
illegal-banned = { $mv } would leave { $colour } with no move, and { $colour } is protected while three of their samurai have never moved.
contradiction = { $mv } is { $announcement }, which is not what you announced. Give just one of the two.
no-such-move = No legal move fits that.
first-not-last = The { symbol } is only the first square that you enter; an announcement names where you stop.
allowed-counts = After { $last } you must move { $least } to { $most }.
allowed-free = On a free move you must move { $least } to { $most }.
allowed-squares = From { $from } the legal moves are to { $squares }.
allowed-announcements = You can play: { $announcements }.

## Other mistakes

not-a-player = This game is between { $red } and { $black }. Start your own with `/samurai challenge`.
not-your-turn = It isn't your turn: { $player } is to move.
no-turn-anywhere = It isn't your turn in any of your games. `/samurai games` lists them.
no-turn-here = It isn't your turn in any game on this server.
waiting-elsewhere = { $games ->
        [one] **1 game waits for you elsewhere:** { $game }
       *[other] **{ $games } games wait for you elsewhere.** The most urgent is { $game }.
    }
game-over = Game { $game } is over. { $result }
old-button = The game has moved on since that button was made, so it did nothing.
    .table = The game has moved on since that was offered, so it did nothing.
no-games = You have no game running here. Find one with `/samurai play`, or make a `/samurai challenge`.
    .table = No game is running. Type `challenge` to start one.
home-title = **Samurai**
home-games-wait = { $games ->
        [one] **A game waits for your move.**
       *[other] **{ $games } games wait for your move.**
    }
home-lesson = **Learn the game in five minutes.** Each move dictates the reply, and whoever cannot move loses.
home-lesson-begun = **Go on with the lesson**, at step { $step }.
home-unfinished = **Your game against { $name } is unfinished.**
home-puzzle = **Today's puzzle is waiting.**
home-first-puzzle = **Try your first puzzle**: a win in one move.
home-course = **Learn how to win.** A chapter of the course takes a few minutes.
home-chapters = Chapters of the course: { $chapters } of { $all }
home-opponent = Your next opponent is { $opponent }
home-rating = Rating { $rating } · { $record }
home-running = Running games: { $games }
grades-ask = **Which puzzle?** Only today's counts for your streak.
challenge-how = Anybody in this channel can accept an open challenge. To challenge one person, tap their name and then **Apps**, or use `/samurai challenge`, which also sets the clock and the board.
vacation-ask = **A vacation stops your clocks on every server.** For how long? You can come back early.
opponent = Opponent: { $player }
opponent-and-time = Opponent: { $player } · their time: { $time }
rating-key = A rating with ? rests on few games so far. Everybody starts at 1500.
no-such-game = I can't find that game here. Pick one from the suggestions, or see `/samurai games`.
    .table = There is no such game. `games` lists those that are running.
which-game = Which game do you mean?
needs-server = That works only in a server.
unknown-request = I don't recognise that here. `/samurai help` lists what I can do.
unknown-control = That button is out of date, so it did nothing. You can go on from here.
game-restored = ⏪ **I had to go back to a backup.** The game goes on from this position, and whatever happened in it since is lost. The turn begins anew. Sorry!
busy = I have too much on just now. Please try again in a minute.
too-often = That takes me some work, and you have asked for several in a row. You can ask again { $when }. Your moves are never held up.
cannot-save = I can't save anything just now, so **that was not done**. Nothing is lost, and the clocks are stopped until I can. Please try again later.
    .table = Nothing can be saved just now, so **that was not done**. Is the disk full?
posted = It is posted.
fault = Something went wrong on my side, and nothing has changed. Please try again in a moment.
game-damaged = What I have stored of game { $game } is damaged, so it can't be shown or played. No time is lost in it, and your other games are not affected. If it is still running, a moderator can end it with `/samurai-admin end`.
    .table = What is stored of game { $game } is damaged, so it can't be shown or played. Type `challenge` for a new game.

## Resigning

resign-ask = Resign game { $game }? { $opponent } will win.
abort-ask = Game { $game } has barely begun, so you can **abort** it and nobody loses. If you resign, { $opponent } wins.
resign-done = You resigned game { $game }.
abort-done = You aborted game { $game }.

## Lists

label-mine = #{ $game } against { $opponent } · { $state }
label-watched = #{ $game } · { $red } vs { $black }
state-your-turn = your turn
state-their-turn = their turn
state-finished = finished
games-title = **Your games** · { $games } running, { $waiting } waiting for you
games-line = { $game } against { $opponent } · { $state } · { $clock }
kind-league = league
kind-ladder = ladder
kind-casual = casual
kind-practice = practice
leaderboard-title = **Leaderboard**
leaderboard-empty = No game has finished on this server yet. Start one with `/samurai challenge`.
    .table = No game for two has finished yet.

## Clocks

days = { $n ->
        [one] 1 day
       *[other] { $n } days
    }
hours = { $n ->
        [one] 1 hour
       *[other] { $n } hours
    }
minutes = { $n ->
        [one] 1 minute
       *[other] { $n } minutes
    }
seconds = { $n ->
        [one] 1 second
       *[other] { $n } seconds
    }
clock-none = no clock
clock-per-move = { $time } for each move
clock-bank = { $initial } each, plus { $increment } a turn
clock-capped = { $bank }, up to { $cap }
stakes-rated = Rated
stakes-casual = Casual
stakes-pair-limit = Casual, as you two have already started { $games } rated games in { $hours } hours
deadline = ⏳ Deadline **{ $countdown }**, { $date }.
clock-paused = ⏸️ The clock is stopped, with { $left } left.
clock-held = ⏸️ I couldn't reach { $colour }, so the clock waits, with { $left } left, until they look at the board.
time-is-up = The time in game { $game } has run out. I am checking that its player could have moved, and they get more time if not.
clock-not-started = ⏸️ The clock starts, with { $left }, once the board has been posted.
overtime = ⌛ The season is in overtime: moves earn no time, and none can be given.
idle-limit = This game has no clock, but without a move it will be aborted on { $date }.
list-due = by { $date }
list-paused = vacation until { $until }
list-held = clock waiting
time-unreadable = I can't read that time. Write a length like `2d`, `1.5h`, `1h30` or `10 minutes`. A clock can also be `3d+1d` (a bank that gains a day a turn), `3d+1d/7d` (the same, capped at 7 days) or `none`.
time-out-of-range = Each length of time must be from { $least } to { $most }.
time-part-of-a-minute = A length of time must come to a whole number of minutes.
time-cap-too-low = The cap, after the `/`, can't be less than the starting time.
reminder-first = { $player }, a reminder that it's your turn in game { $game }.
reminder-last = { $player }, **last reminder**: your time in game { $game } is nearly up.
dm-footer = { $game } against { $opponent } · `/samurai settings` turns these messages off
dm-closed = I couldn't send you this by DM.
out-of-sight = You can't see this game's channel, or can't answer there, so your clock is waiting. You can play on here by DM. If I can't reach you for { $time }, you forfeit the game, with no change of rating. I won't write about it again.
out-of-sight-closed = It is your turn, but I can't post where this game is played, so your clock is waiting. You can play on here by DM. I won't write about it again.
out-of-sight-left = You have left this game's server. It is your turn, and **your clock is running**. You can play on here by DM. I won't write about it again.
button-by-dm = Send me its boards here
boards-by-dm = From now on, this game's boards and reminders come to you by DM.
turn-news = { $player }, there is news in game { $game }.
digest-title = { $games ->
        [0] **Your Samurai games** · none waits for you
        [one] **Your Samurai games** · 1 waits for your move
       *[other] **Your Samurai games** · { $games } wait for your move
    }
digest-more = …and { $games } more.
digest-draw-offered = **offers a draw**
digest-takeback-asked = **asks for a takeback**
digest-won = you won
digest-lost = you lost
digest-drawn = drawn
digest-no-result = no result
digest-footer = `/samurai settings` turns these messages off
game-against = { $game } against { $opponent } · { $state }
which-server = Which server do you mean?
no-server-yet = That belongs to a server, and you have not played on one yet.
on-server = On **{ $server }**
unnamed-server = Server { $id }
gift = { $by } gave { $to } { $time } more.
you-gave = You gave { $player } { $time } more.
gift-no-clock = That game has no clock.
gift-too-much = A clock can't be raised above { $most }.

## Vacations

away = 🌴 { $player } is on vacation until { $until }.
vacation-on = 🌴 You are on vacation until { $until }, and your clocks are stopped on every server. A move against a person ends it.
move-ends-vacation = 🌴 **Making this move ends your vacation**, and starts your clocks on every server.
vacation-balance = You have **{ $left }** of vacation left, and will have { $after } after this.
vacation-short-clocks = { $games ->
        [one] **One of your games has a clock under { $shortest }, which keeps running.**
       *[other] **{ $games } of your games have a clock under { $shortest }, which keeps running.**
    }
vacation-allowance = You have { $days } days in any year, and use only the time that you are away. Ended within { $undo }, a vacation costs nothing.
vacation-over = Your vacation is over, and your clocks are running.
vacation-left = You have { $left } of vacation left.
vacation-already-over = That vacation is already over.
vacation-used-up = You have used your { $days } days of vacation in the past year. An opponent can still give you time with `/samurai moretime`.
vacation-ending = { $player }, your vacation ends on { $until }, and your clocks will then run again.

## Draws and takebacks

offer-draw = { $to }, { $by } offers you a **draw**.
offer-takeback = { $to }, { $by } asks to **take back** their last turn.
offer-accepted = Accepted.
offer-declined = Declined.
offer-lapsed = It has lapsed.
offer-waiting = You have already made that offer, and it is still open.
offer-one-a-turn = You can make only one offer in a turn.
offer-own = That is your own offer. Your opponent answers it.
offer-closed = That offer is no longer open.
takeback-rated = Moves can be taken back only in casual games.
takeback-nothing = You have no move to take back.
taken-back = ↩️ A turn was taken back.
you-offered-draw = You offered a draw in game { $game }.
you-asked-takeback = You asked to take back your last turn in game { $game }.
you-agreed-draw = Game { $game } is drawn by agreement.
you-allowed-takeback = You allowed the takeback in game { $game }.
you-declined = You declined.

## Ratings

record = { $wins } won, { $losses } lost, { $draws } drawn
rating-changes = Ratings: { $red } · { $black }
provisional = provisional
leaderboard-provisional = Provisional (?): too few games or opponents to be sure
leaderboard-unrated = Casual games only
leaderboard-you = Your place
leaderboard-key = won – lost – drawn
profile-unrated = { $player } · no rating yet
profile-rating = { $player } · rating **{ $rating }** (deviation { $deviation })
profile-rank = rank { $rank } of { $players }
profile-empty = No finished games against people on this server.
profile-vacation = Vacation left: { $left }
profile-colour = As { $colour }: { $record }
profile-against-you = Against you: { $record }
profile-past = **Past games**
profile-running = **Playing now** · { $games }
profile-puzzles = { $days ->
        [one] Puzzle streak: 1 day
       *[other] Puzzle streak: { $days } days
    }
profile-titles = 🏆 { $titles ->
        [one] Champion of { $season }
       *[other] Champion { $titles } times, most recently of { $season }
    }
profile-ladder = Ladder: place { $place }
streak-wins = Streak: { $games } won
streak-losses = Streak: { $games } lost
streak-draws = Streak: { $games } drawn
past-won = won against { $opponent }
past-lost = lost to { $opponent }
past-drawn = drew with { $opponent }
past-casual = casual
chart-title = { $games ->
        [one] Rating after 1 game
       *[other] Rating over { $games } games
    }
chart-alt = { $title }: lowest { $lowest }, highest { $highest }, now { $latest }.
not-for-bots = That is a bot. Name a person.

## Settings

settings-title = **Your settings**, on every server
setting = { $name }: **{ $value }**
setting-reminders = Reminders
setting-previews = Preview before a move
setting-forced = When only one move is legal
setting-view = At the bottom of my boards
setting-coach = Coach against the computer
coach-auto = at levels 1 to { $level }
setting-language = Language
setting-challengers = Who may challenge me
setting-blocked = People blocked
setting-hour = Your daily DM comes at **{ $time }**. `/samurai settings` with `hour` changes that.
setting-channel = Channel for games
setting-clock = Default clock
setting-turns = When it is my turn
setting-club = Club's channel
setting-feed = Feed
setting-board = Default board
setting-bans = Banned players
setting-off = off
setting-window = each vote lasts { $window }
setting-puzzle-hour = daily at { $hour } UTC
setting-puzzle-resting = resting until somebody solves one
no-club = none yet
any-channel = any
blocked = { $player } can no longer challenge you, and hasn't been told. Undo it in `/samurai settings`.
block-self = You can't block yourself.

## Privacy

privacy =
    {"**"}What I store about you**
    - Your Discord id, username, display name and language, once you play, practise, change a setting, or are challenged or blocked.
    - Your nickname on each server where you play.
    - Your challenges, games, moves and their times, with the ids of their servers and channels.
    - Your ratings, plans, vacations, settings and blocks, how far you are in the lesson, the course and the puzzles, and your latest mistakes.
    - Your entries and titles in leagues, and your place on a ladder.
    - Your votes in a server's game, whether you follow it, and your tries at the latest puzzles of the day.
    - Whether you are waiting for a game or want to hear who is, and any ban from a server's games, with its reason.
    I read no messages, and use this only to run the games. It is kept by whoever hosts me, until you delete it, or for { $days } days after I am removed from the server that it belongs to. Deleted data stays in my daily backups for { $backups } days, unless my host has chosen otherwise.
export-done = This is what I store about you. Times are in milliseconds since 1970.
export-alt = Your data, as JSON.
export-wait = I am gathering the data. One moment…
export-compressed = `{ $file }` was too large for Discord, so it is compressed with gzip.
export-too-large = Even compressed, `{ $file }` is too large for Discord. Please ask whoever hosts me for it.
erase-ask =
    {"**"}Delete your data, on every server?** This can't be undone.
    Your names, settings, ratings, practice games, puzzles and course progress go. Your opponents keep their games and ratings, with an anonymous player in your place. Messages that are already in Discord stay, and so does your id on the list of anybody who has blocked you, or of a server that has banned you.
erase-resigns = { $games ->
        [one] ⚠️ You will **resign your running game**.
       *[other] ⚠️ You will **resign your { $games } running games**.
    }
erase-done = Your data has been deleted. If you play again, you start afresh.
erase-begun = I am deleting your data. With so many games that takes a moment, and you need do nothing more.
erase-busy = I am still deleting your data. Please try again in a minute.
erase-server-busy = I am deleting the data that this server had before it removed me. Please try again in a minute.

## Moderators

admin-title = **This server's settings**
needs-moderator = That needs the Manage Server permission.
end-ask = End this game now? Result: **{ $result }**.
end-done = You ended game { $game }.
end-already = Game { $game } is already over.
annul-ask = Annul this game? Its result is struck out, and the server's ratings are worked out again.
annul-done = You annulled game { $game }, and the ratings have been worked out again.
annul-begun = I am working the server's ratings out again without game { $game }. In a moment they will all change at once, and the game's thread will say so.
annul-nothing = Game { $game } has no result to annul.
annulled = A moderator has **annulled** game { $game }. It no longer counts.
ruling-changes-no-table = This game no longer counts for a league or the ladder, so no table or place will change.
correct-ask = Correct this league game? New result: **{ $result }**. The table follows, and so do the ratings if the game changed them.
correct-done = You corrected game { $game }.
corrected = A moderator has **corrected** the result of game { $game }.
overview-no-league = **League** · none is running
overview-league = **{ $season }** · { $channel } · { $state }
overview-entered = Entered: { $entrants }.
overview-month = **This month** · players: { $players } · games: { $games }
log-title = **What moderators have done**, in the last { $days } days
activity-club = the club
activity-league = the league
activity-ladder = the ladder
activity-games = new games
channel-shut = ⏸️ I can't post in { $channel } for now, so what belongs there is waiting. It goes on by itself once I can.
channel-gone = ⏸️ The channel for this has been deleted. It goes on once a moderator uses `/samurai-admin move` in another.
concern-shut = I can't post in { $channel }. Waiting for it: { $what }. Give me these permissions there: { $permissions }. Or use `/samurai-admin move` in another channel.
concern-gone = A channel has been deleted. Waiting for a new one: { $what }. Use `/samurai-admin move` in the channel that you want. The running games go there too, for everybody to see who can see it.
concern-post-refused = Discord has turned away a post of mine in { $channel }, though I may post there. Check the server's AutoMod rules, and then try again.
concern-no-threads = I got no thread for a game in { $channel }, so it is played in the channel. I need these permissions there: { $permissions }. `/samurai-admin show` says when that is mended.
concern-panel-deleted = The club's panel has been deleted twice, so it stays away. `/samurai-admin panel` posts it again.
concern-league-post-deleted = The league's sign-up, or one of its tables, has been deleted twice, so it stays away. **Try again**, in `/samurai-admin show`, brings it back.
concern-role-refused = I couldn't pass on the champion's role, and will keep trying for a week. I need Manage Roles and a role of mine above it, and it must carry no moderator's permission. `/samurai-admin league set` takes another role.
mend-begun = I am trying again. In a minute, `/samurai-admin show` says whether anything is still wrong.
alerts-will-come = If this ever needs a moderator, I'll tell you by DM. `/samurai-admin alerts` turns that off.
alerts-on = I'll tell you by DM when something that you set up needs a moderator.
alerts-off = You'll get no more such DMs. The next moderator to use the bot is told instead. `/samurai-admin alerts` turns them on again.
move-done = Moved to { $channel }: { $what }.
move-nothing = Nothing is waiting to be moved here.
move-ask = Move to { $channel }: { $what }?
move-which = Nothing has lost its channel. What should move to { $channel } all the same?
move-who-sees = Running games come along. **Whoever can see this channel will see them, and a player who can't will forfeit.**
move-into-the-club = Games in the club's channel can be watched from the whole server.
move-needs-channel = Use that in an ordinary text channel, where each game can have a thread.

## Practice, and fresh boards

computer-name = Computer
thinking = { $player } is thinking: { $reach }.
opponent-introduction = **{ $name }**, level { $level }. { $style }
opponent-style = { $level ->
        [1] The chick hops about at random, and sometimes misses a win that is under its beak.
        [2] The rabbit glances at your replies, and is off before it has seen half of them.
        [3] The frog watches what is near and in front. Long and backward moves often escape it.
        [4] The mouse checks most of your replies, but tends to forget the double move through ANZEN.
        [5] The cat sets traps that close on its second move, and may not see yours.
        [6] The monkey looks two moves ahead for both of you, and seldom falls for a short trap.
        [7] The raccoon dog likes to crowd you, but does not look far.
        [8] The fox leaves you as few moves as it can, and waits for a slip.
        [9] The owl sees far along any line in which your moves are forced.
        [10] The bear squeezes slowly, and seldom lets go.
        [11] The wolf can follow a forced win for dozens of moves.
       *[12] The tiger takes a second over each move, and weighs over a million positions.
    }
opponent-passed = ✅ passed
opponent-wins = wins: { $wins } of { $needed }
opponent-helped-wins = with help: { $wins }
alt-opponents = The faces of the twelve opponents, each with your wins against it. The menu lists the same.
practice-title = **Practice** · { $wins } wins without help pass an opponent.
practice-about = Only you see these games, and no rating changes. You may play any opponent.
    .table = You may play any opponent.
practice-terms = Private practice at level { $level } · no clock · { $board }
practice-played = Practice games: { $games }
practice-highest = passed **{ $name }**, level { $level } of { $last }
practice-won-with-help = This win is counted apart, since a hint, an undo or the coach helped.
practice-step-down = After { $losses } losses running, you might warm up against { $opponent }
practice-try-a-person = You are ready for a game against a person. **Play** finds you one.
hint-samurai = 💡 Move the samurai on **{ $square }**.
hint-symbol = 💡 Move the samurai on **{ $square }**, and land on: { $symbol }.
hint-move = 💡 I would play **{ $played }**.
practice-went-back = ↩️ You are back at move { $number }.
practice-too-many = You have { $most } unfinished practice games, which is the limit. Finish or resign one first.
practice-no-board = You have a rated game running on every fresh board, and I don't practise on those. `/samurai challenge` against me takes `board:standard`.
practice-damaged = What is stored of this game is damaged, so it cannot be played on.
practice-over = A finished game cannot be undone. After a loss on the board, **Try again** starts from your losing move.
practice-abort-ask = You have not moved in game { $game } yet, so you can **abort** it and nobody loses.
level-needs-computer = `level` is for games against me. Name me as `opponent`, or leave `level` out.
computer-no-draw = I always play on. You can take a turn back, or resign.
fair-play-move = This position is on the board in your rated game { $game }, and I don't answer those. Come back once that game has moved on.
fair-play-no-help = There are no hints, undos or coach while your rated game { $game } is running on this board.
fair-play-board = Your rated game { $game } is running on that board, so I give no help on it until that game is over.
fair-play-review = This game passes through the position that is on the board in your rated game { $game }. I'll give my opinion once that game has moved on.
fair-play-puzzle = This would tell you about the position that is on the board in your rated game { $game }. Come back once that game has moved on.
computer-no-gift = Thank you, but my clock never runs.
coach-warning = ✋ **{ $played }** loses at once. After { $reply } you would have no move. At least one of your other moves avoids that.
coach-way-back = ✋ Whatever you play, you can be left without a move within two turns. At move { $number } you could still hold.
coach-about = Nothing has been played. `/samurai settings` turns the coach off.
    .table = Nothing has been played. `coach off` sends the coach away.
board-name = board { $number }
board-standard = the standard board
board-fresh = a board that has been screened for fairness, by lot
board-to-be-drawn = a fresh board
board-own = this server's own board
no-such-board = `board` is `standard`, `fresh`, or a number from { $first } to { $last }.

## Replays and reviews

replay-start = The start. Moves in this game: { $total }.
replay-step = Move { $number } of { $total }: { $player } played **{ $played }**.
review-running = I don't analyse a game that is still running.
review-wait = Analysing the game. This takes a few seconds…
review-turned = **Game { $game } turned at move { $number }: { $played }.**
review-plain-mistake = **Game { $game }: the plain mistake was move { $number }, { $played }.**
review-idea = The idea: **{ $idea }**
review-best = ⭐ { $whose ->
        [own] Your best
       *[other] { $colour }'s best
    }: move { $number }, { $played }, a proved win.
# Why a move was wrong. $whose is "own" if it was the reader's. With one of these sentences, the first
# screen of a review has at most 50 words.
why-wasted-anzen = That landed on ANZEN, and every extra move from there loses by force.
why-opponents-anzen = That let { $winner } land on ANZEN, and force a win with the extra move.
why-whom = { $whose ->
        [own] you
       *[other] { $loser }
    }
why-no-symbol = That left { why-whom } no { symbol } beside any samurai, and { $winner } could land on one.
why-least = { $least ->
        [one] 1 square
       *[other] { $least } squares
    }
why-no-room = { $winner } could then play { $reply }, and { why-whom } had no room to go { why-least }.
why-no-room-across = { $winner } could then play { $reply }, and { why-whom } had no room to go { why-least } across a { symbol }.
why-unprotected = That gave up { $whose ->
        [own] your
       *[other] { $loser }'s
    } protection, and { $winner } could force a win, starting with { $reply }.
why-squeezed = { $winner } could then play { $reply }, leaving { why-whom } { $moves ->
        [one] one move, which loses by force.
       *[other] { $moves } moves, which all lose by force.
    }
why-missed-win = Another move would have given { why-whom } { $turns ->
        [0] a forced win.
        [one] the game at once.
       *[other] a forced win in { $turns } turns.
    }
review-decisive = **{ $colour } lost the game with move { $number }, { $played }.** After it { $other } can win whatever { $colour } does. That is proved.
review-holds = **{ $played }** was better: I find no forced loss after it. That is my judgement, and no proof.
review-missed = At move { $number }, { $colour } could have won with **{ $played }**, whatever { $other } did. That is proved.
review-no-decisive = I find no one move that lost this game on the board.
review-none-missed = I find no missed win.
review-unclaimed = When the game ended, { $colour } could have won whatever { $other } did. That is proved.
review-key = "Proved" means that I have tried every defence; the line shows one. An earlier mistake may lie deeper than I looked.
review-entry = Move { $number }: { $played }
line-start = The position before move { $number }.
line-step = Step { $step } of { $steps }: { $played }
choices-title = How many legal moves each side had
choices-alt = A chart of how many legal moves each side had. Red's last: { $red }. Black's last: { $black }.
gif-wait = Drawing the game. This takes a moment…
gif-about = Save the GIF to keep it.
    .table = This is the game as an animation.
gif-alt = Samurai game { $game }, animated. Moves: { $moves }.
record-about = The record is plain text. The `samurai` program opens it with `--game`.
record-alt = The record of Samurai game { $game }.

## Exploring and plans

explore-title = **Exploring game { $game }** from move { $number }
explore-about = Choose moves for both sides. Nobody else sees them, and nothing is played. `/samurai move` is still for the real game.
explore-about-plans = A line that ends with a reply of yours can be saved as a plan, which I then play for you.
explore-to-move = { $token } **{ $colour }** to move { $reach }.
explore-stuck = **IKI ZUMARI**: { $colour } would have to move { $reach }, and could not.
explore-draw = The game would be **drawn** here.
explore-behind = The real game is further on, at move { $number }.
explore-left-out = { $moves ->
        [one] The move after this one was left out.
       *[other] The { $moves } moves after this one were left out.
    }
explore-too-long = The line can't be made any longer. Go back a move, or reset.
plan-saved = 📌 **Saved.** If the game follows this line, I play your moves at once.
plan-saved-waiting = 📌 **Saved.** It starts once you play **{ $mv }** yourself; I then play your replies at once.
plan-known = 📌 Your plans already cover this line.
plan-too-late = ❌ The game has moved on meanwhile, so nothing was saved.
plan-too-long = A plan can have { $most } moves, and this line has { $moves }. Go back a few.
plan-too-many = ❌ You can have { $most } plans in a game. Remove one, and save the line again.
plan-clash = You already plan **{ $old }** after { $after }, and this line has **{ $new }**. Replace what you had planned from there?
plans-title = **Your plans in game { $game }**: { $plans }
plans-about = Only you see them. A plan goes once it is played out, or the game leaves it.
plans-gone = Any planned replies are cleared.
plans-will-go = { $plans ->
        [one] If it is allowed, your plan in that game will be cleared.
       *[other] If it is allowed, your { $plans } plans in that game will be cleared.
    }
plans-cleared = { $plans ->
        [one] Your plan in that game was cleared.
       *[other] Your { $plans } plans in that game were cleared.
    }

## The lesson

the-lesson = The lesson
lesson-title = **Step { $number } of { $steps }: { $title }**
lesson-how = A move is named by its count and where it lands, such as "3 blank". Choose one, or type it with `/samurai move`.
    .table = Type a move by its count and landing, such as `3 blank`, or a choice's number.
lesson-count-title = The count
lesson-count =
    You win by leaving your opponent with no move. Samurai go in straight lines, diagonals too, and never jump or capture.
    A move's length is its count. It must be **the same as the move before, or one more, or one less**.
    You are Red, at the bottom, and Black has just moved **3** squares. 👉 Play the move that has a legal count.
lesson-first-title = The first square
lesson-first =
    Black has landed on a **sword**. So the **first square** that you enter must be a sword. Where you stop is up to you. Boards vary, so look for the symbols afresh in each game.
    The swords beside your samurai are framed. 👉 Play the move that starts across one.
lesson-blank-title = Blanks
lesson-blank =
    Black has moved **4** and landed on a **blank**, so you may set off in any direction. The count still binds. A SHIRO, where samurai start, counts as a blank.
    👉 Make a legal move that lands on a blank too.
lesson-example-title = "2 dragon"
lesson-example =
    Red has opened with **2 dragon**: 2 squares, landing on a dragon. You are Black this time, at the top, and your nine replies are marked: 1 to 3 squares, starting across a dragon.
    👉 Choose one that makes Red start across a **bird**.
lesson-anzen =
    You are Red again. The golden centre is ANZEN. Once in a game you may land there, and then **move again**.
    👉 Land on ANZEN.
lesson-extra =
    A **free** move is 1 to 7 squares, in any direction, with any of your samurai. The first move of a game is free too.
    👉 Make your extra move.
lesson-protection-title = Protection
lesson-protection =
    Three black samurai have never moved, so Black is **protected**: you may not leave Black without a move.
    Black's only way across a dragon, from a11, is blocked on a8. 👉 Play the move that leaves Black a reply.
lesson-win-title = IKI ZUMARI
lesson-win =
    Black has moved two samurai, and is no longer protected. A player who cannot move loses.
    👉 Win: land on a symbol that **no black samurai has beside it**.
lesson-defence-title = Defence
lesson-defence =
    The same can happen to you. Your samurai on b7 must go, and it is your only one beside a **dragon**. So if Black can then land on a dragon, you lose.
    Tap a move to see Black's replies, and go **Back** if a ray ends on a dragon. 👉 Confirm the move that does not lose.
    .table =
        The same can happen to you. Your samurai on b7 must go, and it is your only one beside a **dragon**. So if Black can then land on a dragon, you lose.
        Choose a move to see Black's replies, and go **Back** if one ends on a dragon. 👉 Confirm the move that does not lose.
lesson-stopped = `/samurai learn` takes up the lesson where you left it.
lesson-right = ✅ **{ $played }** is right.
lesson-wrong-landing = ❌ **{ $played }** is legal, but see where it lands: { $found }, and not **{ $wanted }**.
lesson-banned = No opposing samurai could start across a { symbol } and go { $least ->
        [one] 1 square
       *[other] { $least } squares
    }.
lesson-no-win = ❌ After **{ $played }** Black can still play { $reply }. Try another.
lesson-won = ✅ **{ $played }**: **IKI ZUMARI!** Black cannot move, and you win.
lesson-lost = ❌ After **{ $played }** comes { $reply }, and you have no move.
lesson-survived = ✅ After **{ $played }**, none of Black's replies leaves you stuck. Look at them before every move.
lesson-over =
    That is the whole game. One tip: **stay protected for as long as you can**, and leave your opponent few replies. The course has more.
lesson-first-game = Ready for a gentle first game? { $name } is the first of twelve computer opponents.
lesson-back-to-challenge = [The challenge](<{ $link }>) from { $challenger } is waiting for you.
lesson-over-typed = Only you see that game. `/samurai home` leads back to it, and to games against people.

## The rules

rules-moving =
    {"**"}The game**
    Leave your opponent with no move, and you win.
    Each player has four samurai, which start on the SHIRO at their own edge. A samurai moves in a straight line: horizontally, vertically or diagonally. It never jumps, and never captures.
    Red opens with a **free move**: 1 to 7 squares, in any direction. The arrows show four.
    -# Our reading: the rules sheet has no picture, so this board is a reconstruction.
rules-demand =
    {"**"}Each move dictates the reply**
    A move is announced by its length and the square it lands on. Here Red has played **2 dragon**, so Black must:
    1. move as many squares, or one more, or one fewer: **1 to 3**;
    2. start across that symbol: the **first** square entered must be a **dragon**. The last can be anything.
    Only the framed dragons lie beside a black samurai. The nine replies are marked.
rules-blanks =
    {"**"}Blanks**
    After a landing on a blank, **any first square** will do, and only the count binds. A SHIRO counts as a blank.
    Here Red has played **5 blank**, so Black moves 4 to 6 squares in any direction. A blank leaves your opponent a wide choice.
    -# Our reading: a move is at least 1 square, and only the board limits its length.
rules-anzen =
    {"**"}ANZEN**
    Once in a game, each player may land on the centre, and then makes an **extra move**, which is free: 1 to 7 squares, in any direction.
    Here Red has landed on ANZEN and then played **2 dragon**. Black answers only that.
    -# Our readings: the extra move is compulsory, any samurai may make it, and passing over ANZEN uses nothing up.
rules-protection =
    {"**"}Protection**
    While three of your samurai have never moved, your opponent may not leave you without a move.
    Here **5 dragon** is banned: Black's only way across a dragon, from a11, is blocked on a8.
    -# Our reading: going home does not restore protection. House rule: if every move would be banned, all are allowed, and the reply is free.
rules-end =
    {"**"}IKI ZUMARI**
    A player who cannot move loses.
    Here Red has played **4 sword**. Two black samurai have no sword beside them, and the other two would reach the edge before going 3 squares.
    -# House rules: the game is drawn when a position stands for the third time, or after { $moves } moves. It can also end by resignation, agreement or the clock.

## Puzzles

the-puzzle = The puzzle
puzzle-of-the-day = Puzzle of the day
puzzle-of-a-past-day = An earlier puzzle of the day
puzzle-second-chance = Second chance
puzzle-from-a-game = From game { $game }
puzzle-title = **{ $name }** · { $colour } to move and win in { $moves }
puzzle-title-hold = **{ $name }** · { $colour } to move and not lose
puzzle-title-hold-out = **{ $name }** · { $colour } to move and hold out longer
puzzle-again = 🔁 You missed this one some days ago.
puzzle-seen = You have seen this one before.
puzzle-anzen-counts-once = A landing on ANZEN and its extra move count as one.
puzzle-none = You have no puzzle in hand. Start one with `/samurai puzzle`.
puzzle-anzen-spent = Both sides have spent ANZEN, so nobody may land there.
puzzle-solution-costs = Only showing the solution forfeits today's streak.
puzzle-solution = The solution: { $line }
puzzle-forfeited = You have seen today's solution, so a new streak can start tomorrow.
puzzle-right = ✅ **{ $played }** is right. I answer { $reply }.
puzzle-right-anzen = ✅ **{ $played }** is right. Now find the extra move.
puzzle-loses = ❌ **{ $played }** loses to { $reply }.
puzzle-escape = ❌ **{ $played }** doesn't win in time. It leaves { $replies ->
        [one] one reply
       *[other] { $replies } replies
    }, and I escape with { $reply }.
puzzle-wrong = ❌ After **{ $played }**, no move wins in time.
puzzle-as-played = ❌ **{ $played }** is the move that lost the game.
puzzle-no-answer = On a closer look, I find no move that does it here.
puzzle-solved = ✅ **{ $played }**: IKI ZUMARI! Solved.
puzzle-held = ✅ **{ $played }** holds: I find no forced loss after it.
puzzle-held-out = ✅ **{ $played }** holds out: nothing beats it { $turns ->
        [one] at once
       *[other] within { $turns } turns
    }. The game was lost already, but only against exact play.
puzzle-will-return = It will come back in { $days } days, for a second chance.
puzzle-level = Puzzle level: { $level }
puzzle-about = Puzzle { $id } · { $grade } ({ $difficulty }) · { $ideas }
puzzle-streak = 🔥 Puzzles of the day in a row: **{ $days }**
mistakes-wait = Looking through your latest games…
mistakes-found = In { $games ->
        [one] your latest game
       *[other] your latest { $games } games
    } I find { $mistakes ->
        [0] no new mistake that is short and proved.
        [one] **one mistake** to learn from.
       *[other] **{ $mistakes } mistakes** to learn from.
    }
mistakes-waiting = Earlier mistakes that wait for you: { $mistakes }
mistakes-none = I have no mistakes of yours yet. After a game, its missed wins and quick losses become puzzles here.
mistakes-done = ✅ You have put all your mistakes right. New ones come from your next games.
mistakes-later = That is all for today. { $mistakes ->
        [one] The one that you missed comes
       *[other] The { $mistakes } that you missed come
    } back within { $days } days.

## The course. A chapter has at most 60 words, and a title at most 27 characters.

course-title = **How to win** · Each chapter has one idea, and a few positions to try it on.
chapter-done = 🎓 You have finished **{ $title }**.
course-done = 🎓 **You have finished the course.** Puzzles at your level will keep it fresh.
idea-win-at-once = Win at once
chapter-win-at-once = Before every move, look at the squares beside your opponent's samurai. Is a symbol missing there? **Land on it, and they have no move.** It also works if every way across that symbol is blocked, or too short for your count.
idea-stay-safe = Don't lose at once
chapter-stay-safe = Your move decides which replies your opponent has. **Follow each of them to where it lands**, and ask whether you could still move. Beware of a symbol that none of your samurai would have beside it.
idea-stay-protected = Stay protected
chapter-stay-protected = While three of your samurai have never moved, you cannot lose. No other habit wins as many games. So **keep moving the same samurai**. Move a second one only to win, or when you must.
idea-double-move = The double move
chapter-double-move = Landing on ANZEN gives you a free move at once: any samurai, 1 to 7 squares. That reaches almost any symbol. So when your opponent is unprotected and lacks one, **go to ANZEN first, and then land on it**. You can do this once in a game.
idea-guard-anzen = Guard ANZEN
chapter-guard-anzen = Your opponent has a double move too, and it is the threat that is easiest to miss. Find their samurai that are in line with the centre, and count the squares. **Leave a count or a symbol that does not let them land there.**
idea-scarce-symbol = The scarce symbol
chapter-scarce-symbol = Count how often each symbol lies beside your opponent's samurai. **Land on the one that they have least of.** With one way out they have three moves at most, and you can look at them all.
idea-long-counts = Long counts
chapter-long-counts = After your 7, the reply must go at least 6. The right symbol is no use to a samurai that meets the edge or another samurai sooner. See how much room your opponent has, and **go further than they can follow**.
idea-few-replies = Leave few replies
chapter-few-replies = Put the symbol and the count together, and **choose the move that leaves the fewest replies**. An opponent with one or two moves goes where you send them. Work out where that is, and have your winning move ready.
idea-break-protection = Break protection
chapter-break-protection = A protected opponent cannot lose, so take that away first. **Leave a demand that their one free samurai cannot meet**, but one at home can. They must then move a second samurai, and from that moment you may leave them stuck.

## Help

help-title = **Samurai** is a board game for two in which each move dictates the reply.
help-admin-title = These commands need the Manage Server permission.
help-learn = Learn the game
help-play = Play
help-compete = Compete
help-agree = Settle things with your opponent
help-look-back = Look back
help-account = Make it yours
help-moderate = Moderate
command-learn-brief = in five minutes
command-rules-brief = with pictures
command-puzzle-brief = one every day
command-challenge-brief = start a game
    .table = start a game; add `level:2` to play the computer
command-play-brief = find an opponent
command-move-brief = make your move
command-board-brief = see a position
command-games-brief = see what waits for you
command-explore-brief = think ahead, in private
command-league-brief = seasons and divisions
command-ladder-brief = challenge upwards
command-draw-brief = offer one
command-takeback-brief = ask to undo a turn
command-resign-brief = or abort a new game
command-moretime-brief = for your opponent
command-replay-brief = step through, or review
command-watch-brief = games in progress
command-leaderboard-brief = this server's best
    .table = who has won most
command-profile-brief = a rating and past games
command-vacation-brief = stop your clocks
command-settings-brief = reminders, language, blocks
command-privacy-brief = export or delete your data
command-help-brief = this list
command-home-brief = start here
command-admin-show-brief = how things stand
command-admin-panel-brief = set up a club
command-admin-move-brief = after a lost channel
command-admin-alerts-brief = by DM
command-admin-feed-brief = news
command-admin-together-brief = votes
command-admin-board-brief = the default
command-admin-channel-brief = for games
command-admin-clock-brief = the default
command-admin-language-brief = of posts
command-admin-end-brief = a running game
command-admin-annul-brief = a result
command-admin-ban-brief = a player
command-admin-unban-brief = a player
command-admin-export-brief = the results
command-admin-league-open-brief = post a sign-up
command-admin-league-set-brief = change its terms
command-admin-league-start-brief = without waiting
command-admin-league-cancel-brief = now, or after this season
command-admin-league-remove-brief = a player
command-admin-league-export-brief = standings and games
help-moves = To move, choose under the board, or type the squares, like `c1-c3`, or the count and where it lands, like `2 blank`. If several moves fit, you choose.
    .table =
        To move, type the squares, like `c1-c3`, or the count and where it lands, like `2 blank`. To take a choice, type its number.
        Tab completes a move or a command, and Up brings back a line. There are also `hint`, `undo`, `review`, `course`, `train`, `mistakes`, `menu`, `coach on`, `coach off` and `quit`.

## The terminal

table-no-token = To play in Discord, run `samurai setup`. Meanwhile, you can play here.
table-welcome = Type a move such as `2 blank` or `c1-c3`, or `learn`, `help` or `quit`.
table-player = Player { $number }
table-saved = Saved as { $path }.
table-not-saved = { $path } could not be written: { $reason }
table-other-board = This game keeps the board that it began on. Type `challenge` for a new game on yours.
table-bad-option = `{ $command }` does not take that. Its options: { $options }
table-no-options = `{ $command }` takes no options.
table-discord-only = That is for Discord only, as are clocks, ratings and the analysis board.
table-no-such-choice = There is no choice with that number.
table-long-line = That line is longer than { $most } bytes, so I have skipped it.
table-title = **Samurai** is a board game for two in which each move dictates the reply. Whoever cannot move loses.
table-lesson = Learn to play, in five minutes
table-computer = Play the computer
table-for-two = A game for two at this keyboard
table-resume = Go on with game { $game }, at move { $number }
table-choose = Type a number, or `help` or `quit`.
table-tab = Tab lists the legal moves.
table-coach-on = The coach is on, and will stop a move that loses at once against the computer.
table-coach-off = The coach is off. `coach on` brings it back.
table-no-coach = There is no coach when moves come from a pipe.
table-thinking = { $name } is thinking…
table-no-review = There is no game on the table. `replay` opens a finished one.
table-no-hint = There are hints in puzzles, and in a running game against the computer.
# The key beside the board. Keep these short.
table-key-samurai = { $colour }'s samurai
table-key-destination = can go here
table-key-first-square = first square
table-key-last-move = last move
table-key-way = way of a move
table-key-blocked = blocked
table-key-chosen = this samurai
table-key-banned = banned

## The club

welcome =
    {"**"}Samurai** is a board game for two in which each move dictates the reply, and whoever can't move loses. Games here go a move at a time, over days.
    New to it? The lesson takes five minutes.
welcome-set-up = Moderators: use `/samurai-admin panel` in the channel where you want people to play.
panel-title =
    {"**"}Samurai club**
    A board game for two in which each move dictates the reply. **Play** finds you an opponent, and you move whenever it suits you.
panel-waiting = **Waiting for an opponent:** { $players }
panel-together = **Playing together:** { $game }
panel-best = 🏆 This server's best win: **{ $name }**, level { $level }
panel-challenges = **Open challenges**
panel-challenge-link = [see it](<{ $link }>)
panel-more-challenges = There are more in this channel.
panel-no-games = No game is in progress.
panel-more-games = Watch lists them all.
panel-retired = The Samurai club has a newer panel, in { $channel }.
panel-closed = This Samurai panel has been taken down.
panel-ask = So far, games in { $channel } can be watched only by those who see it. As the club's channel, **its new games can be watched from the whole server**. Its earlier games stay as private as they are. Go on?
panel-posted = { $channel } is now the club's channel, and gets the panel. **Games begun there can be watched from the whole server**, also by members who can't see the channel. Games in other channels stay as private as they are.
panel-moved = Games begun in { $channel } can now be watched only there.
panel-puzzle = **I post a puzzle here every day**, next on { $date }. It pings nobody, and stops while nobody solves it. `/samurai-admin feed` turns it off or changes the hour.
panel-no-threads = Games will fill this channel unless I can give each a thread. For that I need: { $permissions }.
panel-next = Pin the panel so that it is easy to find, and let every member see this channel: `/samurai play` pairs them here. `/samurai-admin feed` adds results.
panel-needs-channel = The panel needs an ordinary text channel, where each game can have a thread.
panel-wrong-channel = On this server, games start only in { $channel }. Post the panel there, or change that with `/samurai-admin channel`.
channel-not-the-clubs = The club's games start in { $club }, so that channel must stay open to them. Move the panel first, or take it down with `/samurai-admin show`.
club-how = `/samurai-admin panel` makes a channel the club's.
club-closed = The panel is taken down. Games can now be watched only where they began.
feed-needs-club = The feed begins once the server has a club's channel.
feed-win = { $game } · { $winner } beat { $loser }
feed-draw = { $game } · { $red } drew with { $black }
week-title = { $games ->
        [one] **The week in Samurai** · 1 game played
       *[other] **The week in Samurai** · { $games } games played
    }
week-climb = Biggest climb: { $player }, **+{ $points }**
week-best = Best game: { $game }, { $red } against { $black }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
watch-title = **Games in progress**
watch-none = No game that you can watch from here is in progress. Start one with `/samurai play`.
watch-here-only = These are your own games, and those begun in this channel.
listed-game = { $game } · { $red } against { $black }
listed-move = move { $number }
solve-about = **Solve** opens it in private. If you solve it that way, the next post names you.
solve-or-it-stops = No more puzzles will be posted until somebody solves one.
solve-too-late = The list of this puzzle's solvers is closed.
solve-done-already = ✅ You have solved this one already, so the next post names you.
solvers-of-yesterday = **Yesterday's solvers**
solvers-of-a-day = **Solvers of the puzzle of { $date }**
solvers-by-tries = { $tries ->
        [1] 🥇 First try: { $players }
        [2] 🥈 Second try: { $players }
        [3] 🥉 Three or more: { $players }
       *[other] 💡 With help: { $players }
    }
solvers-more = And { $more } more.
club-streak = 🔥 The club's days in a row with a solver: **{ $days }**

## Playing together

vote-terms = Everybody votes, against level { $level } · no ratings · { $board }
vote-now = { $player } is to move. **Anybody can vote.**
how-to-vote = Choose a move below, see what it leads to, and press Vote. The move with most votes is played. Follow pings you at each turn.
window-unopened = 🗳️ Nobody has voted yet. Voting closes { $window } after the first vote.
window-open = 🗳️ { $voters ->
        [one] **1** member has voted.
       *[other] **{ $voters }** members have voted.
    } Voting closes { $countdown }, on { $date }.
window-held = 🗳️ { $voters ->
        [one] **1** member has voted.
       *[other] **{ $voters }** members have voted.
    } The time stands still, with { $left } left, until I can post the board.
window-range = A vote can last from `{ $shortest }` to `{ $longest }`. Try `5m` or `12h`. Nothing has changed.
confirm-vote = Vote for **{ $played }**?
coach-about-votes = This vote has not been cast. `/samurai settings` turns the coach off.
vote-newcomer = New to Samurai? How to play takes five minutes, and you can vote without it.
vote-counted = ✅ Your vote is for **{ $played }**.
vote-withdrawn = Your vote is withdrawn.
tally-line = `{ $votes }` { $played }
tally-others = `{ $votes }` for other moves
tally-about = The top move is played, and a tie goes to the one proposed first. Nobody sees who voted for what.
follow-on = 🔔 I will ping you at each turn of the server's game, until you sit out { $turns } in a row.
follow-off = The server's game pings you no more.
follow-full = One post can ping only { $most } members, and so many follow already. To hear of each turn, set the notifications of the game's thread to **All Messages**.
together-begun = The server's game has begun, and gets a thread in the club's channel.
together-running = The server is playing { $game }.
together-off = ⏸️ A moderator has turned playing together off.
together-needs-club = Playing together needs a club's channel. A moderator makes one with `/samurai-admin panel`.
together-votes-only = This is the whole server's game, in which members only vote on moves. A moderator can end it.
together-paused = Game { $game } waits, with its votes, until you turn this on again. The option `end` ends it.
together-saved = The settings are saved.
together-none = The server has no game running.
took-part = **Took part:** { $players }
took-part-and-more = **Took part:** { $players }, and { $more } more
together-next = Next: { $opponent }
together-try-a-person = Play finds you a game of your own, against a person.

## Pairing

waiting = { $player } is waiting for a game of **Samurai**.
waiting-over = { $player } is no longer waiting for a game.
waiting-alerts-off = I won't tell you when somebody waits for a game.
waiting-alerts-on = I'll ping you in { $channel } when somebody waits for a game, at most once a day. After { $most } pings without a game, I stop.
waiting-alert = { $players }: you asked to be told.
paired = { $games ->
        [one] Your game has begun.
       *[other] { $games } games have begun.
    }
pairing-waiting = You are waiting for an opponent in { $channel }, where others can see that and join you. I'll tell you when the game begins.
pairing-opponents-only = By your settings, I pair you only with people you have played.
pairing-kept = I'll keep you in { $games ->
        [one] 1 such game
       *[other] { $games } such games
    } until you stop, run out of time in a game, or go on vacation.
pairing-stopped = I won't look for more games for you. Those that are running go on.
pairing-on-vacation = You are on vacation. End it first, with `/samurai vacation`.
pairing-nobody = Your settings let nobody challenge you, so I can't pair you. Change that with `/samurai settings`.

## Sharing

shared = It is shared with the channel.
shared-by = Shared by { $player }
share-puzzle = { $player } solved it{ $days ->
        [one] .
       *[other] , and has a streak of { $days } days.
    } Can you?
share-old-puzzle = Only the puzzle of the day that you have just solved can be shared.
share-running = A game can be shared once it has ended.
share-not-here = You can't post in this channel, so you can't share here either. Try from another channel.
share-too-often = You have shared a lot just now. You can share again { $when }.

## Bans

ban-ask = Ban { $player } from Samurai on this server? They will start and join no games, and leave the leaderboard.
ban-already = { $player } is already banned.
ban-reason = Reason: { $reason }
ban-ask-again = That question is out of date. Use `/samurai-admin ban` again.
ban-done = The player is banned. `/samurai-admin unban` lifts that.
ban-annulled = { $wins ->
        [one] Their rated win is annulled, and the ratings have been worked out again.
       *[other] Their { $wins } rated wins are annulled, and the ratings have been worked out again.
    }
ban-annulling = I am working the ratings out again without their rated wins ({ $wins }). In a moment they will all change together.
ban-games-go-on = { $games ->
        [one] Their running game goes on, unless you use `/samurai-admin end`.
       *[other] Their { $games } running games go on, unless you use `/samurai-admin end`.
    }
unban-done = { $player } may play again. Annulled games stay annulled.
unban-not-banned = { $player } is not banned.
you-are-banned = A moderator has banned you from Samurai on this server.

## A server's own board, and its results

upload-ask = Is this your board? Challenges that name no board will be played on it. I haven't checked that it is fair.
upload-lacks-symbol = ⚠️ This board has no { symbol }. Did one letter stand for two symbols? `D` is a dragon, `B` a bird, `S` a sun and `K` a sword.
upload-or-board = Give either `board` or `file`, not both.
upload-unreadable = I can't use that file. { $why }
upload-unreachable = I couldn't fetch that file from Discord. Please upload it again.
file-too-large = It is over { $most } KB, and a board is only 11 lines of 11 squares.
file-not-text = It is not plain text in UTF-8. Save it as UTF-8, which a spreadsheet calls "CSV UTF-8".
file-no-board = I found no board in it. It should be plain text, with 11 lines of 11 squares written as `D`, `B`, `S`, `K`, `.`, `#` and `@`.
file-columns = It has { $found ->
        [one] { $found } column
       *[other] { $found } columns
    }. A board has 11.
file-unknown-square = Line { $line }, square { $column }: "{ $found }" is not one of `D` (dragon), `B` (bird), `S` (sun), `K` (sword), `.` (blank), `#` (SHIRO) and `@` (ANZEN), or a word for one.
file-rank-length = Line { $line } has { $found ->
        [one] { $found } square
       *[other] { $found } squares
    }. A rank has 11, with `.` for a blank.
file-extra-rank = Line { $line } is a 12th rank. A board has 11.
file-several-boards = It holds { $found } boards. Save the one that you want in a file of its own.
file-missing-ranks = It has { $found ->
        [one] { $found } rank
       *[other] { $found } ranks
    }. A board has 11.
file-title-or-rank = It has { $found ->
        [one] { $found } rank
       *[other] { $found } ranks
    }, and a board has 11. I took line { $line } for a title.
file-text-below = Line { $line } is neither a rank nor coordinates. A title or a note can go above the board only.
file-coordinates = Line { $line }: these coordinates leave it in doubt which way round the board is. Ranks run from 11 at the top to 1, and files from a to k. Put them so, or take them out.
file-missing-anzen = Line { $line }: f6 must be ANZEN (`@`).
file-stray-anzen = Line { $line }: { $square } is ANZEN (`@`), which belongs on f6 only.
file-stray-shiro = Line { $line }: { $square } is a SHIRO (`#`), which belongs on ranks 1 and 11 only.
file-shiro-count = Line { $line }: rank { $rank } has { $found } SHIRO (`#`), and needs 4.
file-symbol-count = The board has { $found ->
        [one] { $found } symbol
       *[other] { $found } symbols
    } and { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }, and needs 64 and 48. Symbols in each rank, from 11 down to 1: { $ranks }.
results-done = { $games ->
        [one] Here is the 1 result of this server.
       *[other] Here are the { $games } results of this server.
    } Annulled games, and games against me, are left out.
results-alt = This server's results.
spreadsheet-about = Open the `.xlsx` file in a spreadsheet. The CSV is for programs.

## Leagues

league-name = Samurai league
season-title = { $name }, season { $number }
division = Division { $number }
competition-league = League, division { $division }
competition-dropped = No longer part of a competition
league-none = This server has no league yet. A moderator opens one with `/samurai-admin league open`. Meanwhile there is `/samurai ladder`.
sign-up-title = **{ $season }** · sign-up is open
sign-up-about = You play everybody in a small division, all games at once and each on a fresh board. The best go up, and the top division's winner is champion.
sign-up-starts = It starts **{ $countdown }**, { $date }.
sign-up-waits = It starts a week after { $fewest } players have joined.
sign-up-entered = You are entered in **{ $season }**. Leave now if you won't have time for it.
sign-up-entrants = { $count ->
        [0] Nobody has joined yet.
       *[other] **Entered ({ $count }):** { $players }
    }
sign-up-and-more = { $players } and { $more } more
sign-up-carried-over = Those who played the last season to its end are entered, and free to leave. Newcomers start at the bottom.
sign-up-closed = **{ $season }** · sign-up is closed.
sign-up-extended = **{ $season }** needs { $fewest } players, so its sign-up is extended. It starts **{ $countdown }**, or is called off.
league-called-off = **{ $season }** is called off: fewer than { $fewest } players joined.
league-cancelled = **{ $season }** has been cancelled by a moderator.
league-cancelled-aborted = A moderator has cancelled **{ $season }**. It has no champion, and its running games are aborted.
league-cancelled-played-on = A moderator has cancelled **{ $season }**. It has no champion. Its games go on: **they are rated, and your clocks still run**.
league-game-goes-on = The season has been cancelled, and game { $game } goes on. It is still rated, and its clock still runs.
league-moved = **{ $season }** has moved to { $channel }.
league-joined = You have joined **{ $season }**. { $start } I'll ping you then.
league-absence = If your time runs out in { $games } games, you are withdrawn. `/samurai vacation` stops your clocks while you are away.
league-blocks = Players who have blocked each other go to different divisions where that is possible. Otherwise they will meet.
league-you-are-entered = You are entered.
league-join-there = The games are played in the league's channel, so join there: { $link }
league-too-late = The sign-up for that season is closed. `/samurai league` shows how things stand.
league-full = The league is full: it has { $most } players.
league-not-entered = You are not taking part in that season.
league-leave-ask = Withdraw from **{ $season }**? This can't be undone.
league-left = You have left **{ $season }**.
withdrawal-struck = Under half the games are finished, so all of them are struck from the table.
withdrawal-forfeiting = The finished games stay in the table, and the rest are forfeits.
withdrawal-games-go-on = Running games can be played on, and are still rated.
league-withdrawn-absent = { $player }, your time has run out in { $games } games, so you are withdrawn from this season of the league. You are welcome in the next.
league-withdrawn-removed = { $player }, a moderator has taken you out of this season of the league.
league-game-dropped = A player has withdrawn, so the league no longer waits for game { $game }. You can play it on, and it is still rated.
league-reinstated = { $player }, a moderator has undone a loss of yours on time, so you are back in the league's season. `/samurai league` shows your games.
league-game-restored = A player is back in the season, so game { $game } counts for the league again.
next-season-open = You can join the next season now. It is likely to start around { $date }.
next-season-entered = You are entered in the next season. It is likely to start around { $date }, and I'll ping you a week before.
next-season-left = You are not entered in the next season.
next-season-none = No season is to follow that one.
next-season-carried-over = You are in this season. Play it to its end, and you are entered in the next.
league-start = **{ $season }** begins! Each of your games gets a thread here. Good luck.
league-overtime = ⌛ **{ $season }** has run for { $weeks } weeks. Moves no longer earn time: what is on your clock is all you have.
league-your-games = **Your games**
league-end = **{ $season }** is over.
league-champions = { $count ->
        [0] It has no champion.
        [one] 🏆 The champion is { $players }!
       *[other] 🏆 The title is shared by { $players }!
    }
league-promotions = Going up, to this division or a higher one. Who goes down depends on how many play.
league-corrected = A moderator has corrected a result of **{ $season }**, which changes its title.

## Crosstables

crosstable-progress = games played: { $played } of { $games }
crosstable-final = final table
crosstable-cancelled = cancelled
crosstable-points = Pts
crosstable-tie-break = SB
crosstable-withdrawn = withdrawn
crosstable-struck = Withdrawn, and struck from the table: { $players }
crosstable-order = Results are against each player in turn: 1 won, ½ drawn, 0 lost. SB breaks ties: the points of those beaten, and half for a draw.
crosstable-key = · running   + – forfeit   × no result

## Running a league

league-opened = The sign-up for **{ $season }** is posted here. The season starts by itself in { $days ->
        [one] 1 day
       *[other] { $days } days
    }.
league-repeats = Each season is followed by the next, { $days ->
        [one] { $days } day
       *[other] { $days } days
    } after it ends.
league-once = There will be this one season.
league-role-passes = The role will pass to each champion.
league-short-clock = ⚠️ All of a player's games run at once, and no vacation stops a clock under { $shortest }.
league-next = `/samurai-admin league start` starts it now, and `/samurai-admin league cancel` stops it.
league-exists = This server already has a league: **{ $season }**, in { $channel }. It can have one at a time: `/samurai-admin league set` changes it, and `/samurai-admin league cancel` stops it.
league-needs-channel = A league needs an ordinary text channel, where each game can have a thread.
league-wrong-channel = On this server, games start only in { $channel }. Open the league there.
league-needs-threads = Each of a league's games has a thread. For that I need these permissions here: **{ $permissions }**.
league-needs-clock = A league needs a clock, or its seasons would never end.
league-long-name = A league's name can have { $most } characters.
league-unfit-channel = I can't run a league in { $channel }. It must be an ordinary text channel, where I have these permissions: **{ $permissions }**.
league-is-starting = The season's games are just being started. Try again in a moment.
league-clock = Clock: { $clock }.
league-next-clock = Clock from the next season: { $clock }.
league-set-how = The options of `/samurai-admin league set` change these. Entrants and divisions stay.
role-moderates = That role carries a moderator's permissions, which nobody should get by winning games. Choose one without them.
role-automatic = Discord gives that role by itself, so I can't. Make an ordinary role for the champion.
role-needs-permission = To give a role I need **{ $permission }**, which my invite does not ask for. In Server Settings > Roles, turn it on for my role and put mine above the champion's. Or leave `role` out.
role-above-me = I can give only a role that is below my own. In Server Settings > Roles, drag mine above it.
league-none-running = No league is running here. `/samurai-admin league open` opens one.
league-season-over = That season is over, so nothing was done.
league-already-started = **{ $season }** has already begun.
league-too-few = A season needs { $fewest } players, and this one has { $entrants } so far.
league-started = **{ $season }** has begun, with { $entrants } players in { $divisions ->
        [one] 1 division
       *[other] { $divisions } divisions
    }. The threads open as fast as Discord allows, and no clock runs before its board is posted.
league-shut-out = { $players ->
        [one] 1 player has been taken off the list, having left the server or being unable to see the league's channel.
       *[other] { $players } players have been taken off the list, having left the server or being unable to see the league's channel.
    }
league-cancel-ask = Cancel **{ $season }**? It will have no champion, and no season will follow.
league-cancel-aborts = Its running games are aborted, unless you have them played on. They then stay rated, and their clocks run.
league-cancel-done = You cancelled **{ $season }**.
league-last-season = **{ $season }** will be played out, and no season will follow it.
league-remove-ask = Take { $player } out of **{ $season }**? This can't be undone.
league-remove-nobody = That player is not taking part in the season.
league-remove-done = { $player } is out of the season. To keep them from joining again, use `/samurai-admin ban`.
league-nothing-to-export = No season has begun on this server yet.
league-no-such-season = No season { $number } has begun on this server.
league-which-season = Which season do you mean?
league-exported = Here are the standings of **{ $season }**, and its games ({ $games }) as records, one after the other.
league-standings-alt = The season's standings.
league-records-alt = The records of the season's games.

## The ladder

ladder-title = **Ladder** · { $players ->
        [0] nobody is on it yet
        [one] 1 player
       *[other] { $players } players
    }
ladder-about = Join at the bottom, challenge somebody above you, and win to take their place. A challenge can't be declined: its rated game starts at once, with { $clock }.
ladder-absence = A timeout, or { $days } days without a game, takes a player off it.
ladder-how = The game starts as soon as you choose. Win it, and you move to just above them. ⚔️ playing · 🌴 on vacation
ladder-nobody = Nobody within your reach can be challenged just now.
ladder-at-the-top = You are at the top. Those below can challenge you.
ladder-not-on = You are not on the ladder.
ladder-enough-challenges = You have { $most } challenges running, which is the limit.
ladder-out-of-reach = That player is not within your reach on the ladder. `/samurai ladder` shows who is.
ladder-already-playing = You are already playing { $player } on the ladder.
ladder-too-soon = You have just played { $player } on the ladder. You can meet again { $when }, { $date }.
ladder-you-challenge = you challenge
ladder-you-defend = you defend
ladder-full = The ladder is full: it has { $most } players.
ladder-join-there = The ladder's games are played in { $channel }, so use `/samurai ladder` there to join.
ladder-needs-channel = The ladder needs an ordinary text channel, where each game can have a thread. Use `/samurai ladder` in one.
ladder-joined = You have joined the ladder.
ladder-leave-ask = Leave the ladder? You give up place { $place }, and would start again at the bottom. Running games go on, and are still rated.
ladder-left = You have left the ladder.
ladder-challenged = Game { $game }, against { $player }, has begun. It gets a thread in { $channel }.
ladder-climbed = 🪜 { $player } climbs to **place { $place }** on the ladder.
ladder-climb-undone = 🪜 { $player } is back at **place { $place }** on the ladder.
ladder-game-dropped = A player is off the ladder, so no place is at stake in game { $game }. You can play it on, and it is still rated.
ladder-off-timeout = { $player }, your time ran out in a ladder game, so you are off the ladder. `/samurai ladder` lets you join again.
ladder-off-idle = { $player }, you have had no ladder game for { $days } days, so you are off the ladder. `/samurai ladder` lets you join again.
