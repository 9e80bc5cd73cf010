## The menus of games for several

together-title = Jugar junts
together-one-screen = En aquesta pantalla
together-one-screen-note = D'una a quatre persones, amb bots o sense. La primera fa servir el teclat i el ratolí, i cadascuna de les altres necessita un comandament.
together-host = Crear una partida
together-host-note = Altres s'hi poden unir des de la teva xarxa. No cal servidor ni compte.
together-join = Unir-se a una partida
together-join-note = Busca partides a la teva xarxa, o escriu l'adreça d'un amfitrió.
together-search = Buscar partides
together-searching = Buscant partides a la teva xarxa...
together-lobby = Sala d'espera
together-open-lobby = Obrir la sala
together-leave = Sortir
together-joining = Demanant lloc a { $address }...
together-hosting-at = Els altres s'hi poden unir a { $address }
together-awaiting-host = L'amfitrió començarà la partida.
together-other-version = Aquest amfitrió fa servir la versió { $version }.
together-has-begun = començada
together-has-password = contrasenya
together-name = El teu nom
together-default-name = Jugador
together-password = Contrasenya
together-address = Escriure adreça
together-listen = Escoltar a
together-game = Joc
together-game-coop = Cooperatiu
together-game-deathmatch = Duel a mort
together-game-survival = Supervivència
together-coop-note = Fins a quatre recorren la campanya. Les claus es comparteixen, i qui cau torna.
together-deathmatch-note = Fins a vuit es cacen dins la boira. Escolta les passes, i fes servir la mira per veure-hi més lluny.
together-survival-note = Cada onada és més gran que l'anterior, i la boira es tanca. Aguanta tant com puguis.
together-level = Nivell
together-people = Persones
together-bots = Bots
together-bot-skill = Nivell dels bots
together-frags = Baixes per guanyar
together-minutes = Minuts
together-record = Gravar una demo
value-no-limit = Sense límit
command-chat = Dir alguna cosa
together-type-help = Retorn: fet · Esc: cancel·la
together-spell-help = Amunt, avall: lletra · Dreta: afegeix · Esquerra: esborra · A: fet
together-needs-pad = El jugador { $number } necessita un comandament
together-playing-on = La partida continua
together-regroup-help = El botó de rebobinar et porta al costat d'un company.
together-waiting = Esperant els altres
together-waiting-help = Encara carreguen el nivell
together-ended = La partida s'ha acabat
together-left = Has deixat la partida.
together-host-left = L'amfitrió ha acabat la partida.
together-host-silent = L'amfitrió ja no respon.
together-watching = Veient { $name } · { $button }: el jugador següent

## What happens to the other players

notice-joined = { $name } s'hi ha unit
notice-left = { $name } ha marxat
notice-silent = { $name } ja no respon i en queda fora
notice-out-of-step = { $name } en queda fora: el hash de la seva partida difereix del de l'amfitrió
notice-other-level = { $name } no té el nivell, o en té una altra versió
notice-other-mod = { $name } no té el mod, o en té una altra versió

## In the game

match-frags = Baixes
match-next-wave = Onada en { $seconds }
match-wave = Onada { $number }
match-killed = { $killer } mata { $victim }
match-fell = { $victim } ha caigut
match-away = Absent
match-killed-by = T'ha matat { $killer }
match-back-after-wave = Tornes després d'aquesta onada
match-back-in = Tornes en { $seconds }
match-waves-survived = Onades superades: { $count }
match-winner = Guanya { $name }
match-draw = Empat
match-again-prompt = { $button }: torna a jugar

## What a player with no name is called

colour-red = Vermell
colour-blue = Blau
colour-green = Verd
colour-yellow = Groc
colour-violet = Violeta
colour-orange = Taronja
colour-turquoise = Turquesa
colour-white = Blanc

## The arenas

level-dockyard = La drassana
level-cloister = El claustre
level-bullring = La plaça de toros
