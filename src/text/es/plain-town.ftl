# A Career's day in plain mode.

plain-town = Ciudad
plain-town-tonight = { $any ->
    [yes] Esta noche te toca { $rival }.
   *[no] Esta noche descansas.
}
plain-status-row = fila { $row } de { $rows }
plain-town-row = Fila { $row }.
plain-town-row-in-brief = Fila { $row }: { $stops }.
plain-town-stop-in-row = Fila { $row }, { $stop }
plain-town-side = { $column ->
    [1] izquierda
    [2] calle mayor
   *[3] derecha
}
plain-town-visitors = { $any ->
    [yes] por aquí: { $names }
   *[no] no vino nadie
}
plain-town-here = estás aquí
plain-town-out-of-reach = fuera de tu alcance
plain-town-no-stop = Aquí no hay parada.
plain-town-too-far = Esa parada queda lejos. Sigue recto o ve a una contigua.
plain-town-stop = { $name } ({ $kind }).
plain-town-says = { $keeper }: «{ $line }»
plain-town-went = Tu parada: { $stop }.
plain-town-hint = Pista: { $hint }
plain-town-look = Mirar cualquier parada antes de ir
plain-town-stops = Paradas de hoy
plain-town-map = El mapa, y adónde fue cada cual
plain-town-garage = Garaje: tus robots, repuestos y monedas
plain-town-pass = Saltar esta fila
plain-town-pass-warning = No entrarías en ninguna parada de esta fila.
plain-town-walk-on = Seguir tu camino
plain-town-look-around = Echar un vistazo: mapa, garaje, división, situación, más
plain-town-barred = { $choice }. Ahora no: { $why }
