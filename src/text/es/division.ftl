## El día de una Carrera, su división y su final.

time-in-actions = { $count ->
    [0] ninguna acción
    [one] 1 acción
   *[other] { $count } acciones
}
tonight-against = Rival: { $name } { $chance }
chance-shift = { $before } → { $after }
reasons-power = { $power }
reasons-jammed = ({ $name } anulado)

source-book = La banca
book-learning = { $all ->
    [yes] hoy la banca conoce tu ventaja
   *[no] la banca aprendió { $wins } de { $of }
}
bet-expected = se espera { $gain }
bet-wear-tonight = deterioro medio { $wear } · { $name } combate hoy: { $shift } si no lo reparas
bet-wear-slight = deterioro medio { $wear } · { $name } combate hoy, y apenas lo notaría
bet-wear-spare = deterioro medio { $wear } · { $name } descansa esta noche

crew-left = mecánicos: quedan { $left } de { $of ->
    [one] 1 punto
   *[other] { $of } puntos
} hoy
mend-terms = Los mecánicos pueden reparar { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} por { $cost }.
mend-shift = Tu probabilidad esta noche: { $shift }.
title-mend-first = ¿Reparar antes al equipo?
title-mend = ¿Reparar al equipo?
title-pass = ¿Dejar pasar una acción?
pass-warning = Gasta una de las { $left } que te quedan hoy, sin hacer nada.
last-action = Es la última acción del día, y después viene el combate.
title-end-day-early = ¿Terminar el día?
end-day-actions = { $left ->
    [one] Te queda 1 acción
   *[other] Te quedan { $left } acciones
}. Tu rival aún puede ganar poder antes del combate.
do-mend-first = reparar antes
do-go-unmended = sin reparar
too-late-to-sell = Una propuesta gastaría la última acción del día y vencería de noche. Pídela mañana.
job-build-up = Mejorar
job-room = { $any ->
    [yes] hasta +{ $room } de poder
   *[no] ya está en el tope
}
job-a-point = desde { $cost } el punto
job-mend-team = Reparar al equipo
title-build-up = Mejorar a { $name }
do-build-up = mejorar
entry-power = Poder a sumar
build-up-afford = +{ $most }; el tope de { $cap } admite +{ $room }
build-up-power = { $before } → { $after }
build-up-cost = { $cost }, y te quedan { $left }
fact-power = Poder
fact-tonight = Esta noche
fact-team = Equipo de hoy
team-replaces = { $name }, al { $condition }, sustituye a { $other }
team-joins = entra { $name }, al { $condition }
offer-team = Equipo de hoy: { $change }.

rules-gadget-prize = { $places ->
    [one] El primer puesto gana además un artilugio.
   *[other] Los { $places } primeros ganan además un artilugio cada uno.
}
rules-attempt = Un intento es una apuesta como otra cualquiera: gasta { $time } y exige estado { $condition }.
rules-edge-scores = Cuanto más paga la banca, más puntúa una victoria: con ventaja, conviene arriesgar. El monto de la apuesta no importa.
prize-gadget = También ganas { $name }, para tu casillero: { $line }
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
header-crew = mecánicos { $points }
tonight-off = Noche libre
goal-title-long = ★ Queda entre los { $places } primeros y gana la final
goal-title-short = ★ pasan { $places }
do-division = división
do-mend-team = reparar
do-finish-day = fin del día
do-pass-an-action = dejar pasar una acción
do-next-robot = robot
do-see-fixtures = calendario
do-see-table = tabla
do-see-replay = repetición
do-new-career = otra Carrera

column-edge = Ventaja
column-expected = Media
column-best-fight = Mejor
column-gadgets = Artilugios
column-in-team = Equipo
column-stable = Escudería
column-matches = Combates
column-rounds = Asaltos
column-form = Racha
column-meets-next = Próximo rival
column-you-meet = Tu rival

weapons-triangle = { $one } vence a { $two }, esta a { $three } y esta a { $one }: { $times }
title-weapons-and-gadgets = Armas y artilugios
gadgets-none = Sin artilugios.
robot-duty = { $tonight ->
    [yes] combate hoy
   *[no] hoy descansa
}
title-tonight = Esta noche: { $name }
stable-spare = suplente: { $name }
book-cap = tope { $cap }
bet-suggested = sugerida
bet-chosen = a tu gusto

garage-holds = { $robots } de { $most ->
    [one] 1 plaza
   *[other] { $most } plazas
}
garage-cap = tope de poder { $cap }
garage-locker = casillero: { $spares }
garage-refit-only = solo se mueven de noche
title-slots = Artilugios: { $fitted } de { $slots }
mend-gains = al reparar: { $shift }
title-comes-with = Viene con
yard-ignores-gadgets = el precio ignora los artilugios
yard-cost-to-match = Subir a { $name } hasta { $power } de poder costaría { $cost }.
yard-joins = Puede pelear por ti desde ya, y esta noche podrás incluirlo en el equipo de mañana.
yard-garage-full = Tu garaje está lleno. Vende un robot antes de ofertar.
market-shop-note = Los precios de la tienda nocturna siguen a las monedas.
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
nightfall-bets = { $bets ->
    [0] Hoy no apostaste.
   *[other] Apuestas ganadas hoy: { $wins } de { $bets }.
}
strip-semi-final = semi
strip-final = final

hint-day-edge = La banca no ve las armas: la ventaja paga. { $confirm } toma la mejor apuesta.
hint-day-book = Cada victoria le enseña tu ventaja a la banca, y paga menos hasta mañana.
hint-day-mend = El deterioro sigue de noche. { $mend } repara al equipo sin gastar acciones.
hint-day-to-garage = El título lo ganan los robots, no el dinero. Pulsa { $key } para mejorarlos.
hint-day-build-up = Elige un robot y pulsa { $build }. Una acción suma todo el poder que pagues.
hint-day-no-edge = Ya no compensa el deterioro de una apuesta. Garaje { $garage }, fin del día { $skip }.
lead-bargain = Poder { $power } por { $price }: más barato que mejorar.
lead-cheap-coin = { $coin } está un { $gap } bajo su ancla, y suele volver.
hint-day-to-yard = Ve al Bazar { $key }.
hint-day-to-market = Ve al Mercado { $key }.
hint-day-sign-up = Los primeros ganan artilugios además de dinero. Inscríbete con { $confirm }.
hint-day-attempt = Lo improbable da más puntos. A la izquierda está la marca a superar.
