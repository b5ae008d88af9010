# The town's stops: what the map shows of each, and its choices.

stop-kind-bookmaker = apuestas
stop-kind-pit = foso
stop-kind-yard = bazar
stop-kind-workshop = taller
stop-kind-forge = forja
stop-kind-dealer = tienda
stop-kind-exchange = bolsa
stop-kind-tournament = torneo
stop-kind-sponsor = patrocinio
stop-kind-scout = espía
stop-kind-scene = escena
stop-pays-bookmaker = dinero
stop-pays-pit = un artilugio
stop-pays-yard = un robot
stop-pays-workshop = poder
stop-pays-forge = afinado
stop-pays-dealer = un artilugio
stop-pays-exchange = monedas
stop-pays-tournament = premios
stop-pays-sponsor = un contrato
stop-pays-scout = ayuda para hoy
stop-pays-scene = un trato
high-street-prices = calle mayor: precios un { $more } más altos
high-street-robots = calle mayor: robots un { $more } más fuertes
high-street-caps = calle mayor: topes un { $less } más bajos

## On the map. Each is cut to 16 characters where there is little room.

stock-bout = { $build }, paga hasta { $cap }
stock-pit = { $build }, por { $gadget }
stock-contract = { $term }, por { $gain }
stock-versus = vs { $power }
stock-first-prize = 1º: { $prize }
stock-fee = inscripción { $fee }
stock-cap = poder hasta { $cap }
stock-jobs = { $count ->
    [one] 1 trabajo
   *[other] { $count } trabajos
}
stock-prices = precios { $change }
stock-tune = afinar
stock-fuse = fundir
stock-coin = { $coin } a { $change } de su precio normal
stock-coins = monedas
stock-robot = un robot
stock-power = poder
stock-tonight = ayuda para hoy
stock-pin = frenar al rival
stock-form = { $times } esta noche
stock-favour = un favor
stock-tuning = un afinado
stock-repairs = arreglos
stock-gamble-in-full = { $gain }, con { $chance } de probabilidad
stock-gamble = ¿{ $gain }?

## Questions.

stop-ask-fight = ¿Quién pelea contra quién?
stop-ask-stake = ¿Cuánto apuestas?
stop-ask-job = ¿Qué trabajo encargas?
stop-ask-power = ¿Qué robot recibe el poder?
stop-ask-weapon = ¿Qué robot, y qué arma?
stop-ask-first = ¿Qué artilugio entra primero?
stop-ask-second = ¿Cuál entra con { $gadget }?
stop-ask-ware = ¿Qué compras?
stop-ask-contract = ¿Cuál firmas?
stop-ask-answer = ¿Qué haces?
stop-ask-coin = ¿Qué moneda?
stop-ask-sale = ¿Qué robot pones en venta?
stop-ask-fitting = ¿Dónde va { $gadget }?
stop-ask-spare = ¿Qué repuesto vendes?

## Choices.

stop-against = { $robot } contra { $opponent }
stop-stake = Apostar { $bet }
stop-other-sum = Otra suma
stop-build-up = Mejorar a { $robot }
stop-add-power = +{ $points } de poder, hasta { $power }{ $all ->
    [yes] , el tope
   *[no] , lo que puedes pagar
}
stop-by-less = Mejorar menos
stop-weapon = Cambiar un arma
stop-overhaul = Revisión general
stop-hire = Contratar un mecánico
stop-tune = Afinar { $gadget }
stop-fuse = Fundir dos artilugios en { $gadget }
stop-gadget-on = { $gadget }, de { $robot }
stop-gadget-spare = { $gadget }, de repuesto
stop-bid = Ofertar por { $robot }
stop-sell-robot = Vender un robot
stop-answer-offer = Responder a la propuesta de { $offer } por { $robot }
stop-buy-coin = Comprar { $coin }
stop-sell-coin = Vender { $coin }
stop-trade-coin = Comprar o vender { $coin }
stop-fit-on = En { $robot }
stop-fit-instead = En { $robot }, en vez de { $gadget }
stop-keep-spare = Guardarlo en el casillero
stop-sell-spare = Vender un repuesto

## Facts. Each is a phrase of a list.

stop-number = { $number }
stop-power = poder { $power }
stop-condition = estado { $condition }
stop-cap = paga hasta { $cap }
stop-fame = { $wins ->
    [0] la banca no lo conoce
   *[other] la banca sabe { $wins } de { $of }
}
stop-odds = { $chance } de probabilidad
stop-odds-bet = { $chance } de probabilidad, paga { $pays }
stop-odds-attempt = { $chance } de probabilidad, suma { $points }
stop-wear = deterioro de hasta { $wear }
stop-for-prize = ganas { $gadget }
stop-win-gains = { $gain } si ganas
stop-costs-coins = cuesta { $worth } de tus { $coin }{ $more ->
    [yes] {" "}y { $cash }
   *[no] {""}
}
stop-to-the-cap = +{ $points } hasta el tope por { $cost }
stop-at-the-cap = al tope
stop-overhaul-mends = +{ $points } de estado entre todos tus robots
stop-hand-mends = se repara { $points } más al día
stop-instead-of = en vez de su { $weapon }
stop-beats = vence a { $weapon }
stop-tune-now = ahora: { $line }
stop-tune-then = afinado: { $line }
stop-priced = precio { $price }
stop-fetches = dan entre { $least } y { $most }
stop-coin-price = { $price }, { $side ->
    [over] un { $gap } sobre
    [under] un { $gap } bajo
   *[at] en
} su precio normal
stop-coin-held = las tuyas valen { $worth }
stop-coin-dealer = vale en { $name }{ $today ->
    [yes] , hoy en el mapa
   *[no] {""}
}
stop-locker = el casillero tiene { $held } de { $of }

## Notes. Each is a sentence.

stop-note-pit = No se apuesta. Perder deteriora a tu robot { $wear } más.
stop-note-prizes = Premios: { $prizes }.
stop-note-trophy = El primer puesto gana además { $gadget }.
stop-note-entry = { $entered ->
    [yes] Intentos
   *[no] Inscripción: { $fee }. Intentos
} que quedan: { $left }, a { $stake }.
stop-note-table = { $any ->
    [yes] Por ahora: { $rows }.
   *[no] Nadie ha puntuado aún.
}
stop-note-workshop = Aquí tienes { $left ->
    [one] 1 trabajo
   *[other] { $left } trabajos
}. Hoy el tope de poder es { $cap }.
stop-note-at-the-cap = { $robot } ya está en el tope de hoy. Mejora otro robot.
stop-note-their-team = Esta noche { $rival } trae { $team }.
stop-note-no-tuning = Ningún robot tuyo lleva un artilugio sin afinar.
stop-note-no-pair = Para fundir hacen falta dos artilugios, y tienes menos.
stop-note-dealer = Cobra en { $coin }. Lo que te falte se paga en efectivo, un { $more } más caro.
stop-note-yard = Tienes una oferta sellada, que se prueba cuando todos han elegido.
stop-note-garage = Tu garaje tiene { $held } de { $of }.
stop-note-bidders = { $who ->
    [none] Ninguna otra escudería está a un paso.
    [all] Las demás escuderías también pueden venir.
   *[some] También a un paso de aquí: { $names }.
}
stop-note-sale = Primero oyes la propuesta. Rechazarla deteriora al robot en { $wear }.
stop-note-rejection = Si la rechazas, el robot suma { $wear } de deterioro.
stop-note-gadgets-go = Sus artilugios se van con él: { $gadgets }.
stop-note-exchange = Aquí tienes { $left ->
    [one] 1 orden
   *[other] { $left } órdenes
}, con comisión del { $fee }.
stop-note-story = Quien entra se entera de la próxima noticia, si la hay.
stop-winter-power = El invierno quita el poder que pase de { $most } (menos, si subes).
stop-winter-tuning = El afinado se pierde al acabar la temporada.
stop-winter-truck = Artilugios que podrás llevar a la otra temporada: { $holds }.
stop-winter-money = En invierno, monedas y dinero compran ventajas o se pierden.

## The form for a stake.

title-stake = { $robot } contra { $opponent }
entry-stake = Apuesta
fact-a-win = Si ganas
do-stake = apostar
