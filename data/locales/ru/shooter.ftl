# These two stay in English: they are drawn in the LCD font, which has only Latin-1.
classic-level-clear = LEVEL CLEAR
classic-health = LIFE { $health }

weapon-pistol = Пистолет
weapon-shotgun = Дробовик
weapon-rifle = Винтовка
weapon-knife = Нож
weapon-machine-gun = Автомат
weapon-grenade = Гранаты
hud-pickup-silver-key = Серебряный ключ
hud-pickup-gold-key = Золотой ключ
hud-needs-silver-key = Нужен серебряный ключ
hud-needs-gold-key = Нужен золотой ключ
hud-secret = Вы нашли тайник
hud-alarm = Поднята тревога!
hud-pickup-health = +{ $amount } к здоровью
hud-pickup-bullets = { $amount ->
    [one] +{ $amount } патрон
    [few] +{ $amount } патрона
   *[many] +{ $amount } патронов
}
hud-pickup-shells = { $amount ->
    [one] +{ $amount } заряд дроби
    [few] +{ $amount } заряда дроби
   *[many] +{ $amount } зарядов дроби
}
hud-pickup-rounds = { $amount ->
    [one] +{ $amount } патрон для винтовки
    [few] +{ $amount } патрона для винтовки
   *[many] +{ $amount } патронов для винтовки
}
hud-counter = Осталось: { $remaining }
hud-spare-weapon = { $weapon } { $ammunition }
hud-pickup-grenades = { $amount ->
    [one] +{ $amount } граната
    [few] +{ $amount } гранаты
   *[many] +{ $amount } гранат
}
hud-pickup-armour = +{ $amount } к броне
hud-pickup-fury = Ярость: тройной урон
hud-pickup-shield = Щит: вы неуязвимы
boss-serpent = Змей
boss-watchman = Сторож
compass-north = С
compass-east = В
compass-south = Ю
compass-west = З
map-zoom-help = Колесо, { $in } и { $out }: масштаб
map-pan-help = Удерживайте { $drag }, чтобы двигать карту
cutscene-skip-prompt = { $button }: пропустить

intermission-enemies = Враги
intermission-secrets = Тайники
intermission-time = Время
intermission-deaths = Смерти
intermission-dead = Туман забирает вас
intermission-reload-prompt = { $button }: загрузить последнее сохранение
intermission-rewind-prompt = Удерживайте { $button }: перемотка назад
intermission-restart-prompt = { $button }: начать уровень заново
intermission-won = Уровень пройден
intermission-won-prompt = { $button }: дальше
intermission-won-plain-prompt = Огонь или прыжок: дальше
intermission-totals = Итоги
intermission-finished = Конец
intermission-finished-prompt = Esc: меню

caption-alert = { $who } видит вас
caption-attack = { $who } атакует
caption-near = { $who } рядом
caption-gunfire = Выстрелы
caption-steps = Шаги
enemy-soldier = Солдат
enemy-lookout = Дозорный
enemy-brute = Громила
enemy-swordsman = Мечник
enemy-goblin = Гоблин
enemy-harpy = Гарпия
enemy-eel = Угорь
enemy-grenadier = Гренадер
enemy-sniper = Снайпер
enemy-wraith = Морок
enemy-serpent = Змей
enemy-watchman = Сторож
