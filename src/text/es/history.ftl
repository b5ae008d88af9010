## La historia de una Carrera, el pasado de sus robots y la colección de artilugios.

do-history = historia
do-replay-season = ver la repetición
title-history = Historia: { $name }
title-trophies = Trofeos
page-seasons = Temporadas
page-rivals = Rivales
page-collection = Colección
page-careers = Carreras
column-division = División
column-twist = Sorpresa
column-champion = Título
column-honours = Logros
column-rival = Rival
column-seasons = Temporadas
column-titles = Títulos
column-scars = Cicatrices
column-by-day = De día
column-level = Nivel
column-result = Resultado

history-start = Nivel { $level }, { $stable }
history-in-all = { $record } en total
history-season = Temporada { $season }, { $division }
history-when = Temporada { $season }, { $stage }
history-under-way = en curso
history-undecided = El título sigue en juego.
history-went-up = Ascendieron { $names }.
history-no-replay = La temporada { $season } falta en la partida o está dañada, así que no tiene repetición. La Carrera está a salvo.
history-no-trophies = Aún nada. Lidera la tabla o gana una final.
honour-title = título
honour-top-of-the-table = líder
honour-unbeaten = sin derrotas
honour-promotion = ascenso

## Rivales

rival-quote = «{ $words }»
rival-family = Artilugios favoritos: { $family }.
rival-money = Con el dinero: { $style }.
rival-went-up = Ascendió contigo tras la temporada { $season }.
rival-companion = ascendió contigo
rival-here = en tu división
rival-last-seen = última vez: temporada { $season }
rival-record = vas { $record }

## Robots

do-rename-robot = renombrar
robot-rounds = asaltos { $record }
robot-titles = { $count ->
    [one] 1 título
   *[other] { $count } títulos
}
robot-scars = { $count ->
    [one] 1 cicatriz
   *[other] { $count } cicatrices
}
robot-in-the-ring = En combate: { $record }.
robot-joined = Contigo desde la temporada { $first }.
robot-left = Llegó en la temporada { $first } y se fue tras la { $last }.
robot-legend = { $robot } { $deed }.
robot-nicknamed = ¡Un apodo! { $legend }
robot-scarred = { $count ->
    [one] { $robots } se lleva una cicatriz.
   *[other] { $robots } se llevan una cicatriz.
}
earned-miracle = venció a todo un equipo cuando no quedaba nadie más
earned-broom = barrió a todo un equipo sin ayuda
earned-closer = ganó el último asalto de una final
earned-giant-killer = ganó un asalto contra todo pronóstico
earned-patchwork = ya es más soldadura que robot
earned-veteran = ya lo vio todo en combate
name-empty = Escribe un nombre de al menos un carácter.
name-taken = Otro de tus robots se llama { $name }. Elige un nombre distinto.

## La colección y el salón de la fama

collection-count = { $met } de { $all } vistos
collection-unmet = Por descubrir
collection-where = Búscalo en la elección, en la ciudad y en los robots de tus rivales.
fame-career-won = ganada
fame-career-ended = { $place } en { $division }
fame-careers-order = Cuenta ganar, luego el nivel y la rapidez. Los retos del día van después.
fame-no-careers = Aún no hay ninguna Carrera terminada.

## En modo sencillo

plain-history = Historia
plain-classic-games = Partidas clásicas
plain-won-lost = ganados { $won }, perdidos { $lost }
plain-your-matches = Tus combates
plain-replay-season = Ver la repetición de esta temporada
plain-no-matches = Aún no se jugó ningún combate.
plain-rivalry = { $name }: ganaste { $won } y perdiste { $lost }
plain-rename-robot = Renombrar: gratis
plain-still-to-meet = Por descubrir: { $count }.
plain-fame-career = { $rank }: { $name }, nivel { $level }, { $result }, { $seasons ->
    [one] 1 temporada
   *[other] { $seasons } temporadas
}, combates { $record }
