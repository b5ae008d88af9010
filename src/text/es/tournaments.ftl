## Torneos.

refused-unknown_tournament = No existe el torneo «{ $tournament }».
refused-not_open = { $next ->
    [0] El torneo { $tournament } cerró, y no vuelve esta temporada.
   *[other] El torneo { $tournament } está cerrado. Vuelve el día { $next }.
}
refused-not_open_yet = El torneo { $tournament } abre en { $wait }. Espera hasta entonces.
refused-entered_with = El torneo { $tournament } va gratis con { $other }. Inscríbete y pelea allí.
refused-already_entered = Ya te inscribiste en { $tournament }.
refused-not_entered = Primero inscríbete en { $tournament }.
refused-not_on_card = { $name } no está en el cartel de { $tournament }. Elige otro robot.
refused-too_worn = { $name } necesita estado { $least } para un torneo. Repara primero.
refused-no_attempts_left = { $allowed ->
    [one] Ya usaste el único intento de hoy.
   *[other] Ya usaste los { $allowed } intentos de hoy.
}
refused-daily_cap = Llegaste al tope de hoy: { $cap } puntos.
refused-opponent_quota = Hoy ya hiciste { $quota ->
    [one] 1 intento
   *[other] { $quota } intentos
} contra ese rival. Elige otro.
refused-cooldown = Van { $run } seguidos contra un rival. Elige otro, o espera { $wait }.

event-opened = { $tournament }: inscripción abierta, por { $fee }.
event-entered = { $you ->
    [yes] Te inscribiste
   *[no] { $who } se inscribió
} en { $tournament } por { $fee }.
event-attempt = { $counted ->
    [yes] +{ $points } puntos en { $tournament }.
   *[no] No cuenta en { $tournament }.
}
event-closed = { $tournament }: { $winner } encabeza la tabla, con { $score }.
event-prize = { $you ->
    [yes] Ganaste
   *[no] { $who } ganó
} { $prize } en { $tournament } ({ $place }).

combine-sum = Suma
combine-mean = Media
combine-median = Mediana
format-best = { $best ->
    [one] Tu mejor intento
   *[other] { $combine } de tus { $best } mejores intentos
} de { $attempts }
format-segments = { $best ->
    [one] Tu mejor tramo
   *[other] { $combine } de tus { $best } mejores tramos
} de { $segment }, con { $attempts ->
    [one] 1 intento
   *[other] { $attempts } intentos
}
format-percentile = Tu mejor intento de { $attempts }, como percentil de todos
format-team = { $combine } de los { $best } mejores del equipo en { $other } cada día; cada miembro necesita { $least ->
    [one] 1 intento válido
   *[other] { $least } intentos válidos
} ese día
format-quests = , más { $points } por misión
format-variety = , más { $points } por marca rival (hasta { $makers })
format-days = ; los días se suman
rules-prizes = Inscripción: { $fee }. Premios: { $prizes }{ $coins }. Un premio exige { $least ->
    [one] 1 intento válido
   *[other] { $least } intentos válidos
}.
rules-coins = , el { $share } en { $coin }
rules-least-score = { $any ->
    [yes] Con 0 puntos no hay premio.
   *[no] Con menos de { $least } puntos no hay premio.
}
rules-team-prizes = Gratis. Los miembros clasificados se reparten { $prizes }.
rules-hours = { $count ->
    [one] Día
   *[other] Días
} { $days }, de { $opens } a { $closes }. Una pelea tarda { $fight } y exige estado { $condition }.
rules-points = Ganar da { $scale } × log2(pago ÷ apuesta + 1){ $cap }. Da igual cuánto apuestes.
rules-cap = , hasta { $cap }
rules-funds = { $counted ->
    [yes] El bono puntúa × { $bonus }, y un vale × { $ticket }.
   *[no] El bono y los vales gastan un intento, pero no cuentan.
}
rules-daily-cap = Máximo { $cap } puntos al día.
rules-quota = Máximo { $quota ->
    [one] 1 intento
   *[other] { $quota } intentos
} al día contra un mismo rival.
rules-cooldown = Tras { $run } seguidos, ese rival descansa { $wait }.
rules-advice = { $most ->
    [yes] Aquí cuentan casi todos los intentos: conviene un robot fuerte y favorito.
   *[no] Aquí solo cuentan tus mejores intentos: compensa ir a por rivales duros.
}
rules-ties = Desempata quien llegó antes, luego quien peleó con más marcas, y luego un sorteo fijo.

attempt-progress = { $gain }. { $tournament }: { $place } con { $score }, { $left ->
    [one] queda 1
   *[other] quedan { $left }
}
gain-not-counted = No cuenta
gain-points = +{ $points } puntos{ $all ->
    [yes] {""}
   *[no] {" "}(anotaste { $scored })
}
gain-percentile = { $count ->
    [one] { $points } puntos
   *[other] El mejor dio { $points } puntos
}
score-earlier = { $points } de antes
score-attempts = { $points } en peleas
score-variety = { $points } por variedad
score-quests = { $points } por misiones
score-best-attempt = tu mejor intento: { $points } puntos
score-segments = tramos { $sums }, este acaba en { $left }
position-attempt-to-beat = { $place } si pasas { $points } puntos
opponent-used-up = tope
position-mine = { $place } con { $score }
position-to-beat = { $place } si pasas { $score }

attempts-left = { $left ->
    [one] queda
   *[other] quedan
} { $left } de { $allowed }
entry-teaser = Inscripción { $fee }, primer premio { $prize }
opens-in = abre en { $wait }
title-calendar = Esta semana
column-week-of-1 = 1
column-week-of-2 = 1 2
column-week-of-3 = 1 2 3
column-week-of-4 = 1 2 3 4
column-week-of-5 = 1 2 3 4 5
column-week-of-6 = 1 2 3 4 5 6
title-scoring = Puntuación
title-table = { $ended ->
    [yes] { $name }: tabla final
   *[no] { $name }
}
title-your-score = { $team ->
    [yes] Tu equipo: { $name }
   *[no] Tus puntos
}
status-open = abierto
status-left = { $left } int.
status-day = día { $day }
status-over = cerrado
table-empty = Aún no hay intentos. Entrar cuesta { $fee }; los premios son { $prizes }.
no-attempts = Aún no puntúas aquí. Un premio exige { $least ->
    [one] 1 intento válido
   *[other] { $least } intentos válidos
}.
more-to-qualify = un premio exige { $count ->
    [one] 1 intento más
   *[other] { $count } intentos más
}
score-to-qualify = un premio exige { $any ->
    [yes] más de 0 puntos
   *[no] { $least } puntos
}
attempts-legend = * cuenta
closes-in = cierra en { $wait }
ends-on = acaba el día { $day }
tie-time = hora
tie-makers = marcas
tie-draw = sorteo
tie-note-time = gana quien llegó antes
tie-note-makers = gana quien enfrentó más marcas
tie-note-draw = desempató un sorteo fijo
title-prize-giving = Entrega de premios: { $tournament }
prize-won = { $first ->
    [yes] ★ ¡Primer puesto! Ganas { $prize }. ★
   *[no] Quedas { $place } y ganas { $prize }.
}
prize-coins = De eso, { $share } se pagan en { $coin }.
prize-none = Quedas { $place }, { $qualified ->
    [yes] fuera de los premios.
   *[no] sin { $least ->
        [one] el intento válido
       *[other] los { $least } intentos válidos
    } que exige un premio.
}
prize-no-score = Quedas { $place }. { $rule }

plain-table = la tabla y tus intentos
plain-row = { $place }: { $name }, puntos { $score }, intentos válidos { $counted }
plain-row-prize = premio { $prize }
plain-attempts = Tus intentos de hoy: { $scores }.
plain-attempt = { $counts ->
    [yes] { $points }, que cuenta
   *[no] { $points }
}
