classic-level-clear = NIVEAU TERMINÉ
classic-health = VIE { $health }

weapon-pistol = Pistolet
weapon-shotgun = Fusil à pompe
weapon-rifle = Carabine
weapon-knife = Couteau
weapon-machine-gun = Mitraillette
weapon-grenade = Grenades
hud-pickup-silver-key = Clé d'argent
hud-pickup-gold-key = Clé d'or
hud-needs-silver-key = Il vous faut la clé d'argent
hud-needs-gold-key = Il vous faut la clé d'or
hud-secret = Vous avez trouvé un secret
hud-alarm = L'alerte est donnée !
hud-pickup-health = +{ $amount } de vie
hud-pickup-bullets = { $amount ->
    [one] +{ $amount } balle
   *[other] +{ $amount } balles
}
hud-pickup-shells = { $amount ->
    [one] +{ $amount } cartouche
   *[other] +{ $amount } cartouches
}
hud-pickup-rounds = { $amount ->
    [one] +{ $amount } balle de carabine
   *[other] +{ $amount } balles de carabine
}
hud-counter = Encore { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = { $amount ->
    [one] +{ $amount } grenade
   *[other] +{ $amount } grenades
}
hud-pickup-armour = +{ $amount } d'armure
hud-pickup-fury = Furie : dégâts triplés
hud-pickup-shield = Bouclier : rien ne vous blesse
boss-serpent = Le Serpent
boss-watchman = Le Veilleur
compass-north = N
compass-east = E
compass-south = S
compass-west = O
map-zoom-help = Molette, { $in } et { $out } pour zoomer
map-pan-help = Maintenez { $drag } pour déplacer la carte
cutscene-skip-prompt = { $button } pour passer

intermission-enemies = Ennemis
intermission-secrets = Secrets
intermission-time = Temps
intermission-deaths = Morts
intermission-dead = La brume vous emporte
intermission-reload-prompt = { $button } : charger la dernière sauvegarde
intermission-rewind-prompt = Maintenir { $button } : remonter le temps
intermission-restart-prompt = { $button } : recommencer le niveau
intermission-won = Niveau terminé
intermission-won-prompt = { $button } : continuer
intermission-won-plain-prompt = Tirez ou sautez pour continuer
intermission-totals = Bilan
intermission-finished = Fin
intermission-finished-prompt = Échap pour le menu

caption-alert = { $who } vous voit
caption-attack = { $who } attaque
caption-near = { $who } à proximité
caption-gunfire = Coups de feu
caption-steps = Bruits de pas
enemy-soldier = Soldat
enemy-lookout = Guetteur
enemy-brute = Brute
enemy-swordsman = Spadassin
enemy-goblin = Gobelin
enemy-harpy = Harpie
enemy-eel = Anguille
enemy-grenadier = Grenadier
enemy-sniper = Tireur d'élite
enemy-wraith = Spectre
enemy-serpent = Serpent
enemy-watchman = Veilleur
