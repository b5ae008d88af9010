## Una Carrera en modo simple: sus menús y la situación.

plain-goal = Los { $places } primeros puestos tras la noche { $days } se disputan el título.
plain-record = Vas { $place }: ganaste { $won } y perdiste { $lost }.
plain-division = División: la tabla y los rivales
plain-status-and-teams = Situación, los dos equipos y sus artilugios
plain-career-more = Más: ajustes, límites, guardar y ver la repetición
plain-looking = Consultar
plain-look-around = consultar: división, situación, noticias, ayuda y más
plain-status-actions = { $left ->
    [one] queda 1 acción
   *[other] quedan { $left } acciones
}
plain-stables = La temporada y los robots de cada escudería
plain-table-row = { $place }: { $name }{ $you ->
    [yes] {" "}(tú)
   *[no] {""}
}, ganados { $won }, perdidos { $lost }, asaltos { $rounds }
plain-against = { $one } contra { $other }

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
