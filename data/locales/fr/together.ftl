## The menus of games for several

together-title = Jouer à plusieurs
together-one-screen = Sur cet écran
together-one-screen-note = Une à quatre personnes, avec ou sans bots. La première a le clavier et la souris, et chacune des autres a besoin d'une manette.
together-host = Héberger une partie
together-host-note = D'autres peuvent vous rejoindre par votre réseau, sans serveur ni compte.
together-join = Rejoindre une partie
together-join-note = Cherchez des parties sur votre réseau, ou tapez l'adresse d'un hôte.
together-search = Chercher des parties
together-searching = Recherche de parties sur votre réseau...
together-lobby = Salon
together-open-lobby = Ouvrir le salon
together-leave = Partir
together-joining = Demande d'une place à { $address }...
together-hosting-at = Les autres peuvent rejoindre { $address }
together-awaiting-host = L'hôte lancera la partie.
together-other-version = Cet hôte a la version { $version }.
together-has-begun = commencée
together-has-password = mot de passe
together-name = Votre nom
together-default-name = Joueur
together-password = Mot de passe
together-address = Taper une adresse
together-listen = Écouter sur
together-game = Jeu
together-game-coop = Coopération
together-game-deathmatch = Match à mort
together-game-survival = Survie
together-coop-note = La campagne jusqu'à quatre. Les clés sont communes, et qui tombe revient.
together-deathmatch-note = Jusqu'à huit se traquent dans le brouillard. Écoutez les pas, et visez à la lunette pour voir plus loin.
together-survival-note = Chaque vague dépasse la précédente, et le brouillard se resserre. Tenez bon.
together-level = Niveau
together-people = Personnes
together-bots = Bots
together-bot-skill = Force des bots
together-frags = Frags pour gagner
together-minutes = Minutes
together-record = Enregistrer une démo
value-no-limit = Sans limite
command-chat = Dire quelque chose
together-type-help = Entrée : valider · Échap : annuler
together-spell-help = Haut, bas : lettre · Droite : ajouter · Gauche : effacer · A : valider
together-needs-pad = Il faut une manette au joueur { $number }
together-playing-on = La partie continue
together-regroup-help = Le bouton pour remonter le temps vous mène à un partenaire.
together-waiting = En attente des autres
together-waiting-help = Ils chargent encore le niveau
together-ended = La partie est finie
together-left = Vous avez quitté la partie.
together-host-left = L'hôte a mis fin à la partie.
together-host-silent = L'hôte ne répond plus.
together-watching = Vue de { $name } · { $button } : joueur suivant

## What happens to the other players

notice-joined = { $name } rejoint la partie
notice-left = { $name } quitte la partie
notice-silent = { $name } ne répond plus et quitte la partie
notice-out-of-step = { $name } quitte la partie : son hachage diffère de celui de l'hôte
notice-other-level = { $name } n'a pas le niveau, ou en a une autre version
notice-other-mod = { $name } n'a pas le mod, ou en a une autre version

## In the game

match-frags = Frags
match-next-wave = Vague dans { $seconds }
match-wave = Vague { $number }
match-killed = { $killer } tue { $victim }
match-fell = { $victim } tombe
match-away = Absent
match-killed-by = { $killer } vous a eu
match-back-after-wave = Vous revenez après cette vague
match-back-in = Retour dans { $seconds }
match-waves-survived = Vagues repoussées : { $count }
match-winner = { $name } gagne
match-draw = Égalité
match-again-prompt = { $button } : rejouer

## What a player with no name is called

colour-red = Rouge
colour-blue = Bleu
colour-green = Vert
colour-yellow = Jaune
colour-violet = Violet
colour-orange = Orange
colour-turquoise = Turquoise
colour-white = Blanc

## The arenas

level-dockyard = Le chantier naval
level-cloister = Le cloître
level-bullring = Les arènes
