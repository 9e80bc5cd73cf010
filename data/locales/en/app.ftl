## Titles of pages, which are also the labels of the rows that open them

menu-paused = Paused
menu-new-game = New game
menu-levels = Choose a level
menu-save = Save
menu-load = Load
menu-demos = Demos
menu-messages = Past messages
menu-objective = Objective: { $objective }
menu-options = Options
menu-tour = Guided tour of 2002
menu-ledger = The ledger
menu-display = Display
menu-picture = Picture
menu-sound = Sound
menu-controls = Controls
menu-keys = Keys and buttons
menu-confirm-display = Is the picture right?
menu-error = That did not work

## Rows

menu-start = Start
menu-continue = Continue
menu-begin = Begin
menu-resume = Resume
menu-reset-player = Back to the start
menu-restart-level = Restart the level
menu-speed-up-renderer = Speed up: the built-in renderer
menu-speed-up-size = Speed up: a lower render size
menu-to-title = Title screen
menu-quit = Quit
menu-back = Back
menu-apply = Apply
menu-keep-display = Keep it
menu-revert-display = Undo it
menu-reset-keys = Restore the usual ones
menu-start-recording = Record this level from its start
menu-stop-recording = Stop recording
menu-play-level = Play
menu-race-ghost = Race your ghost
menu-watch-best = Watch your best run
# This stands beside a demo that the player has recorded.
menu-demo-own = yours
# The ledger compares the 2002 game with this one. An id is like W3, and a standing is an English word such as "same".
menu-ledger-original = { $id } in 2002
menu-ledger-niebla = { $id } here: { $standing }

## Notes under a page's rows

menu-launcher-help = Enter starts
menu-adapter = In use: { $adapter }, { $format }
menu-reset-player-note = Your orders stay.
menu-display-pending = Nothing changes until you apply it.
menu-confirm-display-countdown = It will be undone in { $seconds } s
menu-keys-help = Enter or (A) binds. Delete or (X) clears.
menu-key-conflict = { $button } is also used for: { $command }
menu-bind-help = Press a key or a button. Esc leaves it as it is. ({ $seconds })
menu-levels-help = Drop a level on this window, or put it in { $folder }
menu-demo-spoils = This demo gives the puzzle away.
menu-tour-help = Walk through the 2002 project as it grew, one stage at a time.
menu-demos-help = Your own demos are in { $folder }

## What each game is

game-campaign = Fight through six levels of fog, up to the Alcázar's bell.
game-classic = A student shooter, just as it stood in 2002.
game-timeline = Walk through a flat creature's time, in 24 levels.

## The campaign's levels

level-quay = The Quay
level-town = The Old Town
level-cistern = The Cistern
level-aqueduct = The Aqueduct
level-foundry = The Foundry
level-alcazar = The Alcázar

## Records

record-new = New record!
record-best = Your best:
record-none = Not done yet
record-par = Par { $par }

## Saves

save-slot = Slot { $number }
save-quick = Quick
save-on-leaving = On leaving
save-level-start = Level start
save-empty = Empty
save-damaged = Damaged
save-none = Nothing has been saved yet.
save-details = { $date }    Played { $time }

## Messages that go by themselves

toast-saved = Game saved
toast-no-quick-save = There is no quick save yet
toast-recording = Recording { $file }
toast-recording-ended = The recording has ended: { $file }
toast-level-reloaded = The level was read again
toast-pad-connected = Controller connected
toast-switched-on = { $what } (on)
toast-switched-off = { $what } (off)
toast-slow = Frames are being skipped. Esc, and then "{ $row }".
toast-tuned-renderer = The game was slow, so it now draws with its built-in renderer.
toast-tuned-effects = The game was slow, so it now draws fewer effects. Options can change that.
toast-tuned-size = The game was slow, so it now draws at { $percent }% of the size. Options can change that.
toast-tuned-back = Drawing smaller does not help on this machine, so the size is back at { $percent }%.

## Banners and bars over a game

status-paused = Paused
status-paused-help = Click to play on. Esc opens the menu.
status-rewinding = Rewinding
status-demo = { $time } / { $length }  ×{ $speed }    Space pauses, arrows seek and set speed

## The loading screen

loading-tree = Building the tree
loading-portals = Finding portals
loading-visibility = Working out visibility
loading-light = Lighting
loading-progress = { $stage }: { $percent }%
loading-time-left = { $stage }: { $percent }%, { $seconds } s left
