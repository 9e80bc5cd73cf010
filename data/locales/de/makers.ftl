menu-mods = Mods
menu-mods-help = Zieh eine Mod in dieses Fenster oder leg sie in { $folder } ab
menu-mod-levels = { $count } Level
menu-reload-level = Level neu laden
menu-reload-level-note = Liest die Dateien des Levels neu ein. Du bleibst, wo du bist.
menu-watch-level = Beim Speichern neu laden
menu-watch-level-note = Lädt das Level neu, sobald eine seiner Dateien gespeichert wird.
toast-more-problems = { $count ->
    [one] Eine weitere Warnung steht in der Konsole ({ $key }).
   *[other] { $count } weitere Warnungen stehen in der Konsole ({ $key }).
}

command-console = Konsole
console-welcome = Gib help ein, um die Befehle zu sehen. Tab ergänzt ein Wort, Pfeil hoch holt einen Befehl zurück.
console-unknown = Es gibt keinen Befehl und keine Einstellung namens „{ $word }“. Versuch es mit help.
console-bad-value = { $setting } erwartet: { $wanted }
console-no-cheat = Diesen Cheat gibt es in diesem Spiel nicht.
console-position = { $position }   (im Editor: { $editor })
console-help-noclip = noclip: durch Wände fliegen oder damit aufhören
console-help-god = god: unverwundbar oder wieder verwundbar werden
console-help-give = give DING: eine Waffe, einen Schlüssel oder Vorräte erhalten
console-help-kill = kill: sterben
console-help-map = map NAME: ein Level, eine Datei oder eine Mod spielen
console-help-restart = restart: dieses Level neu starten
console-help-reload = reload: die Dateien dieses Levels neu einlesen
console-help-watch = watch: bei jedem Speichern einer Datei neu laden oder damit aufhören
console-help-position = position: Augenposition, Drehung und Neigung zeigen
console-help-teleport = teleport X,Y,Z DREHUNG NEIGUNG: dorthin springen; die Winkel sind optional
console-help-view = view NAME: eine Ansicht ein- oder ausschalten
console-help-set = set EINSTELLUNG WERT: eine Einstellung ändern oder, ohne Wert, anzeigen
console-help-clear = clear: die Konsole leeren
console-help-help = help BEFEHL: einen dieser Befehle erklären
console-help-quit = quit: das Spiel beenden
