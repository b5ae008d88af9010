## El día de una Carrera, su división y su final.

reasons-power = { $power }

title-build-up = Mejorar a { $name }
do-build-up = mejorar
entry-power = Poder a sumar
build-up-afford = +{ $most }; el tope de { $cap } admite +{ $room }
build-up-power = { $before } → { $after }
build-up-cost = { $cost }, y te quedan { $left }
fact-power = Poder
fact-team = Equipo de hoy
team-replaces = { $name }, al { $condition }, sustituye a { $other }
team-joins = entra { $name }, al { $condition }
offer-team = Equipo de hoy: { $change }.

prize-gadget = También ganas { $name }, para tu casillero: { $line }
prize-gadget-again = También ganas otra copia de { $name }. { $merged }
prize-gadget-sold = También ganas { $name }. Tu casillero está lleno, así que se vende por { $price }.

division-night = Noche { $day }
division-semi-finals = Semifinales
division-final = Final
form-letter = { $won ->
    [yes] G
   *[no] P
}

story-champion = ★ EL TÍTULO ES TUYO ★
story-promoted = ⇑ subes a { $above }
story-finalist = Derrota en la final
story-semi-finalist = Derrota en semifinales
story-placed = { $place } de { $players }, fuera de las eliminatorias
story-best-robot = Tu mejor robot
story-turning-point = El momento clave
story-winner = El título
story-robot = { $name } ({ $build })
story-tribute = { $robot } ganó { $rounds ->
    [one] 1 asalto
   *[other] { $rounds } asaltos
} de noche y { $wins ->
    [one] 1 pelea
   *[other] { $wins } peleas
} de día.
story-upset = { $stage }: { $won ->
    [yes] venciste { $score } a { $name }, con una probabilidad del { $chance }.
   *[no] { $name } te venció por { $score }; tu probabilidad era del { $chance }.
}
story-title-run = { $you ->
    [yes] Quedaste { $place } en la tabla y luego ganaste
   *[no] { $who } quedó { $place } en la tabla y luego ganó
} la final por { $score } contra { $name }.
story-star = Su estrella fue { $robot }, de poder { $power }.

## En la pantalla

header-night = Noche { $day } de { $days }
header-before-day = Antes del día { $day } de { $days }
tonight-off = Noche libre
do-division = división
do-see-fixtures = calendario
do-see-table = tabla
do-see-replay = repetición
do-new-career = otra Carrera

column-gadgets = Artilugios
column-stable = Escudería
column-matches = Combates
column-rounds = Asaltos
column-form = Racha
column-meets-next = Próximo rival
column-you-meet = Tu rival

weapons-triangle = { $one } vence a { $two }, esta a { $three } y esta a { $one }: { $times }
title-weapons-and-gadgets = Armas y artilugios
gadgets-none = Sin artilugios.
title-tonight = Esta noche: { $name }

legend-gadget-prize = incluye un artilugio

page-table = Tabla
page-fixtures = Calendario
table-playoffs = ★ los { $places } primeros tras la noche { $day } van a eliminatorias
title-stable = { $name }{ $tonight ->
    [yes] , tu rival de esta noche
   *[no] {""}
}
title-playoffs = { $settled ->
    [yes] Las eliminatorias
   *[no] Las eliminatorias, según la tabla de hoy
}
strip-semi-final = semi
strip-final = final
