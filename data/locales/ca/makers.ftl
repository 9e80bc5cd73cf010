menu-mods = Mods
menu-mods-help = Arrossega un mod a aquesta finestra o posa'l a { $folder }
menu-mod-levels = { $count ->
    [one] 1 nivell
   *[other] { $count } nivells
}
menu-reload-level = Recarrega el nivell
menu-reload-level-note = Torna a llegir els fitxers del nivell. Et quedes on ets.
menu-watch-level = Recarrega en desar
menu-watch-level-note = Recarrega el nivell cada cop que se'n desa un fitxer.
toast-more-problems = { $count ->
    [one] Hi ha un avís més a la consola ({ $key }).
   *[other] Hi ha { $count } avisos més a la consola ({ $key }).
}

command-console = Consola
console-welcome = Escriu help per veure les ordres. Tab completa una paraula i Amunt recupera una ordre.
console-unknown = No hi ha cap ordre ni opció que es digui "{ $word }". Prova amb help.
console-bad-value = Valor incorrecte per a { $setting }. Ha de ser: { $wanted }
console-no-cheat = Aquest joc no té aquest truc.
console-position = { $position }   (a l'editor: { $editor })
console-help-noclip = noclip: vola a través de les parets, o deixa de fer-ho
console-help-god = god: no rebis mal, o torna a rebre'n
console-help-give = give COSA: obtén una arma, una clau o provisions
console-help-kill = kill: mor
console-help-map = map NOM: juga a un nivell, un fitxer o un mod
console-help-restart = restart: torna a començar aquest nivell
console-help-reload = reload: torna a llegir els fitxers d'aquest nivell
console-help-watch = watch: recarrega quan es desi un fitxer, o deixa de fer-ho
console-help-position = position: mostra el teu punt de vista, gir i inclinació
console-help-teleport = teleport X,Y,Z GIR INCLINACIÓ: ves-hi; els angles són opcionals
console-help-view = view NOM: activa o desactiva una vista
console-help-set = set OPCIÓ VALOR: canvia una opció, o mostra-la si no hi ha valor
console-help-clear = clear: buida la consola
console-help-help = help ORDRE: explica una d'aquestes ordres
console-help-quit = quit: surt del joc
