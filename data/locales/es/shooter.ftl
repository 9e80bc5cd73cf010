## Classic's display, in the LCD font

classic-level-clear = NIVEL DESPEJADO
classic-health = VIDA { $health }

## The campaign's display

weapon-pistol = Pistola
weapon-shotgun = Escopeta
weapon-rifle = Rifle
weapon-knife = Navaja
weapon-machine-gun = Subfusil
weapon-grenade = Granadas
hud-pickup-silver-key = Llave de plata
hud-pickup-gold-key = Llave de oro
hud-needs-silver-key = Necesitas la llave de plata
hud-needs-gold-key = Necesitas la llave de oro
hud-secret = Has encontrado un secreto
hud-alarm = ¡Han dado la alarma!
hud-pickup-health = +{ $amount } de vida
hud-pickup-bullets = +{ $amount } balas
hud-pickup-shells = +{ $amount } cartuchos
hud-pickup-rounds = +{ $amount } balas de rifle
hud-counter = Quedan: { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = +{ $amount } granadas
hud-pickup-armour = +{ $amount } de coraza
hud-pickup-fury = Furia: daño triple
hud-pickup-shield = Escudo: nada te hiere
boss-serpent = La Sierpe
boss-watchman = El Sereno
compass-north = N
compass-east = E
compass-south = S
compass-west = O
map-zoom-help = La rueda, { $in } y { $out } acercan y alejan
map-pan-help = Mantén { $drag } para mover el mapa
cutscene-skip-prompt = { $button } para saltar

## Death, the end of a level, and the end of the campaign

intermission-enemies = Enemigos
intermission-secrets = Secretos
intermission-time = Tiempo
intermission-deaths = Muertes
intermission-dead = La niebla te lleva
intermission-reload-prompt = { $button }: cargar la última partida
intermission-rewind-prompt = Mantén { $button }: rebobinar
intermission-restart-prompt = { $button }: repetir el nivel
intermission-won = Nivel despejado
intermission-won-prompt = { $button }: seguir
intermission-won-plain-prompt = Dispara o salta para seguir
intermission-totals = Totales
intermission-finished = Fin
intermission-finished-prompt = Esc para el menú

caption-alert = { $who } te ve
caption-attack = { $who } ataca
caption-near = { $who } cerca
caption-gunfire = Disparos
caption-steps = Pasos
enemy-soldier = Soldado
enemy-lookout = Vigía
enemy-brute = Bruto
enemy-swordsman = Espadachín
enemy-goblin = Duende
enemy-harpy = Arpía
enemy-eel = Anguila
enemy-grenadier = Granadero
enemy-sniper = Tirador
enemy-wraith = Espectro
enemy-serpent = Sierpe
enemy-watchman = Sereno
