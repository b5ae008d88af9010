## Modo de texto simple. Solo una pregunta termina en dos puntos.

plain-welcome = Robot Arena. Responde con un número e Intro. En todo momento, v vuelve y q guarda y sale.
plain-words-back = v volver b
plain-words-quit = q salir
plain-words-yes = s sí si y
plain-words-no = n no
plain-becomes = pasa a
plain-choose = { $listed ->
    [yes] Elige { $count ->
        [1] 1
       *[other] de 1 a { $count }
    }, o v para volver:
   *[no] { $title }, de 1 a { $count }, o Intro para la lista:
}
plain-ask = { $some ->
    [yes] { $question }, o Intro para { $usual }:
   *[no] { $question }:
}
plain-confirm = ¿Adelante? s o n:
plain-no-such-choice = Escribe un número de 1 a { $count }. Intro lee las opciones, v vuelve y q guarda y sale.
plain-nothing = { $title }: ahora no hay nada aquí.
plain-too-long = Esa línea pasa de { $most } bytes, y se ignoró. Escribe una respuesta más corta.
plain-word-too-long = Es demasiado largo. Usa como máximo { $most } caracteres.
plain-help =
    Escribe el número de una opción y pulsa Intro. Intro solo vuelve a leer la lista, o acepta la respuesta sugerida.
    En todo momento, v vuelve, y q o Ctrl-C guarda y sale. La partida también se guarda sola mientras juegas.
    Las cantidades admiten 1500, $1.500,50, 1,5k, 25% o max, y se te leen antes de gastar nada. Los tiempos van en minutos y segundos.
    El reloj solo avanza cuando actúas o esperas.
plain-limit = { $name }, o - para no tener límite
plain-setting-changed = Ajuste cambiado.
plain-fame = { $rank }: { $name }, fortuna { $worth }, pericia { $skill }, acabó { $place } de { $players }, { $date }
plain-in-fame = Esta temporada está en el salón de la fama.

plain-hint-fight = Pista: 1 es la Arena. Las peleas patrocinadas suman una prima si ganas.
plain-hint-repair = Pista: el desgaste resta fuerza y precio. 2 es el Garaje, donde se repara.
plain-hint-bid = Pista: 3 es el Patio. Pujar bajo da gangas, pero suele fallar.
plain-hint-trade = Pista: 4 es el Mercado. Comerciar no gasta tiempo, y los precios vuelven a su ancla.
plain-hint-tournament = Pista: 5 son los torneos, que dan los premios gordos. Hoy hay uno abierto.

plain-main-menu = Menú principal
plain-arena = Arena: pelear
plain-garage = Garaje: reparar, mejorar o vender
plain-yard = Patio: pujar por robots
plain-market = Mercado: monedas y soplos
plain-wait = Esperar un turno: tarda { $time }
plain-skip = Adelantar al próximo evento o día: tarda { $time }
plain-status-and-quests = Situación y misiones
plain-more = Más: ajustes, límites, guardar, repetición, retirarse

plain-status = { $day }, { $over ->
    [yes] fin
   *[no] { $time }, quedan { $minutes } min
}. Efectivo { $cash }, fortuna { $worth }, { $place } de { $players }.
plain-robot = { $name }, de { $maker }, { $power }, estado { $condition }, precio { $price }
plain-resale = Se vende por unos { $resale }
plain-coin = { $coin } { $price }, { $change } este turno, { $anchor } respecto a su ancla
plain-chart = { $name } ha estado entre { $low } y { $high }; { $depth }.
plain-holding = Tienes { $units } { $coin }: pagaste { $cost } y te darían { $value }: { $gain }.
plain-quest = Misión: { $goal }; { $done ->
    [yes] cumplida.
   *[no] premio: { $reward }.
}
plain-funds = Bono: { $credit }. Vales: { $tickets }.
plain-luck = Tu ganancia es { $gain }: pericia { $skill }, suerte { $luck }.
plain-profiles = Jugadores y sus robots
plain-profile = Equipo: { $team }. Fortuna anoche: { $worth }.
plain-news = Día { $day }, { $time }. { $line }
plain-older = noticias anteriores

plain-fight = Pelea
plain-opponent = { $name }, de { $maker }, fuerza { $power }. Con { $robot }: { $odds }
plain-odds = { $chance } de ganar, paga { $multiple }
plain-bout = prima del { $purse } sobre un máximo de { $stake } con probabilidad del { $least } al { $most }, { $suits ->
    [yes] que cumples
   *[no] que no cumples
}
plain-points = { $points } puntos
plain-terms = { $robot }, estado { $condition }, contra { $opponent }. Apuesta { $bet } ({ $funds }). { $chance } de ganar; { $winnings }; { $costs }.
plain-change-bet = cambiar la apuesta
plain-other-opponent = otro rival
plain-change-funds = apostar efectivo, bono o un vale
plain-no-funds = De eso no tienes. El bono y los vales se ganan con misiones.
plain-run = una serie de peleas
plain-floor = Estado por debajo del cual reparar o parar

plain-costs = cuesta { $cost }
plain-adds = suma { $adds } al precio
plain-takes = tarda { $time }
plain-repair = Puntos que reparar, de { $wear }
plain-bid = Tu puja, en dólares o como porcentaje del precio (tienes { $cash })
plain-bid-once = pujar una vez
plain-bid-until = pujar hasta que acepten
plain-other-amount = otra cantidad
plain-budget = Presupuesto para pujas rechazadas
plain-buy-units = comprar un número de monedas
plain-sell-units = vender un número de monedas
plain-tip = pagar al soplón por un soplo
plain-order = { $coins ->
    [yes] Número de monedas
   *[no] Importe en dólares
} (tienes { $cash } y { $units } { $coin })

plain-table = la tabla y tus intentos
plain-row = { $place }: { $name }, puntos { $score }, intentos válidos { $counted }
plain-row-prize = premio { $prize }
plain-row-tie = desempate por { $tie }
plain-attempts = Tus intentos de hoy: { $scores }.
plain-attempt = { $counts ->
    [yes] { $points }, que cuenta
   *[no] { $points }
}

plain-replay = Repetición
plain-step = Paso { $step } de { $steps }.
plain-next-step = paso siguiente
plain-previous-step = paso anterior
plain-next-fight = pelea siguiente
plain-previous-fight = pelea anterior
plain-to-day = ir a un día
plain-to-end = ir al final
plain-swings = mayores vuelcos
plain-branch = seguir jugando desde aquí (no oficial)
plain-ghost = competir con el fantasma de esta partida
plain-which-day = Día, de 1 a { $last }
plain-no-such-day = Escribe un día de 1 a { $last }.
plain-no-further = Por ahí no hay más.
