classic-level-clear = LEVEL GESCHAFFT
classic-health = LEBEN { $health }

weapon-pistol = Pistole
weapon-shotgun = Schrotflinte
weapon-rifle = Gewehr
weapon-knife = Messer
weapon-machine-gun = Maschinenpistole
weapon-grenade = Granaten
hud-pickup-silver-key = Silberschlüssel
hud-pickup-gold-key = Goldschlüssel
hud-needs-silver-key = Du brauchst den Silberschlüssel
hud-needs-gold-key = Du brauchst den Goldschlüssel
hud-secret = Du hast ein Geheimnis entdeckt
hud-alarm = Alarm ausgelöst!
hud-pickup-health = +{ $amount } Leben
hud-pickup-bullets = { $amount ->
    [one] +{ $amount } Kugel
   *[other] +{ $amount } Kugeln
}
hud-pickup-shells = { $amount ->
    [one] +{ $amount } Schrotpatrone
   *[other] +{ $amount } Schrotpatronen
}
hud-pickup-rounds = { $amount ->
    [one] +{ $amount } Gewehrpatrone
   *[other] +{ $amount } Gewehrpatronen
}
hud-counter = Noch übrig: { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = { $amount ->
    [one] +{ $amount } Granate
   *[other] +{ $amount } Granaten
}
hud-pickup-armour = +{ $amount } Rüstung
hud-pickup-fury = Raserei: dreifacher Schaden
hud-pickup-shield = Schild: Nichts verletzt dich
boss-serpent = Die Schlange
boss-watchman = Der Nachtwächter
compass-north = N
compass-east = O
compass-south = S
compass-west = W
map-zoom-help = Mausrad, { $in } und { $out } zoomen
map-pan-help = Halte { $drag }, um die Karte zu ziehen
cutscene-skip-prompt = { $button } überspringt

intermission-enemies = Gegner
intermission-secrets = Geheimnisse
intermission-time = Zeit
intermission-deaths = Tode
intermission-dead = Der Nebel holt dich
intermission-reload-prompt = { $button }: letzten Spielstand laden
intermission-rewind-prompt = { $button } halten: zurückspulen
intermission-restart-prompt = { $button }: Level neu starten
intermission-won = Level geschafft
intermission-won-prompt = { $button }: weiter
intermission-won-plain-prompt = Weiter mit Schießen oder Springen
intermission-totals = Gesamt
intermission-finished = Ende
intermission-finished-prompt = Esc öffnet das Menü

caption-alert = { $who } sieht dich
caption-attack = { $who } greift an
caption-near = { $who } in der Nähe
caption-gunfire = Schüsse
caption-steps = Schritte
enemy-soldier = Soldat
enemy-lookout = Späher
enemy-brute = Hüne
enemy-swordsman = Fechter
enemy-goblin = Kobold
enemy-harpy = Harpyie
enemy-eel = Aal
enemy-grenadier = Grenadier
enemy-sniper = Scharfschütze
enemy-wraith = Schemen
enemy-serpent = Schlange
enemy-watchman = Nachtwächter
