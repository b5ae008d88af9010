## La historia de una Carrera, el pasado de sus robots y la colección de artilugios.

do-history = historia
do-replay-season = ver la repetición
title-history = Historia: { $name }
title-trophies = Trofeos
page-seasons = Temporadas
page-rivals = Rivales
page-collection = Colección
page-recipes = Recetas
page-feats = Hazañas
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
collection-where-legend = Sale de una forja, con los dos artilugios adecuados.
collection-closed = Cerrado hasta la hazaña { $feat }: { $asks }
column-legends = Leyendas
column-feats = Hazañas
recipes-count = { $found } de { $all } halladas
recipe-unfound = Por hallar
recipe-of-two = Funde { $one } con { $other }.
recipe-of-one = Uno de los dos es { $one }.
recipe-of-none = No has visto ninguno de los dos.
feats-count = { $earned } de { $all } logradas
feat-earned = Lograda.
feat-not-earned = Por lograr.
feat-best = Tu marca es { $best } de { $goal }.
feat-opens = Abre { $things }.
feats-earned = { $count ->
    [one] Hazaña lograda
   *[other] Hazañas logradas
}: { $feats }.
feats-open-next = Desde tu próxima Carrera: { $things }.
opens-stable = la escudería { $name }
opens-gadgets = { $count ->
    [one] 1 artilugio
   *[other] { $count } artilugios
}
opens-stables = { $count ->
    [one] 1 escudería
   *[other] { $count } escuderías
}
opens-scenes = { $count ->
    [one] 1 escena
   *[other] { $count } escenas
}
stables-to-open = Las hazañas abren { $count ->
    [one] 1 escudería más.
   *[other] { $count } escuderías más.
}
finale-feats = { $count ->
    [0] Ninguna hazaña nueva esta vez.
    [one] Lograste 1 hazaña.
   *[other] Lograste { $count } hazañas.
}
finale-feats-opened = { $count ->
    [one] Tu nueva hazaña abre
   *[other] Tus { $count } nuevas hazañas abren
} { $things }.
finale-next-champion = Esta escudería será la campeona de { $top } en tu próxima Carrera.
finale-near = Cerca: { $feat }. { $asks } { $best }
finale-nearest = Hazañas a tiro: { $feats }.
finale-to-try = Por probar: { $feat }. { $asks }
rival-last-winner = La escudería con la que ganaste tu última Carrera, tal como la dejaste.
last-winner-says = { $cue ->
    [greeting] Nos enseñaste todo lo que sabemos. ¿Te guardaste algo?
    [gloat] No te lo tomes a mal. La idea fue tuya.
   *[sulk] Conque así se nos gana. Siempre tuvimos la duda.
}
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
plain-closed-of-those = Cerrados entre ellos: { $count }.
plain-recipes-left = Por hallar: { $count }.
plain-recipe-hints = Cada uno de estos es la mitad de una: { $gadgets }.
plain-feats-left = Hazañas por lograr
plain-none-there = No hay ninguna.
plain-fame-career = { $rank }: { $name }, nivel { $level }, { $result }, { $seasons ->
    [one] 1 temporada
   *[other] { $seasons } temporadas
}, combates { $record }
