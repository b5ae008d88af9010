## Una Carrera en modo simple: sus menús y la situación.

plain-goal = Los { $places } primeros puestos tras la noche { $days } se disputan el título.
plain-record = Vas { $place }: ganaste { $won } y perdiste { $lost }.
plain-book = La banca: peleas y apuestas
plain-career-garage = Garaje: mejorar, reparar o vender
plain-coins = Mercado: monedas
plain-division = División: la tabla y los rivales
plain-pass = Dejar pasar una acción
plain-end-day = Terminar el día e ir al combate
plain-status-and-teams = Situación, los dos equipos y sus artilugios
plain-career-more = Más: ajustes, límites, guardar y ver la repetición
plain-looking = Consultar
plain-look-around = consultar: división, situación, noticias, ayuda y más
plain-status-actions = { $left ->
    [one] queda 1 acción
   *[other] quedan { $left } acciones
}
plain-status-chance = probabilidad del { $chance } de vencer a { $rival }
plain-stables = La temporada y los robots de cada escudería
plain-table-row = { $place }: { $name }{ $you ->
    [yes] {" "}(tú)
   *[no] {""}
}, ganados { $won }, perdidos { $lost }, asaltos { $rounds }
plain-against = { $one } contra { $other }
plain-hint-edge = Pista: 1 es la banca. Paga como si las armas y los artilugios no contaran, así que apuesta donde te den ventaja.
plain-hint-book = Pista: cada victoria le muestra a la banca parte de tu ventaja, y paga menos hasta la mañana.
plain-hint-mend = Pista: el deterioro sigue ahí en el combate. El Garaje, 2 en el menú principal, repara el equipo sin gastar una acción.
plain-hint-build-up = Pista: el dinero no gana combates. El Garaje, 2 en el menú principal, convierte el que quieras en poder con una sola acción.
plain-hint-gadget-prizes = Pista: hoy hay un torneo, con artilugios entre sus premios. Es el 5 del menú principal.
plain-hint-bargain = Pista: en el menú principal, 3 es el Bazar. { $lead }
plain-hint-cheap-coin = Pista: en el menú principal, 4 es el Mercado, donde operar no gasta acciones. { $lead }
plain-hint-no-edge = Pista: ahora ninguna apuesta conviene. En el menú principal, 2 mejora un robot y 8 termina el día.

## Los robots y lo que llevan.

plain-name = { $name }
plain-condition = estado { $condition }
plain-with = con { $gadgets }
plain-priced = { $robot }; precio { $price }
plain-reserve = { $robot }; suplente
plain-team = { $you ->
    [yes] Tu equipo.
   *[no] El equipo de { $name }.
}
plain-locker = En tu casillero: { $gadgets }.
plain-fights-at = { $name } pelea con { $exact ->
    [yes] { $power }
   *[no] cerca de { $power }
}{ $any ->
    [yes] : { $effective }, { $reasons }.
   *[no] {"."}
}

## El día.

plain-prospect = { $robot }, { $weapon }, contra { $opponent }, { $against }: { $odds }; se espera { $gain }
plain-unarmed = sin arma
plain-other-fights = las demás peleas: { $count }
plain-career-terms = Apuestas { $bet }; { $winnings }; { $expected }.
plain-both-robots = los dos robots y sus artilugios
plain-mend-team = reparar el equipo de esta noche
plain-takings = { $title }.{ $bets ->
    [0] {""}
   *[other] {" "}Apuestas ganadas: { $wins } de { $bets }, con un saldo de { $net }.
}
plain-undone = Dejarías pendiente: { $things }.
plain-before-the-match = Antes del combate

## El combate.

plain-match = { $stage }: tu combate contra { $rival }.
plain-score = Asalto { $round }. Robots { $standing } a { $against }, turbos { $boosts } a { $theirs }. Probabilidad del { $chance } en el combate.
plain-pick = Tu probabilidad en este asalto
plain-pick-known = { $entrant }: { $odds }, con { $own } contra { $other }
plain-pick-open = { $entrant }: { $odds }, la peor contra { $worst }
plain-pick-more = más: razones, equipos, delegar o consultar
plain-during-the-match = Durante el combate
plain-reasons = el porqué de estas probabilidades
plain-teams = los dos equipos y sus artilugios
plain-crew-plays = delegar el combate en los mecánicos
plain-boosts = Un turbo es { $times } durante un asalto.
plain-clash = { $own } contra { $other }: probabilidad del { $chance }.
plain-coach = Entrenador: { $words }
plain-elsewhere = Otros resultados: { $results }.
plain-declared = Declaraste a { $entrant }.

## La elección y la puesta a punto.

plain-worth = Tu probabilidad: { $shift }
plain-choices = Opciones
plain-draft = La elección
plain-draft-cash = tomar { $cash } en su lugar
plain-redraft = cartas nuevas, por { $price }
plain-refit = Puesta a punto
plain-line-up = Equipo: quién descansa
plain-ready = { $day ->
    [yes] Terminar y empezar el día
   *[no] Terminar y empezar el combate
}
plain-where = Dónde puede ir { $gadget }
plain-moved = { $gadget } queda { $place }.
plain-cash = { $paid ->
    [yes] te dan { $cash }
   *[no] cuesta { $cash }
}
plain-no-reserve = Todos tus robots combaten. Compra un cuarto en el bazar, de día, para poder elegir.
plain-readied = Terminaste la puesta a punto.
