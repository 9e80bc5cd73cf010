## Classic's display, in the LCD font

classic-level-clear = NIVEL DESPEJADO
classic-health = VIDA { $health }

## The campaign's display

weapon-pistol = Pistola
weapon-shotgun = Escopeta
weapon-rifle = Rifle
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

## Death, the end of a level, and the end of the campaign

intermission-enemies = Enemigos
intermission-secrets = Secretos
intermission-time = Tiempo
intermission-deaths = Muertes
intermission-dead = La niebla te lleva
intermission-dead-prompt = Dispara o salta para reintentar, o rebobina
intermission-won = Nivel despejado
intermission-won-prompt = Dispara o salta para seguir
intermission-finished = Fin
intermission-finished-prompt = Esc para el menú
