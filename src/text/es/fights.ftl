## Peleas: apuestas, patrocinador, misiones y series.

refused-own_robot = { $name } es de los tuyos. Reta a un robot ajeno.
refused-wreck = { $name } está hecho chatarra: no peleará hasta que lo reparen.
refused-bet_too_small = La apuesta mínima es { $least }.
refused-not_enough_credit = Necesitas { $needs } de bono, pero tienes { $has }.
refused-no_ticket = No tienes vales de pelea. Se ganan con misiones.
refused-over_ticket = Un vale cubre como máximo { $most }.

event-fight = { $you ->
    [yes] { $name }
   *[no] { $name }, de { $who },
} { $won ->
    [yes] venció a
   *[no] cayó ante
} { $opponent } (probabilidad: { $chance }): { $net }.
no-cash-lost = sin perder efectivo
event-purse = Prima del patrocinador: +{ $purse }.
event-quest = Misión cumplida: { $quest }. +{ $reward }.
quest-upset = vence a un robot con { $target }× tu poder
quest-wins = gana { $target ->
    [one] 1 pelea
   *[other] { $target } peleas
}
quest-streak = { $target ->
    [one] gana 1 pelea
   *[other] gana { $target } peleas seguidas
}
quest-makers = vence a { $target ->
    [one] 1 marca
   *[other] { $target } marcas distintas
}
quest-worn = gana con estado de { $target }% o menos
quest-attempts = haz { $target ->
    [one] 1 intento
   *[other] { $target } intentos
} de torneo
reward-credit = { $credit } de bono
reward-tickets = { $tickets ->
    [one] 1 vale
   *[other] { $tickets } vales
}

run-fights = Ganaste { $wins } de { $fights }: { $net }.
run-quests = { $quests ->
    [one] 1 misión cumplida
   *[other] { $quests } misiones cumplidas
}.
run-repairs = Las reparaciones costaron { $cost }.
stop-worn = Alto: el robot bajó al estado mínimo que fijaste.
stop-repair = Alto: hace falta reparar. { $why }
stop-day-over = Alto: terminó el día.
stop-closed = Alto: cerró el torneo.

your-robot = Tu robot { $place } de { $count }
to-win = de ganar
pays-multiple = paga { $multiple }
source-sponsor = Patrocinio
source-rivals = Rivales
sponsor-note = { $bouts ->
    [0] Hoy no quedan peleas. El patrocinador traerá más mañana.
   *[other] Cada pelea se juega una vez. Si ganas con la probabilidad en su franja, cobras la prima.
}
bare-fight-note = pago justo, pero sin prima ni puntos
title-quests = Misiones
funds-held = { $tickets ->
    [0] { $credit } de bono
    [one] { $credit } y 1 vale
   *[other] { $credit } y { $tickets } vales
}
no-opponent = Aquí no hay con quién pelear. Prueba otra lista.
no-cash = No tienes efectivo. Vende un robot o monedas, o usa tu bono si tienes.
only-cash = No tienes bono ni vales. Se ganan con misiones.
bet-label = Apuesta
funds-cash = efectivo
funds-bonus = bono
funds-ticket = vale
bet-afford = Puedes apostar hasta { $most }.
win-pays = si ganas, { $payout }
win-purse = + { $purse } de prima
win-no-purse = { $cash ->
    [yes] (sin prima: fuera de la franja)
   *[no] (sin prima: no es efectivo)
}
win-points = { $counted ->
    [yes] + { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
   *[no] (no cuenta)
}
fight-costs = deterioro de hasta { $wear }; repararlo, unos { $repair } · tarda { $time }
title-large-bet = Es más de la mitad de tu efectivo
large-bet = Vas a apostar { $bet } a que { $robot } vence a { $opponent }. La probabilidad de perder es del { $chance }, y te quedarías con { $left }.
title-run = Serie de peleas con { $name }
entry-fights = Peleas
entry-floor = Estado mínimo
entry-then = Si baja de ahí
then-repair = reparar y seguir
then-stop = parar
run-against = { $card ->
    [variety] marcas nuevas, probabilidad cercana al { $odds }
    [yes] el de probabilidad más cercana al { $odds }
   *[no] { $name } (probabilidad actual: { $odds })
}
run-stakes = { $count } × { $bet } = { $total }
run-wear = { $wear ->
    [one] cerca de 1 punto
   *[other] unos { $wear } puntos
}; la reparación, { $repair }
run-wear-unrepaired = { $wear ->
    [one] cerca de 1 punto
   *[other] unos { $wear } puntos
}; su precio baja { $loss }
run-time = { $time } más reparaciones; el día termina en { $left }
scene-title = Apuesta: { $bet } · Probabilidad: { $chance }
scene-blow = { $pick ->
    [0] ¡Pistonazo de { $striker } en plena rejilla!
    [1] ¡{ $striker } estrella a { $target } contra las cuerdas!
    [2] Saltan chispas: { $striker } encuentra un hueco en la coraza.
    [3] { $striker } pega abajo. A { $target } se le cae algo.
    [4] ¡Qué trancazo de { $striker }! Suena a campana.
    [5] { $target } esquiva... directo a la rodilla de { $striker }.
    [6] Cabezazo de { $striker }. El público enloquece.
   *[7] ¡Aceite en la lona! { $striker } no perdona.
}
scene-finish = { $pick ->
    [0] ¡{ $striker } remata con un gancho!
    [1] ¡A { $target } se le apagan las luces!
    [2] ¡A { $target } le saltan los remaches!
    [3] ¡{ $striker } desenchufa a su oponente!
    [4] ¡{ $target } besa la lona!
    [5] ¡Recogen a { $target } con escoba!
    [6] ¡Un último estruendo, y solo { $striker } sigue en pie!
   *[7] ¡A { $target } se le funden los fusibles!
}
scene-verdict = { $won ->
    [yes] ★ GANASTE ★
   *[no] PERDISTE
}
fact-against = Contra
fact-stakes = Apuestas
fact-wear = Deterioro

plain-quest = Misión: { $goal }; { $done ->
    [yes] cumplida.
   *[no] premio: { $reward }.
}
plain-funds = Bono: { $credit }. Vales: { $tickets }.
plain-fight = Pelea
plain-odds = probabilidad del { $chance }, paga { $multiple }
plain-bout = prima del { $purse } por una apuesta de hasta { $stake } si la probabilidad está entre el { $least } y el { $most }, { $suits ->
    [yes] y la tuya lo está
   *[no] pero la tuya no lo está
}
plain-points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
plain-terms = { $robot }, con estado { $condition }, contra { $opponent }. Apuestas { $bet } ({ $funds }). Probabilidad del { $chance }; { $winnings }; { $costs }.
plain-change-bet = cambiar la apuesta
plain-other-opponent = otro oponente
plain-change-funds = apostar efectivo, bono o un vale
plain-no-funds = De eso no tienes. El bono y los vales se ganan con misiones.
plain-run = una serie de peleas
plain-floor = Estado mínimo antes de reparar o parar
