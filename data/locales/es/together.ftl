## The menus of games for several

together-title = Jugar juntos
together-one-screen = En esta pantalla
together-one-screen-note = De una a cuatro personas, con bots o sin ellos. La primera usa el teclado y el ratón, y cada una de las demás necesita un mando.
together-host = Crear una partida
together-host-note = Otros pueden unirse desde tu red. No hace falta servidor ni cuenta.
together-join = Unirse a una partida
together-join-note = Busca partidas en tu red, o escribe la dirección de un anfitrión.
together-search = Buscar partidas
together-searching = Buscando partidas en tu red...
together-lobby = Sala de espera
together-open-lobby = Abrir la sala
together-leave = Salir
together-joining = Pidiendo sitio a { $address }...
together-hosting-at = Los demás pueden unirse en { $address }
together-awaiting-host = El anfitrión empezará la partida.
together-other-version = Ese anfitrión usa la versión { $version }.
together-has-begun = empezada
together-has-password = contraseña
together-name = Tu nombre
together-default-name = Jugador
together-password = Contraseña
together-address = Escribir dirección
together-listen = Escuchar en
together-game = Juego
together-game-coop = Cooperativo
together-game-deathmatch = Duelo a muerte
together-game-survival = Supervivencia
together-coop-note = Hasta cuatro recorren la campaña. Las llaves se comparten, y quien cae vuelve.
together-deathmatch-note = Hasta ocho se dan caza en la niebla. Escucha los pasos, y usa la mira para ver más lejos.
together-survival-note = Cada oleada es mayor que la anterior, y la niebla se cierra. Aguanta cuanto puedas.
together-level = Nivel
together-people = Personas
together-bots = Bots
together-bot-skill = Nivel de los bots
together-frags = Bajas para ganar
together-minutes = Minutos
together-record = Grabar una demo
value-no-limit = Sin límite
command-chat = Decir algo
together-type-help = Intro: listo · Esc: cancelar
together-spell-help = Arriba, abajo: letra · Derecha: añadir · Izquierda: borrar · A: listo
together-needs-pad = El jugador { $number } necesita un mando
together-playing-on = La partida sigue
together-regroup-help = El botón de rebobinar te lleva junto a un compañero.
together-waiting = Esperando a los demás
together-waiting-help = Aún están cargando el nivel
together-ended = La partida ha terminado
together-left = Has dejado la partida.
together-host-left = El anfitrión ha terminado la partida.
together-host-silent = El anfitrión ya no responde.
together-watching = Viendo a { $name } · { $button }: el siguiente jugador

## What happens to the other players

notice-joined = { $name } se ha unido
notice-left = { $name } se ha ido
notice-silent = { $name } ya no responde y queda fuera
notice-out-of-step = { $name } queda fuera: el hash de su partida difiere del del anfitrión
notice-other-level = { $name } no tiene el nivel, o tiene otra versión
notice-other-mod = { $name } no tiene el mod, o tiene otra versión

## In the game

match-frags = Bajas
match-next-wave = Oleada en { $seconds }
match-wave = Oleada { $number }
match-killed = { $killer } mata a { $victim }
match-fell = { $victim } ha caído
match-away = Ausente
match-killed-by = Te ha matado { $killer }
match-back-after-wave = Vuelves tras esta oleada
match-back-in = Vuelves en { $seconds }
match-waves-survived = Oleadas superadas: { $count }
match-winner = Gana { $name }
match-draw = Empate
match-again-prompt = { $button }: jugar otra vez

## What a player with no name is called

colour-red = Rojo
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarillo
colour-violet = Violeta
colour-orange = Naranja
colour-turquoise = Turquesa
colour-white = Blanco

## The arenas

level-dockyard = El astillero
level-cloister = El claustro
level-bullring = La plaza de toros
