## Classic's display, in the LCD font

classic-level-clear = LEVEL CLEAR
classic-health = LIFE { $health }

## The campaign's display

weapon-pistol = Pistol
weapon-shotgun = Shotgun
weapon-rifle = Rifle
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

## Death, the end of a level, and the end of the campaign

intermission-enemies = Enemies
intermission-secrets = Secrets
intermission-time = Time
intermission-deaths = Deaths
intermission-dead = The fog takes you
intermission-dead-prompt = Fire or jump to try again, or rewind
intermission-won = Level clear
intermission-won-prompt = Fire or jump to go on
intermission-finished = The End
intermission-finished-prompt = Esc for the menu
