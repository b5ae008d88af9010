## La temporada: días, clasificación, límites y repeticiones.

refused-season_over = La temporada terminó. Empieza otra partida para seguir.
refused-outlasts_season = Eso tarda { $needs }, y a la temporada solo le queda { $left }.
refused-not_positive = La cantidad debe ser mayor que cero.
refused-not_enough_cash = Eso cuesta { $needs }, pero tienes { $has }.
refused-cannot_retire = Solo puedes retirarte sin robots y sin dinero para comprar uno.
refused-referee_only = Eso solo puede hacerlo el árbitro. Empieza con --referee.
refused-house_only = Ese paso es de la casa, y nadie puede pedirlo.
refused-bad_seats = Sienta al menos a una persona o un programa, cada cual en un puesto distinto del 0 al { $last }.
refused-over_limit = { $limit ->
    [stake] Limitaste tu apuesta a { $cap }.
    [daily_loss] Limitaste la pérdida de hoy a { $cap }: puedes apostar { $left }.
   *[daily_coins] Limitaste las compras de hoy a { $cap }: te quedan { $left }.
}
refused-fixed_rule = Cambiar { $key } movería tiempo ya jugado. Deja el valor de la partida.
refused-unsound = La partida llegó a un estado imposible. Lo guardado sigue intacto: cárgalo.
amount-empty = Escribe una cantidad, como 1500, { $short }, 25% o max.
amount-negative = Una cantidad no puede ser negativa.
amount-decimals = Usa como máximo { $most } decimales.
amount-too-large = Esa cantidad es demasiado grande.
amount-unreadable = No es una cantidad. Prueba 1500, { $exact }, { $short }, 25% o max.

event-retired = { $you ->
    [yes] Te retiras.
   *[no] { $who } se retira.
}
event-limit = { $now ->
    [yes] { $limit }: { $cap }, desde ahora.
   *[no] { $limit }: { $cap }, desde mañana.
}
event-cash-given = El árbitro le da { $amount } a { $who }.
event-day = Empieza el día { $day }.
event-champion = { $who } se lleva el título, con { $worth }.
event-branched = Aquí la partida se bifurca, con suerte nueva.
ordinal = { $rank }º
no-limit = sin límite
limit-stake = Apuesta máxima
limit-daily_loss = Pérdida diaria en peleas
limit-daily_coins = Compra diaria de monedas

undone-attempts = { $entered ->
    [yes] { $left ->
        [one] 1 intento
       *[other] { $left } intentos
    } en { $tournament }
   *[no] el torneo { $tournament }, donde no te inscribiste
}
undone-bouts = { $bouts ->
    [one] 1 pelea patrocinada
   *[other] { $bouts } peleas patrocinadas
}
caught-up = Mientras no estabas { $ticks ->
    [one] pasó 1 turno
   *[other] pasaron { $ticks } turnos
}.
stranded = No tienes robots ni dinero para comprar uno. Puedes retirarte.
alarm-break = Llevas { $minutes } min jugando. Es la pausa que pediste recordar; la partida está guardada.
alarm-time-up = Ya jugaste los { $minutes } min diarios que te fijaste. La partida está guardada, y mañana seguirá aquí.
share-result =
    Robot Arena: { $place } de { $players } ({ $difficulty }{ $ranked ->
        [yes] {""}
       *[no] , no oficial
    })
    { $line } { $worth }, pericia { $skill }
    robot-arena new --seed { $seed }
share-rules-file = ARCHIVO
difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
part-fights = Peleas
part-prizes = Premios
part-dealing = Tratos
part-market = Mercado
part-wear = Desgaste
part-fees = Cuotas
part-other = Otros
unranked-modded = otras reglas
unranked-refereed = con árbitro
unranked-branched = bifurcada
unranked-program = programa
unranked-chosen-seed = semilla elegida
unranked-repeated-daily = reto repetido
unranked-own-dice = dados propios
unranked-other-seats = otros puestos

header-worth = fortuna { $worth } ({ $place } de { $players })
header-day = { $days ->
    [0] Día { $day }
   *[other] Día { $day } de { $days }
}
header-left = { $over ->
    [yes] fin
   *[no] { $minutes } min
}
goal-long = { $days ->
    [0] ★ Meta: la mayor fortuna
   *[other] ★ Meta: la mayor fortuna al acabar el día { $days }
}
goal-short = ★ meta: fortuna
live-mode = ▶ en vivo ×{ $speed }
stranded-hint = No tienes robots ni dinero para comprar uno. Pulsa { $key } para retirarte.
you = tú
role-person = persona
role-program = programa
handover = Le toca a { $name }.
stop-turn-passed = Se detuvo: el turno pasó a otro jugador.
the-house = la casa
chart-day = día { $day }
title-race = Fortuna
title-luck = Suerte y pericia
title-if-ended = Si terminara ahora
do-if-ended = si terminara ahora
column-pending-prizes = Premios pendientes
column-with-prizes = Total
if-ended-note = Los premios pendientes son lo que pagarían los torneos abiertos si cerraran con la tabla actual.
standings-veiled = los rivales, tal como estaban anoche
ghost-gap = { $gap } { $ahead ->
    [yes] por delante
   *[no] por detrás
} del fantasma de { $name }
ledger-gain = Ganancia
ledger-skill = = pericia
ledger-luck = + suerte
luck-note-full = La pericia cuenta cada pelea, prima y oferta de compra a su valor esperado. El resto de la suerte sigue dentro: premios, precios de las monedas, ofertas de la casa y lo que luego ganaste con un golpe de suerte.
luck-note = La pericia quita la suerte de peleas y ofertas; no de premios ni monedas.
legend-actual = ━ real
legend-expected = ··· esperado
title-recap = Fin del día { $day }
recap-race = Vas { $place }, { $gap } { $ahead ->
    [yes] por delante
   *[no] por detrás
} de { $name }.
recap-events = El día { $day } trae: { $events }.
recap-upgrade = Novedad en el taller: { $name }.
recap-last-day = Último día: los rivales ocultan su fortuna.
title-end-day = ¿Adelantar?
end-day-leaves = Hoy aún tienes pendiente:
title-end-season = ¿Terminar la temporada?
end-season-warning = Así se acaba el último día, y no se puede deshacer.{ $undone ->
    [yes] {" "}Todavía te queda:
   *[no] {""}
}
title-retire = ¿Retirarte?
retire-warning = Esto acaba tu temporada, y no tiene vuelta atrás.
title-alarm = Tu propio límite
title-summary = Fin de la temporada
summary-place = { $first ->
    [yes] ★ EL TÍTULO ES TUYO ★
   *[no] { $place } de { $players }
}
summary-share = se imprime al salir
limit-minutes = { $minutes ->
    [0] sin límite
    [one] 1 minuto
   *[other] { $minutes } minutos
}
limit-unreadable = Un límite es una cantidad sin más, o - para quitarlo.
replay-mode = { $playing ->
    [yes] ▶ repetición ×{ $speed }
   *[no] ■ repetición ×{ $speed }
}
replay-step = { $step }/{ $steps }
replay-swing = Mayor vuelco nº { $rank }: { $change }, { $cause }
swing-prize = { $count ->
    [one] un premio
   *[other] premios
} ({ $tournaments })
swing-fight = { $won ->
    [yes] una victoria
   *[no] una derrota
} ante { $opponent }
swing-prices = un cambio en el precio de tus monedas
swing-theft = el robo de tu teléfono
swing-order = tu orden de { $coin }
swing-bought = la compra de { $name }
swing-sold = la venta de { $name }
swing-workshop = el paso de { $name } por el taller
swing-no-deal = un trato fallido por { $name }
swing-entry = una inscripción ({ $tournament })
swing-tip = el pago al soplón
swing-gift = un regalo de { $coin }
swing-other = el árbitro o un cambio de reglas
branch-begun = Esto es una rama: una partida nueva, sin clasificar y con otro azar.
replay-no-branch = Aquí la temporada ya terminó. Retrocede para bifurcar.
replay-unsound = El diario de esa partida está dañado. `robot-arena verify` dice dónde.
