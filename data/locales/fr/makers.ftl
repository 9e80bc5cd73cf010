menu-mods = Mods
menu-mods-help = Déposez un mod sur cette fenêtre ou placez-le dans { $folder }
menu-mod-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
}
menu-reload-level = Recharger le niveau
menu-reload-level-note = Relit les fichiers du niveau. Vous restez sur place.
menu-watch-level = Recharger si modifié
menu-watch-level-note = Recharge le niveau dès qu'un de ses fichiers est enregistré.
toast-more-problems = { $count ->
    [one] { $count } autre avertissement dans la console ({ $key }).
   *[other] { $count } autres avertissements dans la console ({ $key }).
}

command-console = Console
console-welcome = Tapez help pour voir les commandes. Tab complète un mot, et Haut rappelle une commande.
console-unknown = Aucune commande ni aucun réglage ne s'appelle « { $word } ». Essayez help.
console-bad-value = Valeur attendue pour { $setting } : { $wanted }
console-no-cheat = Ce code de triche n'existe pas dans ce jeu.
console-position = { $position }   (dans l'éditeur : { $editor })
console-help-noclip = noclip : voler à travers les murs, ou arrêter
console-help-god = god : devenir invulnérable, ou cesser de l'être
console-help-give = give OBJET : obtenir une arme, une clé ou des provisions
console-help-kill = kill : mourir
console-help-map = map NOM : lancer un niveau, un fichier ou un mod
console-help-restart = restart : recommencer ce niveau
console-help-reload = reload : relire les fichiers de ce niveau
console-help-watch = watch : recharger dès qu'un fichier est enregistré, ou arrêter
console-help-position = position : afficher votre point de vue, son lacet et son tangage
console-help-teleport = teleport X,Y,Z LACET TANGAGE : aller à cet endroit ; les angles sont facultatifs
console-help-view = view NOM : activer ou désactiver une vue
console-help-set = set RÉGLAGE VALEUR : changer un réglage ou, sans valeur, l'afficher
console-help-clear = clear : vider la console
console-help-help = help COMMANDE : expliquer l'une de ces commandes
console-help-quit = quit : quitter le jeu
