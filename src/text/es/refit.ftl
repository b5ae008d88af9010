# La elección y la puesta a punto.

## Lo que un artilugio haría por una escudería. Cada texto debe caber en dos filas de 18 celdas.
worth-chance = { $before } → { $after }
worth-wins-bets = Gana apuestas
worth-better-odds = Mejora las cuotas
worth-larger-bets = Apuestas mayores
worth-saves-repairs = Ayuda a reparar
worth-pays-cash = Da dinero
worth-no-help-yet = No ayuda en tu próximo combate
worth-no-day-left = No quedan días para usarlo
worth-no-match-left = No quedan combates
place-on = en { $robot }
place-instead = en { $robot }, por { $gadget }
place-in-locker = en el casillero

## La elección
draft-heading = Elige un artilugio. Las probabilidades son contra { $rival }.
draft-heading-no-match = Elige un artilugio o el dinero.
draft-salvage = botín: { $rival }

## La puesta a punto
refit-for-night = Prepara la noche { $day }, contra { $rival }.
refit-for-semi-final = Semifinal contra { $rival }.
refit-for-final = La final, contra { $rival }.
refit-night-off = Esta noche no tienes combate.
refit-no-day = No hay día antes: el dinero no tiene otro uso.
refit-idle-spare = { $gadget } sigue en el casillero y hay una ranura libre.
refit-beats = { $weapon } vence a { $beaten }
refit-name = { $name }
idea-gadgets = { $count ->
    [one] Monta tu artilugio en un robot.
   *[other] Monta tus { $count } artilugios en tus robots.
}
idea-weapons = Cada arma vence a otra, y contra ella pelea a { $times }.
idea-opponent = Esta noche te enfrentas a { $rival }, tres contra tres.
idea-ready = Antes tienes un día para ganar dinero y crecer.

## Sus decisiones menores
change-nothing = dejarlo como está
change-keep-weapon = conservar la { $weapon }
change-weapon-title = El arma de { $robot }
change-weapon-note = Se queda también para los combates siguientes.
change-tune = afinarlo
change-tune-note =
    Ahora: { $now }
    Afinado: { $tuned }
change-team-title = ¿Quién descansa?
change-team-note = De noche pelean tres. Un suplente puede ganar dinero de día.
change-sits-out = sin { $robots }
change-crew-title = Los mecánicos
change-crew-note = Pueden reparar { $points } de estado al día.
change-hire = contratar a otro: { $points } más al día
change-sell-title = Vender un repuesto
change-sell-note = Por un repuesto pagan mucho menos de lo que cuesta.
change-sell = vender { $gadget }
change-keep-spares = conservarlos todos
change-full-title = Tu casillero está lleno
change-full-note = Vende un repuesto y { $gadget } ocupará su lugar.

## La tienda nocturna
shop-coin-usual = { $coin } a precio normal
shop-coin-cheap = { $coin } { $by } más barata
shop-coin-dear = { $coin } { $by } más cara
shop-one-each = Ya lo compraste.
shop-pay-from-wallet = Cuesta { $units } { $coin }, que ya tienes.
shop-pay-partly = Cuesta { $units } { $coin }. Tienes { $held } y compras el resto por { $outlay }.
shop-pay-in-cash = Cuesta { $units } { $coin }, que compras por { $outlay }.

## En pantalla
hours-day = día
hours-night = noche
hours-both = siempre
draft-cash = tomar { $cash } en su lugar
draft-fresh = pagar { $price } por otras cartas
refit-yours = Tu escudería
refit-locker = Casillero
refit-columns = poder est.
refit-empty = libre
refit-reserve = suplente
refit-power = { $power }
refit-chance = tu probabilidad
refit-beats-word = vence
refit-facts = poder { $power } · estado { $condition }
refit-wins-pairing = Su arma vence a { $robots }.
refit-loses-pairing = Es débil contra { $robots }.
refit-or-anyway = [{ $confirm }] lo toma. [{ $ready }] sigue sin él.
idea-places = Cada lugar muestra la probabilidad que daría.
shop-heading = Tienda nocturna.
shop-note = Se paga en monedas: moneda barata, artilugio barato.
shop-bought = comprado
shop-too-dear = { $price }: no alcanza
shop-buy = comprarlo por { $price }
shop-hire = contratar un mecánico por { $price }
do-take-card = elegirla
do-next-card = otra carta
do-take-cash = tomar el dinero
do-fresh-draft = comprar otras cartas
do-pick-up = tomar
do-put-here = poner aquí
do-put-back = devolver
do-take-off = quitar
do-swap-weapon = arma
do-tune = afinar
do-name-team = quién descansa
do-hire-crew = contratar mecánicos
do-night-shop = tienda
do-to-stable = tu escudería
do-next-idea = seguir
do-ready = listo
