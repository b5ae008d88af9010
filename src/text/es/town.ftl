# The town's deals, contracts, news and hints.

## What a deal comes to. Each is a phrase of a list.

deal-nothing = nada
deal-cash = +{ $cash }
deal-costs = cuesta { $cost }
deal-coins = { $worth } en monedas { $coin }
deal-power = { $more ->
    [yes] +
   *[no] -
}{ $points } de poder
deal-condition = { $more ->
    [yes] +
   *[no] -
}{ $points } de estado
deal-at-the-cap = sin más poder, por estar al tope
deal-nothing-to-mend = nada que reparar
deal-later-wear = { $mends ->
    [yes] hasta +
   *[no] -
}{ $wear } de estado para { $whom ->
    [team] cada robot del equipo
    [weakest] el más débil
    [most-worn] el más deteriorado
   *[strongest] el más fuerte
}
deal-weapon = { $new ->
    [yes] pasa a llevar
   *[no] sigue con
} { $weapon }
deal-tune = se afina { $gadget }
deal-fame = la banca { $learns ->
    [yes] se entera de
   *[no] olvida
} { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
} (de { $of })
deal-spare = cuesta tu repuesto { $gadget }
deal-any-spare = cuesta un repuesto
deal-robot = un robot de poder { $power }
deal-hand = un mecánico más, que repara { $points } al día
deal-tip = un dato sobre la próxima noticia del mercado
deal-shortcut = toda la fila siguiente queda al alcance
deal-win-bonus = +{ $cash } por ganar esta noche
deal-boosts = { $more ->
    [yes] +
   *[no] -
}{ $count ->
    [one] 1 turbo
   *[other] { $count } turbos
} esta noche
deal-form = poder { $times } esta noche
deal-dry-runs = +{ $count ->
    [one] 1 ensayo
   *[other] { $count } ensayos
}
deal-pin = el rival solo llena huecos
deal-if-lucky = { $chance } de probabilidad:
deal-otherwise = si no:

## Contracts. A short term has at most 16 characters.

contract-and-win = gana el combate y { $term }
contract-win-or-lose = { $term }, aunque pierdas
contract-if-kept = si cumples:
contract-if-broken = si no:
contract-held = contrato: { $term }
term-win = gana el combate
term-no-boost = no gastes ningún turbo
term-every-boost = gasta todos los turbos
term-boost-first = usa un turbo en el primer asalto
term-boost-last = usa un turbo en el último asalto
term-lead-weakest = abre con el robot más débil
term-lead-strongest = abre con el robot más fuerte
term-two-robots = pierde un asalto como mucho
term-sweep = no pierdas ningún asalto
term-full-distance = llega al quinto asalto
term-comeback = pierde el primer asalto
term-first-blood = llévate el primer asalto
term-two-winners = llévate asaltos con dos robots distintos
term-weakest-wins = llévate un asalto con el robot más débil
term-upset = llévate un asalto con menos del { $upset }
term-against-the-pairing = llévate un asalto con el arma que pierde
term-bare-robot = alinea un robot sin artilugios
term-worn-robot = alinea un robot con estado bajo el { $worn }
term-twin-weapons = alinea dos robots con la misma arma
term-short-win = solo ganar
term-short-no-boost = sin turbos
term-short-every-boost = todos los turbos
term-short-boost-first = turbo al abrir
term-short-boost-last = turbo al final
term-short-lead-weakest = abre el débil
term-short-lead-strongest = abre el fuerte
term-short-two-robots = con dos robots
term-short-sweep = sin bajas
term-short-full-distance = cinco asaltos
term-short-comeback = una remontada
term-short-first-blood = primer asalto
term-short-two-winners = dos ganadores
term-short-weakest-wins = gana el débil
term-short-upset = una sorpresa
term-short-against-the-pairing = arma perdedora
term-short-bare-robot = sin artilugios
term-short-worn-robot = un robot dañado
term-short-twin-weapons = armas gemelas

## The news.

event-pit = { $name } { $won ->
    [yes] venció a
   *[no] cayó ante
} { $opponent } (probabilidad: { $chance }).
event-town-gadget = { $forged ->
    [yes] De la forja sale
   *[no] Ganaste
} { $name }.
event-fitted = Ahora { $name } lleva { $gadget }.
event-paid = Pagaste { $cost }.
event-earned = { $from ->
    [purse] Prima de esta noche:
    [wage] Paga de hoy:
   *[deal] Recibiste
} { $amount }.
event-hand-joined = Se te une un mecánico.
event-robot-joined = { $name }, de poder { $power }, llega a tu garaje.
event-book-learnt = { $all ->
    [yes] La banca ya paga lo justo por { $name }.
   *[no] La banca conoce a { $name }: { $wins } de { $of }.
}
event-bid-sealed = Tu oferta de { $amount } por { $name } queda sellada.
event-outbid = { $who } se llevó a { $name }, y recuperas tus { $amount }.
event-signed = Firmaste con { $sponsor }.
event-contract-ended = { $kept ->
    [yes] Cumpliste
   *[no] Incumpliste
} tu contrato con { $sponsor }.
event-story-heard = Dicen que { $coin } va a { $rises ->
    [yes] dispararse
   *[no] caer
} el día { $day }, tras la fila { $row }.
event-rival-went = { $rival } pasó por { $stop } ({ $kind }).
moment-row = fila { $number }
swing-deal = un trato en la ciudad

## Hints, one idea each.

town-hint-walking = Elige una parada por fila. La siguiente, de frente o una a un lado.
town-hint-high-street = El centro es la calle mayor: lleva a todas partes, pero sale más cara.
town-hint-bookmaker = La banca paga solo por el poder, hasta que aprende los trucos del robot.
town-hint-pit = Vence a un robot y quédate su artilugio. Perder deteriora mucho al tuyo.
town-hint-yard = Las ofertas van selladas. Se prueba primero la mayor, y puede fallar.
town-hint-workshop = Aquí compras poder, hasta un tope que sube cada día, o cambias un arma.
town-hint-forge = Afina un artilugio o funde dos en uno raro. Hay parejas que dan leyendas.
town-hint-dealer = Cada tienda cobra en una moneda. Acepta efectivo, pero con recargo.
town-hint-exchange = Las monedas vuelven a su precio normal, y las tiendas las aceptan.
town-hint-tournament = Cuanto más paga una victoria, más puntúa. Los premios, al anochecer.
town-hint-sponsor = Firma para esta noche: si cumples en el ring, te llevas el premio.
town-hint-scout = El espía vende una ayuda que solo vale para el combate de hoy.
town-hint-scene = Elige una respuesta o sigue de largo. Cada una hace justo lo que dice.
