## The menus of games for several

together-title = Zusammen spielen
together-one-screen = An diesem Bildschirm
together-one-screen-note = Eine bis vier Personen, auch mit Bots. Die erste hat Tastatur und Maus, jede weitere braucht einen Controller.
together-host = Spiel eröffnen
together-host-note = Andere in deinem Netz können beitreten, ohne Server und ohne Konto.
together-join = Spiel beitreten
together-join-note = Suche Spiele in deinem Netz, oder tippe die Adresse eines Gastgebers ein.
together-search = Spiele suchen
together-searching = Suche nach Spielen in deinem Netz...
together-lobby = Warteraum
together-open-lobby = Warteraum öffnen
together-leave = Verlassen
together-joining = Anfrage an { $address }...
together-hosting-at = Andere erreichen dich unter { $address }
together-awaiting-host = Der Gastgeber startet das Spiel.
together-other-version = Dieser Gastgeber hat Version { $version }.
together-has-begun = läuft schon
together-has-password = Passwort
together-name = Dein Name
together-default-name = Spieler
together-password = Passwort
together-address = Adresse eingeben
together-listen = Lauschen auf
together-game = Spiel
together-game-coop = Koop
together-game-deathmatch = Deathmatch
together-game-survival = Überleben
together-coop-note = Bis zu vier spielen die Kampagne. Schlüssel gelten für alle, und wer fällt, kehrt zurück.
together-deathmatch-note = Bis zu acht jagen einander im Nebel. Horche auf Schritte, und sieh mit dem Zielfernrohr weiter.
together-survival-note = Jede Welle ist größer als die letzte, und der Nebel rückt näher. Halte durch.
together-level = Level
together-people = Personen
together-bots = Bots
together-bot-skill = Stärke der Bots
together-frags = Frags zum Sieg
together-minutes = Minuten
together-record = Demo aufnehmen
value-no-limit = Unbegrenzt
command-chat = Etwas sagen
together-type-help = Eingabe: fertig · Esc: abbrechen
together-spell-help = Hoch, runter: Zeichen · Rechts: weiter · Links: löschen · A: fertig
together-needs-pad = Spieler { $number } braucht einen Controller
together-playing-on = Das Spiel läuft weiter
together-regroup-help = Die Taste zum Zurückspulen bringt dich zu einem Mitspieler.
together-waiting = Warten auf die anderen
together-waiting-help = Sie laden noch das Level
together-ended = Das Spiel ist vorbei
together-left = Du hast das Spiel verlassen.
together-host-left = Der Gastgeber hat das Spiel beendet.
together-host-silent = Der Gastgeber antwortet nicht mehr.
together-watching = Sicht von { $name } · { $button }: nächster Spieler

## What happens to the other players

notice-joined = { $name } ist beigetreten
notice-left = { $name } ist gegangen
notice-silent = { $name } antwortet nicht mehr und ist raus
notice-out-of-step = { $name } ist raus: der Hash weicht von dem des Gastgebers ab
notice-other-level = { $name } hat das Level nicht, oder eine andere Fassung
notice-other-mod = { $name } hat die Mod nicht, oder eine andere Fassung

## In the game

match-frags = Frags
match-next-wave = Welle in { $seconds }
match-wave = Welle { $number }
match-killed = { $killer } besiegt { $victim }
match-fell = { $victim } ist gefallen
match-away = Abwesend
match-killed-by = Besiegt von { $killer }
match-back-after-wave = Du kehrst nach dieser Welle zurück
match-back-in = Zurück in { $seconds }
match-waves-survived = Wellen überstanden: { $count }
match-winner = { $name } gewinnt
match-draw = Unentschieden
match-again-prompt = { $button }: noch einmal

## What a player with no name is called

colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb
colour-violet = Violett
colour-orange = Orange
colour-turquoise = Türkis
colour-white = Weiß

## The arenas

level-dockyard = Die Werft
level-cloister = Der Kreuzgang
level-bullring = Die Stierkampfarena
