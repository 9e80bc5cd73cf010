## The menus of games for several

together-title = Игра вместе
together-one-screen = На этом экране
together-one-screen-note = От одного до четырёх человек, можно с ботами. У первого клавиатура и мышь, остальным нужно по геймпаду.
together-host = Создать игру
together-host-note = К вам смогут присоединиться по сети. Сервер и учётная запись не нужны.
together-join = Войти в игру
together-join-note = Найдите игры в своей сети или введите адрес хоста.
together-search = Найти игры
together-searching = Поиск игр в вашей сети...
together-lobby = Лобби
together-open-lobby = Открыть лобби
together-leave = Выйти
together-joining = Запрос к { $address }...
together-hosting-at = Адрес для подключения: { $address }
together-awaiting-host = Игру начнёт хост.
together-other-version = У этого хоста версия { $version }.
together-has-begun = уже идёт
together-has-password = пароль
together-name = Ваше имя
together-default-name = Игрок
together-password = Пароль
together-address = Ввести адрес
together-listen = Слушать адрес
together-game = Игра
together-game-coop = Кооператив
together-game-deathmatch = Бой насмерть
together-game-survival = Выживание
together-coop-note = Кампания до четырёх игроков. Ключи общие, а павший возвращается.
together-deathmatch-note = До восьми игроков охотятся друг на друга в тумане. Слушайте шаги; в прицел видно дальше.
together-survival-note = Каждая волна больше прежней, а туман сгущается. Держитесь как можно дольше.
together-level = Уровень
together-people = Людей
together-bots = Ботов
together-bot-skill = Сила ботов
together-frags = Фрагов до победы
together-minutes = Минут
together-record = Записать демо
value-no-limit = Без лимита
command-chat = Написать в чат
together-type-help = Enter: готово · Esc: отмена
together-spell-help = Вверх, вниз: буква · Вправо: добавить · Влево: стереть · A: готово
together-needs-pad = Игроку { $number } нужен геймпад
together-playing-on = Игра продолжается
together-regroup-help = Кнопка перемотки переносит вас к напарнику.
together-waiting = Ждём остальных
together-waiting-help = Они ещё загружают уровень
together-ended = Игра окончена
together-left = Вы покинули игру.
together-host-left = Хост завершил игру.
together-host-silent = Хост больше не отвечает.
together-watching = Вид: { $name } · { $button }: следующий игрок

## What happens to the other players

notice-joined = { $name } входит в игру
notice-left = { $name } покидает игру
notice-silent = { $name } не отвечает и выбывает
notice-out-of-step = { $name } выбывает: хеш игры не совпал с хешем хоста
notice-other-level = { $name }: уровня нет, или он другой версии
notice-other-mod = { $name }: мода нет, или он другой версии

## In the game

match-frags = Фраги
match-next-wave = Волна через { $seconds }
match-wave = Волна { $number }
match-killed = { $killer } убивает: { $victim }
match-fell = { $victim } погибает
match-away = Нет на месте
match-killed-by = Вас убивает { $killer }
match-back-after-wave = Вы вернётесь после этой волны
match-back-in = Возврат через { $seconds }
match-waves-survived = Пройдено волн: { $count }
match-winner = Побеждает { $name }
match-draw = Ничья
match-again-prompt = { $button }: сыграть ещё раз

## What a player with no name is called

colour-red = Красный
colour-blue = Синий
colour-green = Зелёный
colour-yellow = Жёлтый
colour-violet = Лиловый
colour-orange = Оранжевый
colour-turquoise = Бирюзовый
colour-white = Белый

## The arenas

level-dockyard = Верфь
level-cloister = Клуатр
level-bullring = Арена для корриды
