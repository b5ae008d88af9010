## Torneos.

refused-unknown_tournament = No existe el torneo «{ $tournament }».
refused-not_open = { $next ->
    [0] Ya cerró { ARTICLE($tournament) }, y no vuelve esta temporada.
   *[other] Ahora no se disputa { ARTICLE($tournament) }. Vuelve el día { $next }.
}
refused-not_open_yet = Todavía no empieza { ARTICLE($tournament) }. Espera: abre en { $wait }.
refused-entered_with = Para jugar { ARTICLE($tournament) }, inscríbete y pelea en { ARTICLE($other) }.
refused-already_entered = Ya te inscribiste en { ARTICLE($tournament) }.
refused-not_entered = Primero inscríbete en { ARTICLE($tournament) }.
refused-not_on_card = { $name } no pelea en { ARTICLE($tournament) }. Elige un robot de su cartelera.
refused-too_worn = El estado mínimo en un torneo es { $least }%. Primero repara a { $name }.
refused-no_attempts_left = { $allowed ->
    [one] Ya usaste el único intento de hoy.
   *[other] Ya usaste los { $allowed } intentos de hoy.
}
refused-daily_cap = Llegaste al tope de hoy: { $cap ->
    [one] 1 punto
   *[other] { $cap } puntos
}.
refused-opponent_quota = Hoy ya hiciste { $quota ->
    [one] 1 intento
   *[other] { $quota } intentos
} contra ese oponente. Elige otro.
refused-cooldown = Llevas { $run } seguidos contra ese oponente. Elige otro o espera { $wait }.

listed-tournament = { ARTICLE($tournament) }
event-opened = Ya puedes inscribirte en { ARTICLE($tournament) } por { $fee }.
event-entered = { $you ->
    [yes] Te inscribiste
   *[no] { $who } se inscribió
} en { ARTICLE($tournament) } por { $fee }.
event-attempt = { $counted ->
    [yes] +{ $points ->
        [one] 1 punto
       *[other] { $points } puntos
    } en { ARTICLE($tournament) }.
   *[no] No cuenta para { ARTICLE($tournament) }.
}
event-closed = Terminó { ARTICLE($tournament) }. Primer puesto: { $winner }, con { $score }.
event-prize = { $you ->
    [yes] Ganaste
   *[no] { $who } ganó
} { $prize } en { ARTICLE($tournament) } ({ $place }).

combine-sum = Suma
combine-mean = Promedio
combine-median = Mediana
format-best = { $best ->
    [one] Tu mejor intento
   *[other] { $combine } de tus { $best } mejores intentos
} de { $attempts }
format-all = { $combine } de todos tus intentos, { $attempts } como máximo
format-segments = { $best ->
    [one] Tu mejor tramo
   *[other] { $combine } de tus { $best } mejores tramos
} de { $segment }, con { $attempts ->
    [one] 1 intento
   *[other] { $attempts } intentos
}
format-percentile = Tu mejor intento de { $attempts }, como percentil entre los de todos
format-team = { $combine } de los { $best } mejores del equipo en { ARTICLE($other) }, día a día; cada uno necesita { $least ->
    [one] 1 intento válido
   *[other] { $least } intentos válidos
} ese día
format-quests = , más { $points } por misión
format-variety = , más { $points } por cada marca que enfrentes (hasta { $makers })
format-days = ; los días se suman
rules-prizes = Inscripción: { $fee }. Premios: { $prizes }{ $coins }. Un premio exige { $least ->
    [one] 1 intento válido
   *[other] { $least } intentos válidos
}.
rules-coins = , el { $share } en { $coin }
rules-least-score = { $any ->
    [yes] Con 0 puntos no hay premio.
   *[no] Con menos de { $least ->
        [one] 1 punto
       *[other] { $least } puntos
    } no hay premio.
}
rules-team-prizes = La inscripción es gratis. Los miembros clasificados se reparten { $prizes }.
rules-hours = { $count ->
    [one] Día
   *[other] Días
} { $days }, de { $opens } a { $closes }. Cada pelea tarda { $fight } y exige un estado mínimo de { $condition }%.
rules-points = Una victoria da { $scale } × log2(pago ÷ apuesta + 1) puntos{ $cap }. No importa cuánto apuestes.
rules-cap = , hasta { $cap }
rules-funds = { $counted ->
    [yes] Con bono, los puntos valen × { $bonus }; con un vale, × { $ticket }.
   *[no] Las peleas con bono o vales gastan un intento, pero no cuentan.
}
rules-daily-cap = Como máximo, { $cap ->
    [one] 1 punto
   *[other] { $cap } puntos
} al día.
rules-quota = Como máximo, { $quota ->
    [one] 1 intento
   *[other] { $quota } intentos
} al día contra un mismo oponente.
rules-cooldown = Tras { $run } seguidos, ese oponente descansa { $wait }.
rules-advice = { $most ->
    [yes] Aquí cuenta la mayoría de los intentos: conviene un robot poderoso que salga como favorito.
   *[no] Aquí solo cuentan tus mejores intentos: vale la pena retar a oponentes difíciles.
}
rules-ties = En un empate gana quien llegó antes a esos puntos; luego, quien enfrentó más marcas; y, por último, decide un sorteo fijo.

attempt-progress = { $gain }. { $tournament }: { $place } con { $score }, { $left ->
    [one] queda 1
   *[other] quedan { $left }
}
gain-not-counted = No cuenta
gain-points = +{ $points ->
    [one] 1 punto
   *[other] { $points } puntos
}{ $all ->
    [yes] {""}
   *[no] {" "}(anotaste { $scored })
}
gain-percentile = { $count ->
    [one] {""}
   *[other] Mejor intento:{" "}
}{ $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
score-earlier = { $points } de antes
score-attempts = { $points } en peleas
score-variety = { $points } por variedad
score-quests = { $points } por misiones
score-best-attempt = tu mejor intento: { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
score-segments = tramos: { $sums }; este termina en { $left }
position-attempt-to-beat = { $place } si superas { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
opponent-used-up = agotado
position-mine = { $place } con { $score }
position-to-beat = { $place } si superas { $score }

attempts-left = { $left ->
    [one] queda
   *[other] quedan
} { $left } de { $allowed }
entry-teaser = Inscripción: { $fee }; primer premio: { $prize }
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
status-open = en curso
status-left = { $left ->
    [one] queda 1
   *[other] quedan { $left }
}
status-day = día { $day }
status-over = terminó
table-empty = Aún no hay intentos. La inscripción cuesta { $fee }; los premios son { $prizes }.
no-attempts = Aún no tienes puntos aquí. Un premio exige { $least ->
    [one] 1 intento válido
   *[other] { $least } intentos válidos
}.
more-to-qualify = un premio exige { $count ->
    [one] 1 intento más
   *[other] { $count } intentos más
}
score-to-qualify = un premio exige { $any ->
    [yes] más de 0 puntos
   *[no] { $least ->
        [one] 1 punto
       *[other] { $least } puntos
    }
}
attempts-legend = * sí cuenta
closes-in = cierra en { $wait }
ends-on = termina el día { $day }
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
prize-coins = De ese premio, { $share } se pagan en { $coin }.
prize-none = Quedas { $place }, { $qualified ->
    [yes] fuera de los premios.
   *[no] sin { $least ->
        [one] el intento válido
       *[other] los { $least } intentos válidos
    } que exige un premio.
}
prize-no-score = Quedas { $place }. { $rule }

plain-table = la tabla y tus intentos
plain-row = { $place }: { $name }; puntos: { $score }; intentos válidos: { $counted }
plain-row-prize = premio de { $prize }
plain-attempts = Tus intentos de hoy: { $scores }.
plain-attempt = { $counts ->
    [yes] { $points }, que cuenta
   *[no] { $points }
}
