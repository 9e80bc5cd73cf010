classic-level-clear = NIVELL SUPERAT
classic-health = VIDA { $health }

weapon-pistol = Pistola
weapon-shotgun = Escopeta
weapon-rifle = Rifle
weapon-knife = Ganivet
weapon-machine-gun = Metralleta
weapon-grenade = Granades
hud-pickup-silver-key = Clau de plata
hud-pickup-gold-key = Clau d'or
hud-needs-silver-key = Et cal la clau de plata
hud-needs-gold-key = Et cal la clau d'or
hud-secret = Has trobat un secret
hud-alarm = Han donat l'alarma!
hud-pickup-health = +{ $amount } de vida
hud-pickup-bullets = { $amount ->
    [one] +{ $amount } bala
   *[other] +{ $amount } bales
}
hud-pickup-shells = { $amount ->
    [one] +{ $amount } cartutx
   *[other] +{ $amount } cartutxos
}
hud-pickup-rounds = { $amount ->
    [one] +{ $amount } bala de rifle
   *[other] +{ $amount } bales de rifle
}
hud-counter = Pendents: { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = { $amount ->
    [one] +{ $amount } granada
   *[other] +{ $amount } granades
}
hud-pickup-armour = +{ $amount } d'armadura
hud-pickup-fury = Fúria: dany triple
hud-pickup-shield = Escut: res no et fa mal
boss-serpent = La Serp
boss-watchman = El Sereno
compass-north = N
compass-east = E
compass-south = S
compass-west = O
map-zoom-help = Zoom amb la roda, { $in } i { $out }
map-pan-help = Mantén { $drag } per moure el mapa
cutscene-skip-prompt = { $button } per ometre

intermission-enemies = Enemics
intermission-secrets = Secrets
intermission-time = Temps
intermission-deaths = Morts
intermission-dead = La boira se t'endú
intermission-reload-prompt = { $button }: carrega l'última partida
intermission-rewind-prompt = Mantén { $button }: rebobina
intermission-restart-prompt = { $button }: reinicia el nivell
intermission-won = Nivell superat
intermission-won-prompt = { $button }: continua
intermission-won-plain-prompt = Dispara o salta per continuar
intermission-totals = Totals
intermission-finished = Fi
intermission-finished-prompt = Esc per anar al menú

caption-alert = { $who } et veu
caption-attack = { $who } ataca
caption-near = { $who } a prop
caption-gunfire = Trets
caption-steps = Passos
enemy-soldier = Soldat
enemy-lookout = Guaita
enemy-brute = Bèstia
enemy-swordsman = Espadatxí
enemy-goblin = Follet
enemy-harpy = Harpia
enemy-eel = Anguila
enemy-grenadier = Granader
enemy-sniper = Franctirador
enemy-wraith = Espectre
enemy-serpent = Serp
enemy-watchman = Sereno
