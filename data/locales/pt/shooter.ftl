classic-level-clear = NÍVEL CONCLUÍDO
classic-health = VIDA { $health }

weapon-pistol = Pistola
weapon-shotgun = Escopeta
weapon-rifle = Rifle
weapon-knife = Faca
weapon-machine-gun = Metralhadora
weapon-grenade = Granadas
hud-pickup-silver-key = Chave de prata
hud-pickup-gold-key = Chave de ouro
hud-needs-silver-key = Você precisa da chave de prata
hud-needs-gold-key = Você precisa da chave de ouro
hud-secret = Você encontrou um segredo
hud-alarm = Deram o alarme!
hud-pickup-health = +{ $amount } de vida
hud-pickup-bullets = { $amount ->
    [one] +{ $amount } bala
   *[other] +{ $amount } balas
}
hud-pickup-shells = { $amount ->
    [one] +{ $amount } cartucho
   *[other] +{ $amount } cartuchos
}
hud-pickup-rounds = { $amount ->
    [one] +{ $amount } bala de rifle
   *[other] +{ $amount } balas de rifle
}
hud-counter = Ainda faltam: { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = { $amount ->
    [one] +{ $amount } granada
   *[other] +{ $amount } granadas
}
hud-pickup-armour = +{ $amount } de armadura
hud-pickup-fury = Fúria: dano triplo
hud-pickup-shield = Escudo: você não sofre dano
boss-serpent = A Serpente
boss-watchman = O Sereno
compass-north = N
compass-east = E
compass-south = S
compass-west = O
map-zoom-help = Zoom com a roda, { $in } e { $out }
map-pan-help = Segure { $drag } para arrastar o mapa
cutscene-skip-prompt = { $button } para saltar

intermission-enemies = Inimigos
intermission-secrets = Segredos
intermission-time = Tempo
intermission-deaths = Mortes
intermission-dead = A névoa levou você
intermission-reload-prompt = { $button }: carregar o último jogo
intermission-rewind-prompt = Segure { $button }: voltar no tempo
intermission-restart-prompt = { $button }: reiniciar o nível
intermission-won = Nível concluído
intermission-won-prompt = { $button }: continuar
intermission-won-plain-prompt = Dispare ou salte para continuar
intermission-totals = Totais
intermission-finished = Fim
intermission-finished-prompt = Esc para abrir o menu

caption-alert = { $who } viu você
caption-attack = { $who } ataca
caption-near = { $who } por perto
caption-gunfire = Tiros
caption-steps = Passos
enemy-soldier = Soldado
enemy-lookout = Vigia
enemy-brute = Brutamontes
enemy-swordsman = Espadachim
enemy-goblin = Duende
enemy-harpy = Harpia
enemy-eel = Enguia
enemy-grenadier = Granadeiro
enemy-sniper = Atirador
enemy-wraith = Espectro
enemy-serpent = Serpente
enemy-watchman = Sereno
