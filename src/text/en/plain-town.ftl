# A Career's day in plain mode.

plain-town = Town
plain-town-tonight = { $any ->
    [yes] Tonight you meet { $rival }.
   *[no] You have the night off.
}
plain-status-row = row { $row } of { $rows }
plain-town-row = Row { $row }.
plain-town-row-in-brief = Row { $row }: { $stops }.
plain-town-stop-in-row = Row { $row }, { $stop }
plain-town-side = { $column ->
    [1] left
    [2] high street
   *[3] right
}
plain-town-visitors = { $any ->
    [yes] visited by { $names }
   *[no] nobody came
}
plain-town-here = you are here
plain-town-out-of-reach = out of reach
plain-town-no-stop = There is no stop here.
plain-town-too-far = That stop is out of reach. Go straight on, or one aside.
plain-town-stop = { $name } ({ $kind }).
plain-town-says = { $keeper }: "{ $line }"
plain-town-went = Your stop: { $stop }.
plain-town-hint = Hint: { $hint }
plain-town-look = Look at any stop before you go
plain-town-stops = Today's stops
plain-town-map = The map, and where everyone went
plain-town-garage = Garage: your robots, spares and coins
plain-town-pass = Pass this row
plain-town-pass-warning = You would take no stop in this row.
plain-town-walk-on = Walk on
plain-town-look-around = Look around: the map, garage, division, status, more
plain-town-barred = { $choice }. Not now: { $why }
