## La temporada: días, clasificación, límites y repeticiones.

refused-season_over = La temporada terminó. Empieza la siguiente, u otra partida.
refused-outlasts_season = Eso tarda { $needs }, y la temporada termina en { $left }.
refused-not_positive = La cantidad debe ser mayor que cero.
refused-not_enough_cash = Eso cuesta { $needs }, pero tienes { $has }.
refused-cannot_retire = Solo puedes retirarte sin robots y sin dinero para comprar uno.
refused-referee_only = Eso solo puede hacerlo el árbitro. Inicia el juego con --referee.
refused-house_only = Ese paso lo da la casa: nadie puede pedirlo.
refused-bad_seats = Debe jugar al menos una persona o un programa, cada cual en un asiento distinto, del 0 al { $last }.
refused-over_limit = { $limit ->
    [stake] Limitaste tu apuesta a { $cap }.
    [daily_loss] Limitaste la pérdida de hoy a { $cap }: puedes apostar { $left }.
   *[daily_coins] Limitaste la compra de monedas a { $cap }: hoy quedan { $left }.
}
refused-fixed_rule = Una partida en curso no admite ese cambio de { $key }. Conserva el valor de la partida.
refused-unsound = La partida llegó a un estado imposible. Lo guardado sigue intacto: cárgalo.
amount-empty = Escribe una cantidad, como 1500, { $short }, 25% o max.
amount-negative = Una cantidad no puede ser negativa.
amount-decimals = Usa como máximo { $most ->
    [one] 1 decimal
   *[other] { $most } decimales
}.
amount-too-large = Esa cantidad es demasiado grande.
amount-unreadable = No es una cantidad. Prueba con 1500, { $exact }, { $short }, 25% o max.

event-ran-out-of-time = { $you ->
        [yes] Se te acabó el tiempo, así que se jugó por ti.
       *[no] { $who } agotó su tiempo.
    }
event-crew-stood-in = { $you ->
    [yes] Los mecánicos jugaron tu turno.
   *[no] Los mecánicos jugaron un turno por { $who }.
}
event-moved-in = { $who } se muda a la ciudad.
event-moved-out = { $who } deja la ciudad.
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
event-champion = { $who } se lleva el título con una fortuna de { $worth }.
event-branched = Aquí se bifurca la partida, y la suerte se echa de nuevo.
ordinal = { $rank }º
no-limit = sin límite
limit-stake = Apuesta máxima
limit-daily_loss = Pérdida diaria en peleas
limit-daily_coins = Compra diaria de monedas

undone-attempts = { $entered ->
    [yes] { $left ->
        [one] 1 intento
       *[other] { $left } intentos
    } en { ARTICLE($tournament) }
   *[no] { ARTICLE($tournament) }, donde no te inscribiste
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
alarm-break = Llevas { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minutos
} jugando, y pediste un aviso para descansar. La partida está guardada.
alarm-time-up = Llegaste al límite que te pusiste: { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minutos
} al día. La partida está guardada y te espera mañana.
share-result =
    Robot Arena: { $place } de { $players } ({ $difficulty }{ $ranked ->
        [yes] {""}
       *[no] , no oficial
    })
    { $line } { $worth }, pericia { $skill }
share-rules-file = ARCHIVO
difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
difficulty-expert = experta
part-fights = Peleas
part-prizes = Premios
part-dealing = Negocios
part-market = Mercado
part-wear = Deterioro
part-fees = Gastos
part-other = Otros
unranked-modded = otras reglas
unranked-refereed = con árbitro
unranked-branched = bifurcada
unranked-program = programa
unranked-chosen-seed = semilla elegida
unranked-chosen-twist = sorpresa elegida
unranked-repeated-daily = reto repetido
unranked-own-dice = dados propios
unranked-other-seats = otros asientos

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
   *[other] ★ Meta: la mayor fortuna al terminar el día { $days }
}
goal-short = ★ meta: fortuna
live-mode = ▶ en vivo ×{ $speed }
stranded-hint = No tienes robots ni dinero para comprar uno. Pulsa { $key } para retirarte.
you = tú
role-person = persona
role-program = programa
handover = Le toca a { $name }.
stop-turn-passed = Alto: ahora le toca a otro jugador.
the-house = la casa
chart-day = día { $day }
title-race = Fortuna
title-luck = Suerte y pericia
title-if-ended = Si terminara ahora
do-if-ended = si terminara ahora
column-pending-prizes = Premios pendientes
column-with-prizes = Total
if-ended-note = Los premios pendientes son lo que pagarían los torneos abiertos si cerraran con la tabla actual.
standings-veiled = los rivales figuran como estaban anoche
ghost-gap = { $gap } { $ahead ->
    [yes] por delante
   *[no] por detrás
} del fantasma de { $name }
ledger-gain = Ganancia
ledger-skill = = pericia
ledger-luck = + suerte
luck-note-full = La pericia cuenta cada pelea, prima y oferta por su valor esperado. Incluye el resto de la suerte: premios, monedas, propuestas de la casa y lo que ganaste gracias a un golpe de suerte.
luck-note = La pericia es la ganancia sin la suerte de peleas y ofertas. Incluye la de premios y monedas.
legend-actual = ━ real
legend-expected = ··· esperado
title-recap = Fin del día { $day }
recap-race = Vas { $place }, { $gap } { $ahead ->
    [yes] por delante
   *[no] por detrás
} de { $name }.
recap-events = El día { $day } puedes competir en { $events }.
recap-upgrade = Novedad en el taller: { $name }.
recap-last-day = Es el último día: los rivales ocultan su fortuna.
title-end-day = ¿Adelantar el reloj?
end-day-leaves = Hoy todavía tienes por delante:
title-end-season = ¿Terminar la temporada?
end-season-warning = Dejarás pasar lo que queda del último día, y no hay vuelta atrás.{ $undone ->
    [yes] {" "}Todavía tienes por delante:
   *[no] {""}
}
title-retire = ¿Retirarte?
retire-warning = Tu temporada termina aquí, y no hay vuelta atrás.
title-alarm = El límite que te pusiste
title-summary = Fin de la temporada
summary-place = { $first ->
    [yes] ★ EL TÍTULO ES TUYO ★
   *[no] { $place } de { $players }
}
summary-share = se mostrará al salir
limit-minutes = { $minutes ->
    [0] sin límite
    [one] 1 minuto
   *[other] { $minutes } minutos
}
limit-unreadable = Escribe el límite en cifras, o - para quitarlo.
replay-mode = { $playing ->
    [yes] ▶ repetición ×{ $speed }
   *[no] ■ repetición ×{ $speed }
}
replay-step = { $step }/{ $steps }
replay-swing = { $rank ->
    [1] El mayor vuelco
   *[other] { $rank }º mayor vuelco
}: { $change }, por { $cause }
swing-prize = { $count ->
    [one] un premio
   *[other] los premios
} en { $tournaments }
swing-fight = { $won ->
    [yes] una victoria
   *[no] una derrota
} ante { $opponent }
swing-prices = un cambio en el precio de tus monedas
swing-theft = el robo de tu teléfono
swing-order = tu orden de { $coin }
swing-bought = la compra del robot { $name }
swing-sold = la venta del robot { $name }
swing-workshop = el paso de { $name } por el taller
swing-no-deal = un trato fallido ({ $name })
swing-entry = la inscripción en { ARTICLE($tournament) }
swing-tip = el pago al informante
swing-gift = un regalo de { $coin }
swing-other = obra del árbitro o un cambio de reglas
branch-begun = Bifurcaste la partida: esta es nueva, no es oficial y tendrá otra suerte.
replay-no-branch = Aquí la temporada ya terminó. Retrocede para bifurcar.
replay-unsound = El registro de esa partida está dañado y no se puede repetir. `robot-arena verify` indica dónde.

bot-stopped = El bot { $name } { $fault ->
    [stalled] tardó demasiado
    [flooded] no acabó su turno
    [nonsense] dijo disparates
    [closed-output] cerró su salida
    [killed] terminó por la señal { $number }
   *[exited] terminó con el código { $number }
}. Lo sustituye un rival del juego.
bot-stray-line = Había escrito «{ $line }», que no es una petición; los mensajes de registro van a stderr.
waiting-for = Esperando a { $names }…
awaited-name = { $away ->
    [yes] { $name } (ausente)
   *[no] { $name }
}
awaited-more = { $count } más
waiting-for-the-tick = Esperando al próximo turno…
time-left-brief = { $minutes ->
    [yes] { $count }m
   *[no] { $count }s
}
time-left = Tiempo restante: { $minutes ->
    [yes] { $count } min
   *[no] { $count } s
}.
refit-is-answered = { $name } prepara su equipo después, y verá el tuyo.
refit-is-blind = { $name } también prepara su equipo. Aún nadie ve los cambios del otro.
stop-too-late = Demasiado tarde: ese turno ya pasó, y no se hizo nada.
stop-tick-spent = Ya usaste el tiempo de este turno. Espera al próximo.
stop-paused = EN PAUSA: el servidor no puede guardar. Nada se pierde; el juego sigue solo.
stranded-in-town = No tienes robots ni dinero para uno. En el vestíbulo puedes empezar de nuevo.
watching = Mirando
do-see-matches = combates
do-next-match = otro combate
do-seat = otro asiento
replay-seen-by = Como lo vio { $name }.
plain-while-waiting = Pulsa Enter para echar un vistazo mientras tanto.
plain-more-among-others = Más: ajustes, límites, salir
crew-played-turns = Los mecánicos jugaron { $turns ->
    [one] 1 turno
   *[other] { $turns } turnos
} por ti. Míralo en las noticias.
replay-sealed = Otros aún juegan con esta semilla, así que todavía no hay repetición.
plain-meanwhile = Mientras tanto
plain-other-matches = Los otros combates
table-left = Has dejado la mesa. La partida sigue{ $seated ->
    [yes] , y conservas tu asiento.
   *[no] {"."}
}
bot-thinking = El bot { $name } está pensando…
