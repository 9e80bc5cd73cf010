## Titles of pages, which are also the labels of the rows that open them

menu-paused = Pausa
menu-new-game = Nueva partida
menu-levels = Elegir nivel
menu-save = Guardar
menu-load = Cargar
menu-demos = Demos
menu-messages = Mensajes
menu-objective = Objetivo: { $objective }
menu-options = Opciones
menu-tour = Visita guiada a 2002
menu-ledger = El registro
menu-display = Pantalla
menu-picture = Imagen
menu-sound = Sonido
menu-controls = Controles
menu-keys = Teclas y botones
menu-confirm-display = ¿Se ve bien la imagen?
menu-error = No ha sido posible

## Rows

menu-start = Empezar
menu-continue = Continuar
menu-begin = Empezar
menu-resume = Seguir
menu-reset-player = Volver al principio
menu-restart-level = Reiniciar el nivel
menu-speed-up-renderer = Acelerar: dispositivo propio
menu-speed-up-size = Acelerar: dibujar más pequeño
menu-to-title = Pantalla de título
menu-quit = Salir
menu-back = Volver
menu-apply = Aplicar
menu-keep-display = Mantenerla
menu-revert-display = Deshacerla
menu-reset-keys = Volver a los habituales
menu-start-recording = Grabar este nivel desde el inicio
menu-stop-recording = Dejar de grabar
menu-play-level = Jugar
menu-race-ghost = Contra tu fantasma
menu-watch-best = Ver tu mejor partida
menu-demo-own = tuya
menu-ledger-original = { $id } en 2002
menu-ledger-niebla = { $id } aquí: { $standing }

## Notes under a page's rows

menu-launcher-help = Intro empieza
menu-adapter = En uso: { $adapter }, { $format }
menu-reset-player-note = Tus órdenes se quedan.
menu-display-pending = Nada cambia hasta que lo apliques.
menu-confirm-display-countdown = Se deshará en { $seconds } s
menu-keys-help = Intro o (A) asigna. Supr o (X) borra.
menu-key-conflict = { $button } también se usa para: { $command }
menu-bind-help = Pulsa una tecla o un botón. Esc lo deja como está. ({ $seconds })
menu-levels-help = Suelta un nivel en esta ventana, o ponlo en { $folder }
menu-demo-spoils = Esta demo desvela la solución.
menu-tour-help = Recorre el proyecto de 2002 tal como creció, etapa a etapa.
menu-demos-help = Tus demos están en { $folder }

## What each game is

game-campaign = Lucha por seis niveles de niebla, hasta la campana del Alcázar.
game-classic = Un juego de tiros de estudiantes, tal como quedó en 2002.
game-timeline = Recorre el tiempo de un ser plano, en 24 niveles.

## The campaign's levels

level-quay = El muelle
level-town = El casco viejo
level-cistern = El aljibe
level-aqueduct = El acueducto
level-foundry = La fundición
level-alcazar = El Alcázar

record-new = ¡Nuevo récord!
record-best = Tu récord:
record-none = Aún sin superar
record-par = Par { $par }

## Saves

save-slot = Ranura { $number }
save-quick = Rápida
save-on-leaving = Al salir
save-level-start = Inicio
save-empty = Vacía
save-damaged = Dañada
save-none = Aún no hay nada guardado.
save-details = { $date }    Jugado { $time }

## Messages that go by themselves

toast-saved = Partida guardada
toast-no-quick-save = Aún no hay guardado rápido
toast-recording = Grabando { $file }
toast-recording-ended = La grabación ha terminado: { $file }
toast-level-reloaded = Se ha vuelto a leer el nivel
toast-pad-connected = Mando conectado
toast-switched-on = { $what } (sí)
toast-switched-off = { $what } (no)
toast-slow = Se pierden imágenes. Pulsa Esc y elige "{ $row }".
toast-tuned-renderer = El juego iba lento, así que ahora dibuja con su dispositivo propio.
toast-tuned-effects = El juego iba lento, así que ahora dibuja menos efectos. Puedes cambiarlo en Opciones.
toast-tuned-size = El juego iba lento, así que ahora dibuja al { $percent }% del tamaño. Puedes cambiarlo en Opciones.
toast-tuned-back = Dibujar más pequeño no ayuda en este equipo, así que el tamaño vuelve al { $percent }%.

## Banners and bars over a game

status-paused = Pausa
status-paused-help = Haz clic para seguir. Esc abre el menú.
status-rewinding = Rebobinando
status-demo = { $time } / { $length }  ×{ $speed }    Espacio pausa; flechas: saltar, ritmo

## The loading screen

loading-tree = Construyendo el BSP
loading-portals = Buscando portales
loading-visibility = Calculando la visibilidad
loading-light = Iluminando
loading-progress = { $stage }: { $percent }%
loading-time-left = { $stage }: { $percent }%, quedan { $seconds } s
