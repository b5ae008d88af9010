# La elección y la puesta a punto.

## Lo que un artilugio haría por una escudería. Cada texto debe caber en dos filas de 18 celdas.
worth-chance = { $before } → { $after }
worth-without = Tu probabilidad sin él: { $before }
worth-wins-bets = Gana apuestas
worth-better-odds = Mejora los pagos
worth-larger-bets = Apuestas mayores
worth-saves-repairs = Ayuda a reparar
worth-pays-cash = Da dinero
worth-untold = Actúa de noche
worth-awaits-wear = Despierta con el deterioro
worth-awaits-wins = Crece con las victorias
worth-awaits-its-coin = Espera a su moneda
worth-awaits-mending = Despierta al reparar
worth-no-help-yet = Por ahora no ayuda
worth-no-day-left = No quedan días para usarlo
worth-no-match-left = No hay más combates
place-on = en { $robot }
place-instead = en { $robot }, en vez de { $gadget }
place-in-locker = en el casillero

## La elección
draft-heading = Elige un artilugio. Probabilidades contra { $rival }, antes de sus cambios.
draft-heading-no-odds = Elige un artilugio. Tu próximo rival es { $rival }.
draft-heading-no-match = Elige un artilugio o el dinero.
draft-tuned = + afinado: mejor
draft-salvage = botín: { $rival }

## La puesta a punto
refit-for-night = Prepara la noche { $day }, contra { $rival }.
refit-for-semi-final = Semifinal contra { $rival }.
refit-for-final = La final, contra { $rival }.
refit-night-off = Esta noche descansas.
refit-no-day = No hay día antes: gasta ahora.
refit-idle-spare = { $gadget } sigue en el casillero y hay una ranura libre.
refit-beats = { $weapon } vence a { $beaten }
idea-gadgets = Estos robots son tu escudería. Con artilugios son mejores de lo que parecen: monta { $count ->
    [one] el
   *[other] los { $count }
} del casillero.
idea-weapons = Cada robot lleva un arma. Cada arma vence a otra, y contra ella pelea con poder { $times }.
idea-opponent = Esta noche te enfrentas a { $rival }, tres contra tres. Los rivales se preparan antes: estos son sus artilugios.
idea-ready = La tienda vende más artilugios, pero antes viene un día en que el dinero sirve para apostar y mejorar robots.

## Sus decisiones menores
change-nothing = no cambiar nada
change-weapon = { $weapon } para { $robot }
change-weapons-title = Cambiar un arma
change-weapon-title = El arma de { $robot }
change-weapon-note = El arma nueva se queda también para las noches siguientes.
change-tune = afinarlo
change-tune-note = Afinar un artilugio lo mejora hasta el final de la temporada.
change-tune-title = Afinar un artilugio
change-tune-on = afinar { $gadget } en { $robot }
change-tune-detail =
    Ahora: { $now }
    Afinado: { $tuned }
change-ready-title = ¿Todo listo?
change-not-yet = todavía no
change-fit-and-go = montarlo { $place } y seguir
change-go-anyway = seguir sin él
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
shop-pay-partly = Tienes parte de { $units } { $coin }; el resto, { $outlay }.
shop-pay-in-cash = Cuesta { $units } { $coin }, que compras por { $outlay }.

## En pantalla
hours-day = día
hours-night = noche
hours-both = siempre
draft-cash = tomar { $cash } en su lugar
draft-fresh = pagar { $price } por otras cartas
draft-cash-title = ¿Tomar el dinero?
draft-cash-warning = Recibes { $cash }, y ninguna de estas cartas.
draft-fresh-title = ¿Comprar otras cartas?
draft-fresh-warning = Pagas { $price }, y pierdes estas cartas.
refit-yours = Tu escudería
refit-locker = Casillero
refit-columns = poder · estado
refit-empty = libre
refit-reserve = suplente
refit-chance = tu probabilidad
refit-beats-word = vence a
refit-beats-arrow = vence a →
refit-facts = poder { $power } · estado { $condition }
refit-wins-pairing = Su arma vence a { $robots }.
refit-loses-pairing = Es débil contra { $robots }.
idea-places = Cada ranura muestra tu probabilidad de ganar esta noche con el artilugio ahí. Elige con las flechas.
shop-heading = Tienda nocturna.
shop-title = Tienda nocturna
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
do-swap-weapon = su arma
do-all-weapons = armas
do-tune = afinar
do-name-team = quién descansa
do-hire-crew = contratar mecánicos
do-night-shop = tienda
do-to-stable = tu escudería
do-next-idea = seguir
do-ready = terminar
