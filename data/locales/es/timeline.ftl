## The names of the orders

timeline-order-forward = adelante
timeline-order-back = atrás
timeline-order-stop = parar
timeline-order-jump = saltar
timeline-order-shift = mover la piedra
timeline-order-checkpoint = activar la baliza

## What the flatter is doing
##
## `deaf` is for inside a distortion. The short forms are for a narrow window.

timeline-flatter-home = El plano está en casa
    .deaf = El plano está en casa, y no oye nada
    .short = está en casa
    .short-deaf = está en casa, y no oye nada
timeline-flatter-killed = El plano tocó lo rojo, y ha muerto
    .deaf = El plano tocó lo rojo, y ha muerto, y no oye nada
    .short = tocó lo rojo, y ha muerto
    .short-deaf = tocó lo rojo, y ha muerto, y no oye nada
timeline-flatter-crushed = El plano ha muerto aplastado
    .deaf = El plano ha muerto aplastado, y no oye nada
    .short = ha muerto aplastado
    .short-deaf = ha muerto aplastado, y no oye nada
timeline-flatter-fallen = El plano ha caído al vacío
    .deaf = El plano ha caído al vacío, y no oye nada
    .short = ha caído al vacío
    .short-deaf = ha caído al vacío, y no oye nada
timeline-flatter-jumping = El plano salta
    .deaf = El plano salta, y no oye nada
    .short = salta
    .short-deaf = salta, y no oye nada
timeline-flatter-falling = El plano cae
    .deaf = El plano cae, y no oye nada
    .short = cae
    .short-deaf = cae, y no oye nada
timeline-flatter-forward = El plano va adelante
    .deaf = El plano va adelante, y no oye nada
    .short = va adelante
    .short-deaf = va adelante, y no oye nada
timeline-flatter-back = El plano va atrás
    .deaf = El plano va atrás, y no oye nada
    .short = va atrás
    .short-deaf = va atrás, y no oye nada
timeline-flatter-still = El plano está quieto
    .deaf = El plano está quieto, y no oye nada
    .short = está quieto
    .short-deaf = está quieto, y no oye nada
# The wave has not reached this instant yet.
timeline-flatter-unknown = El plano ...
    .deaf = El plano ..., y no oye nada
    .short = { "..." }
    .short-deaf = { "..." }, y no oye nada

## What has just happened

timeline-ordered = Orden: { $order } en el instante { $instant }
timeline-cancelled = Anulada: { $order } en el instante { $instant }
timeline-undone = Deshecho
timeline-redone = Rehecho
timeline-fell-out = Has caído. Tus órdenes siguen ahí.
timeline-touched-goal = Has tocado la meta.
timeline-time-gained = El plano ha ganado más tiempo.
timeline-refused-distorted = En una distorsión no se oyen órdenes.
timeline-refused-home = En este instante ya está en casa.
timeline-refused-dead = Ya ha muerto. Vuelve a un instante anterior.
timeline-refused-in-the-air = Necesita suelo o pared para saltar.
timeline-refused-same-heading = Ya lo está haciendo.
timeline-refused-cancel = No hay órdenes cerca de este instante.
timeline-refused-undo = No hay nada que deshacer.
timeline-refused-redo = No hay nada que rehacer.
timeline-refused-in-the-way = Estás donde iría la piedra.
timeline-refused-nothing-near = No tienes ninguna piedra ni baliza a mano.
timeline-refused-no-stone = No tienes ninguna piedra a mano.

## The list of keys

timeline-key-forward = Que avance
timeline-key-back = Que vuelva
timeline-key-stop = Que pare
timeline-key-jump = Que salte
timeline-key-cancel = Anular
timeline-key-undo = Deshacer
timeline-key-redo = Rehacer
timeline-key-use = Usar
timeline-key-preview = Fantasma
timeline-key-view = Cambiar vista
timeline-key-hint = Pista
timeline-key-enlarge = Ampliar

## Hints

timeline-nudge-order = El plano necesita otra orden. Síguelo hasta donde algo se tuerce.
timeline-nudge-use = No basta con órdenes. Mira qué puedes usar tú.
timeline-nudge-cancel = Una de tus órdenes estorba.
timeline-hint-place = Fíjate en el instante { $instant }.
timeline-hint-more = { $key }: más
timeline-hint-give = Prueba: { $order } en el instante { $instant }
timeline-hint-cancel = Prueba sin: { $order } en el instante { $instant }
timeline-hint-thinking = Pensando...
timeline-hint-solved = Ya llega. Ahora alcanza tú la meta.
timeline-hint-impossible = Ninguna orden lo lleva a casa.
timeline-hint-gave-up = No se halló una pista a tiempo.
timeline-stone-prompt = { $key } mueve esta piedra
timeline-checkpoint-prompt = { $key } activa esta baliza y deja quieto al plano
timeline-preview = Fantasma: { $order }
timeline-preview-refused = Fantasma: { $order } no haría nada aquí

## The time bar, and who has touched the goal

timeline-instant = Instante { $instant }
timeline-goal-flatter = Plano
timeline-goal-player = Tú

## The end of a level, and of the game

timeline-complete = Nivel superado
timeline-end = Fin
timeline-end-story = Está en casa, y siempre lo estuvo.
timeline-end-prompt = Una tecla vuelve a empezar. Esc sale.
timeline-complete-orders = Órdenes: { $count }
timeline-complete-prompt = { $key }: seguir
