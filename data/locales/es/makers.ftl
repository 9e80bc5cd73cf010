menu-mods = Mods
menu-mods-help = Suelta un mod en esta ventana, o ponlo en { $folder }
menu-mod-levels = { $count ->
    [one] 1 nivel
   *[other] { $count } niveles
}
menu-reload-level = Recargar el nivel
menu-reload-level-note = Vuelve a leer los archivos del nivel. Sigues donde estás.
menu-watch-level = Recargar al guardar
menu-watch-level-note = Recarga el nivel cada vez que se guarda uno de sus archivos.
toast-more-problems = { $count ->
    [one] Hay un aviso más en la consola ({ $key }).
   *[other] Hay { $count } avisos más en la consola ({ $key }).
}

command-console = Consola
console-welcome = Escribe help para ver las órdenes. Tab completa una palabra, y Arriba recupera una orden.
console-unknown = No hay ninguna orden ni ajuste llamado "{ $word }". Prueba con help.
console-bad-value = Valor incorrecto para { $setting }: { $wanted }
console-no-cheat = Este juego no tiene ese truco.
console-position = { $position }   (en el editor: { $editor })
console-help-noclip = noclip: volar a través de las paredes, o dejar de hacerlo
console-help-god = god: no sufrir daño, o volver a sufrirlo
console-help-give = give COSA: obtener un arma, una llave o provisiones
console-help-kill = kill: morir
console-help-map = map NOMBRE: jugar un nivel, un archivo o un mod
console-help-restart = restart: empezar de nuevo este nivel
console-help-reload = reload: volver a leer los archivos de este nivel
console-help-watch = watch: recargar al guardar un archivo, o dejar de hacerlo
console-help-position = position: mostrar tu ojo, tu giro y tu inclinación
console-help-teleport = teleport X,Y,Z GIRO INCLINACIÓN: ir allí; los ángulos son opcionales
console-help-view = view NOMBRE: encender o apagar una vista
console-help-set = set AJUSTE VALOR: cambiar un ajuste, o mostrarlo si falta el valor
console-help-clear = clear: vaciar la consola
console-help-help = help ORDEN: explicar una de estas órdenes
console-help-quit = quit: salir del juego
