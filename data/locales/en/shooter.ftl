## Classic's display, in the LCD font

classic-level-clear = LEVEL CLEAR
classic-health = LIFE { $health }

## The campaign's display

weapon-pistol = Pistol
weapon-shotgun = Shotgun
weapon-rifle = Rifle
weapon-knife = Knife
weapon-machine-gun = Machine gun
weapon-grenade = Grenades
hud-pickup-silver-key = Silver key
hud-pickup-gold-key = Gold key
hud-needs-silver-key = You need the silver key
hud-needs-gold-key = You need the gold key
hud-secret = You have found a secret
hud-alarm = The alarm is raised!
hud-pickup-health = +{ $amount } life
hud-pickup-bullets = +{ $amount } bullets
hud-pickup-shells = +{ $amount } shells
hud-pickup-rounds = +{ $amount } rifle rounds
hud-counter = Still to go: { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = +{ $amount } grenades
hud-pickup-armour = +{ $amount } armour
hud-pickup-fury = Fury: triple damage
hud-pickup-shield = Shield: nothing hurts you
boss-serpent = The Serpent
boss-watchman = The Watchman
compass-north = N
compass-east = E
compass-south = S
compass-west = W
map-zoom-help = The wheel, { $in } and { $out } zoom
map-pan-help = Hold { $drag } to drag the map
cutscene-skip-prompt = { $button } skips

## Death, the end of a level, and the end of the campaign

intermission-enemies = Enemies
intermission-secrets = Secrets
intermission-time = Time
intermission-deaths = Deaths
intermission-dead = The fog takes you
intermission-reload-prompt = { $button }: load your last save
intermission-rewind-prompt = Hold { $button }: rewind
intermission-restart-prompt = { $button }: start the level again
intermission-won = Level clear
intermission-won-prompt = { $button }: go on
intermission-won-plain-prompt = Fire or jump to go on
intermission-totals = Totals
intermission-finished = The End
intermission-finished-prompt = Esc for the menu

## Captions of the enemies' sounds

caption-alert = { $who } sees you
caption-attack = { $who } attacks
caption-near = { $who } nearby
caption-gunfire = Gunfire
caption-steps = Footsteps
enemy-soldier = Soldier
enemy-lookout = Lookout
enemy-brute = Brute
enemy-swordsman = Swordsman
enemy-goblin = Goblin
enemy-harpy = Harpy
enemy-eel = Eel
enemy-grenadier = Grenadier
enemy-sniper = Sniper
enemy-wraith = Wraith
enemy-serpent = Serpent
enemy-watchman = Watchman
