# El pueblo en la pantalla.

header-cap = poder máx. { $cap }
map-you = Tú
map-against = vs
map-high-street = Calle Mayor { $markup }
map-leads-to = Lleva a { $stops }.
map-callers = Pasaron por aquí: { $names }.
map-more = [{ $key }] más

stable-reserve = { $name } (reserva)
stable-tonight = Esta noche
stable-locker = Casillero, { $held } de { $of }
stable-coins = Monedas
stable-perks = Ventajas

do-left = izquierda
do-right = derecha
do-left-stop = parada de la izquierda
do-middle-stop = parada del centro
do-right-stop = parada de la derecha
do-go-in = entrar
do-look-closer = detalles
do-pass-the-row = saltarse esta fila
do-leave = irse
do-town = mapa
do-stable = escudería
