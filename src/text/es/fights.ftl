## Combates: apuestas, patrocinador, misiones y series.

refused-own_robot = { $name } es de los tuyos. Reta a un robot ajeno.
refused-wreck = { $name } es pura chatarra y no peleará sin una reparación.
refused-bet_too_small = La apuesta mínima es { $least }.
refused-not_enough_credit = Eso requiere { $needs } de bono, pero tienes { $has }.
refused-no_ticket = No tienes vales de pelea. Se ganan con misiones.
refused-over_ticket = Un vale cubre como máximo { $most }.

event-fight = { $you ->
    [yes] { $name }
   *[no] { $name }, de { $who },
} { $won ->
    [yes] venció a
   *[no] cayó ante
} { $opponent } al { $chance }: { $net }.
no-cash-lost = sin perder efectivo
event-purse = Prima del patrocinador: +{ $purse }.
event-quest = Misión cumplida: { $quest }. +{ $reward }.
quest-upset = vence a un robot con { $target }× tu fuerza
quest-wins = gana { $target ->
    [one] 1 pelea
   *[other] { $target } peleas
}
quest-streak = { $target ->
    [one] gana 1 pelea
   *[other] gana { $target } seguidas
}
quest-makers = vence a { $target ->
    [one] 1 marca
   *[other] { $target } marcas
}
quest-worn = gana con estado { $target } o menos
quest-attempts = haz { $target ->
    [one] 1 intento
   *[other] { $target } intentos
} de torneo
reward-credit = bono { $credit }
reward-tickets = { $tickets ->
    [one] 1 vale
   *[other] { $tickets } vales
}

run-fights = Ganaste { $wins } de { $fights }: { $net }.
run-quests = { $quests ->
    [one] 1 misión cumplida
   *[other] { $quests } misiones cumplidas
}.
run-repairs = Reparar costó { $cost }.
stop-worn = Alto: llegaste al estado que fijaste.
stop-repair = Alto por una reparación. { $why }
stop-day-over = Alto: se acabó el día.
stop-closed = Alto: el torneo ha cerrado.

your-robot = Tu robot { $place } de { $count }
to-win = de ganar
pays-multiple = paga { $multiple }
source-sponsor = Patrocinio
source-rivals = Rivales
sponsor-note = { $bouts ->
    [0] Hoy no quedan peleas. El patrocinador traerá más mañana.
   *[other] Un intento por pelea. Gana con la probabilidad dentro de la franja y sumas la prima.
}
bare-fight-note = cuota justa, sin prima ni puntos
title-quests = Misiones
funds-held = { $tickets ->
    [0] bono { $credit }
    [one] { $credit }, 1 vale
   *[other] { $credit }, { $tickets } vales
}
no-opponent = Aquí no hay con quién pelear. Prueba otra lista.
no-cash = No tienes efectivo. Apuesta crédito, o vende un robot o monedas.
only-cash = No tienes bono ni vales. Se ganan con misiones.
bet-label = Apuesta
funds-cash = efectivo
funds-bonus = bono
funds-ticket = vale
bet-afford = Puedes apostar hasta { $most }.
win-pays = ganar paga { $payout }
win-purse = + { $purse } de prima
win-no-purse = { $cash ->
    [yes] (sin prima: fuera de franja)
   *[no] (sin prima: no es efectivo)
}
win-points = { $counted ->
    [yes] + { $points } puntos
   *[no] (no cuenta)
}
fight-costs = desgaste hasta { $wear }, de media { $repair } en reparar · tarda { $time }
title-large-bet = Es casi todo tu efectivo
large-bet = Apostarías { $bet } por { $robot } contra { $opponent }. Hay un { $chance } de probabilidad de perderlo, y te quedarías con { $left }.
title-run = Una serie con { $name }
entry-fights = Peleas
entry-floor = Estado mínimo
entry-then = Entonces
then-repair = reparar y seguir
then-stop = parar
run-against = { $card ->
    [variety] cerca del { $odds }, primero marcas nuevas
    [yes] el del cartel más cercano al { $odds }
   *[no] { $name }, ahora al { $odds }
}
run-stakes = { $count } × { $bet } = { $total }
run-wear = unos { $wear } puntos, { $repair } de reparación
run-wear-unrepaired = unos { $wear } puntos, { $loss } menos de precio
run-time = { $time } más reparaciones; hoy queda { $left }
scene-title = { $bet } al { $chance }
scene-blow = { $pick ->
    [0] ¡Pistonazo de { $striker } en toda la rejilla!
    [1] ¡{ $striker } estampa a { $target } contra las cuerdas!
    [2] Saltan chispas: { $striker } encuentra un hueco en la coraza.
    [3] { $striker } pega abajo. A { $target } se le cae algo.
    [4] ¡Qué mandoble de { $striker }! Suena a campana.
    [5] { $target } esquiva... directo a la rodilla de { $striker }.
    [6] Cabezazo de { $striker }. El público enloquece.
   *[7] ¡Aceite en la lona! { $striker } no perdona.
}
scene-finish = { $pick ->
    [0] ¡{ $striker } remata con un gancho!
    [1] ¡A { $target } se le apagan las luces!
    [2] ¡A { $target } le saltan los remaches!
    [3] ¡{ $striker } tira del enchufe!
    [4] ¡{ $target } besa la lona!
    [5] ¡Recogen a { $target } con escoba!
    [6] ¡Un último clanc, y solo { $striker } sigue en pie!
   *[7] ¡A { $target } se le funden los fusibles!
}
scene-verdict = { $won ->
    [yes] ★ GANASTE ★
   *[no] PERDISTE
}
fact-against = Contra
fact-stakes = Apuestas
fact-wear = Desgaste

plain-quest = Misión: { $goal }; { $done ->
    [yes] cumplida.
   *[no] premio: { $reward }.
}
plain-funds = Bono: { $credit }. Vales: { $tickets }.
plain-fight = Pelea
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
