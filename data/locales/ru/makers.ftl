menu-mods = Моды
menu-mods-help = Перетащите мод в это окно или положите его в { $folder }
menu-mod-levels = { $count ->
    [one] { $count } уровень
    [few] { $count } уровня
   *[many] { $count } уровней
}
menu-reload-level = Перезагрузить уровень
menu-reload-level-note = Заново читает файлы уровня. Вы остаётесь на месте.
menu-watch-level = Перезагружать при сохранении
menu-watch-level-note = Перезагружает уровень, как только сохранён любой из его файлов.
toast-more-problems = { $count ->
    [one] В консоли ещё { $count } предупреждение ({ $key }).
    [few] В консоли ещё { $count } предупреждения ({ $key }).
   *[many] В консоли ещё { $count } предупреждений ({ $key }).
}

command-console = Консоль
console-welcome = Введите help, чтобы увидеть команды. Tab дополняет слово, стрелка вверх возвращает команду.
console-unknown = Нет команды или настройки «{ $word }». Попробуйте help.
console-bad-value = Для { $setting } ожидается: { $wanted }
console-no-cheat = В этой игре нет такого чита.
console-position = { $position }   (в редакторе: { $editor })
console-help-noclip = noclip: включить или выключить полёт сквозь стены
console-help-god = god: включить или выключить неуязвимость
console-help-give = give ПРЕДМЕТ: получить оружие, ключ или припасы
console-help-kill = kill: умереть
console-help-map = map ИМЯ: запустить уровень, файл или мод
console-help-restart = restart: начать этот уровень заново
console-help-reload = reload: заново прочитать файлы этого уровня
console-help-watch = watch: включить или выключить перезагрузку при сохранении файла
console-help-position = position: показать точку обзора, поворот и наклон
console-help-teleport = teleport X,Y,Z ПОВОРОТ НАКЛОН: перенестись туда; углы можно не указывать
console-help-view = view ИМЯ: включить или выключить вид
console-help-set = set НАСТРОЙКА ЗНАЧЕНИЕ: изменить настройку, а без значения показать её
console-help-clear = clear: очистить консоль
console-help-help = help КОМАНДА: объяснить одну из этих команд
console-help-quit = quit: выйти из игры
