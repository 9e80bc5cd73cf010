## The menus of games for several

together-title = Play together
together-one-screen = On this screen
together-one-screen-note = One to four people, with any bots. The first has the keyboard and mouse, and each of the others needs a controller.
together-host = Host a game
together-host-note = Others on your network can join you. No server or account is needed.
together-join = Join a game
together-join-note = Look for games on your network, or type a host's address.
together-search = Look for games
together-searching = Looking for games on your network...
together-lobby = Lobby
together-open-lobby = Open the lobby
together-leave = Leave
together-joining = Asking { $address } for a place...
together-hosting-at = Others can join at { $address }
together-awaiting-host = The host will start the game.
together-other-version = That host runs version { $version }.
together-has-begun = begun
together-has-password = password
together-name = Your name
together-default-name = Player
together-password = Password
together-address = Type an address
together-listen = Listen at
together-game = Game
together-game-coop = Co-op
together-game-deathmatch = Deathmatch
together-game-survival = Survival
together-coop-note = Up to four go through the campaign. Keys are shared, and whoever falls comes back.
together-deathmatch-note = Up to eight hunt each other in the fog. Listen for steps, and raise the scope to see further.
together-survival-note = Each wave is larger than the last, and the fog closes in. Last as long as you can.
together-level = Level
together-people = People
together-bots = Bots
together-bot-skill = Bots' skill
together-frags = Frags to win
together-minutes = Minutes
together-record = Record a demo
value-no-limit = No limit
command-chat = Say something
together-type-help = Enter: done · Esc: cancel
together-spell-help = Up, down: letter · Right: add · Left: delete · A: done
together-needs-pad = Player { $number } needs a controller
together-playing-on = The game goes on
together-regroup-help = The rewind button takes you to a partner.
together-waiting = Waiting for the others
together-waiting-help = They are still loading the level
together-ended = The game is over
together-left = You have left the game.
together-host-left = The host has ended the game.
together-host-silent = The host no longer answers.
together-watching = Watching { $name } · { $button }: the next player

## What happens to the other players

notice-joined = { $name } has joined
notice-left = { $name } has left
notice-silent = { $name } no longer answers, and has been dropped
notice-out-of-step = { $name } has been dropped: their game's hash differs from the host's
notice-other-level = { $name } lacks the level, or has another version of it
notice-other-mod = { $name } lacks the mod, or has another version of it

## In the game

match-frags = Frags
match-next-wave = Next wave in { $seconds }
match-wave = Wave { $number }
match-killed = { $killer } killed { $victim }
match-fell = { $victim } has fallen
match-away = Away
match-killed-by = Killed by { $killer }
match-back-after-wave = You come back after this wave
match-back-in = Back in { $seconds }
match-waves-survived = Waves survived: { $count }
match-winner = { $name } wins
match-draw = A draw
match-again-prompt = { $button }: play again

## What a player with no name is called

colour-red = Red
colour-blue = Blue
colour-green = Green
colour-yellow = Yellow
colour-violet = Violet
colour-orange = Orange
colour-turquoise = Turquoise
colour-white = White

## The arenas

level-dockyard = The Dockyard
level-cloister = The Cloister
level-bullring = The Bullring
