menu-mods = Mods
menu-mods-help = Drop a mod on this window, or put it in { $folder }
menu-mod-levels = { $count ->
    [one] 1 level
   *[other] { $count } levels
}
menu-reload-level = Reload the level
menu-reload-level-note = Reads the level's files again. You stay where you are.
menu-watch-level = Reload when saved
menu-watch-level-note = Reloads the level whenever one of its files is saved.
toast-more-problems = { $count ->
    [one] One more warning is in the console ({ $key }).
   *[other] { $count } more warnings are in the console ({ $key }).
}

command-console = Console
console-welcome = Type help for the commands. Tab completes a word, and Up brings back a command.
console-unknown = There is no command or setting called "{ $word }". Try help.
console-bad-value = { $setting } must be { $wanted }
console-no-cheat = This game does not have that cheat.
console-position = { $position }   (in the editor: { $editor })
console-help-noclip = noclip: fly through walls, or stop
console-help-god = god: take no harm, or take it again
console-help-give = give THING: get a weapon, a key or supplies
console-help-kill = kill: die
console-help-map = map NAME: play a level, a file or a mod
console-help-restart = restart: start this level again
console-help-reload = reload: read this level's files again
console-help-watch = watch: reload whenever a file is saved, or stop
console-help-position = position: show your eye, yaw and pitch
console-help-teleport = teleport X,Y,Z YAW PITCH: go there; the angles may be left out
console-help-view = view NAME: switch a view on or off
console-help-set = set SETTING VALUE: change a setting, or show it with no value
console-help-clear = clear: empty the console
console-help-help = help COMMAND: explain one of these commands
console-help-quit = quit: leave the game
