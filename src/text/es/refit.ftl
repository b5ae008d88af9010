# La elección y la puesta a punto.

## Dónde va un artilugio, y lo que dicen de él las ayudas
worth-chance = { $before } → { $after }
worth-without = Tu probabilidad sin él: { $before }
place-on = en { $robot }
place-instead = en { $robot }, en vez de { $gadget }
place-in-locker = en el casillero
place-has-one = { $robots } ya { $count ->
    [one] lleva
   *[other] llevan
} uno, y no se puede repetir.

## La elección
draft-heading = Elige un artilugio. Tu próximo rival es { $rival }.
draft-heading-aided = Elige un artilugio. Probabilidades contra { $rival }, antes de sus cambios.
draft-heading-taught = Elige uno. Los % contra { $rival } son una ayuda hasta la noche { $day }.
draft-heading-no-match = Elige un artilugio o el dinero.
draft-to-the-locker = Va a tu casillero, y lo montas antes del próximo combate.
draft-tuned = + afinado: mejor
draft-salvage = botín: { $rival }

## Con qué combina una carta. Cada texto debe caber en tres filas de 18 celdas.
card-goes-with = Combina con { $partners }{ $more ->
    [0] {""}
   *[other] {" "}+{ $more }
}
card-thrives-on = Rinde con { $what }
card-feeds = Ayuda a lo que rinde con { $what }
circumstance-boosts = turbos
circumstance-spent-boosts = los turbos agotados
circumstance-wear = el deterioro
circumstance-freshness = robots intactos
circumstance-won-pairings = el arma mejor
circumstance-lost-pairings = el arma peor
circumstance-twin-weapons = armas iguales
circumstance-weakness = un robot débil
circumstance-strength = un robot fuerte
circumstance-entrances = la entrada al ring
circumstance-streaks = las rachas
circumstance-fallen-mates = asaltos perdidos
circumstance-veterans = un veterano
circumstance-day-wins = victorias de día

## La puesta a punto
refit-for-the-day = Primero un día en el pueblo, y luego { $rival }.
refit-for-night = Noche { $day }, contra { $rival }.
refit-for-semi-final = Semifinal contra { $rival }.
refit-for-final = La final, contra { $rival }.
refit-night-off = Esta noche descansas.
refit-idle-spare = { $gadget } sigue en el casillero y hay una ranura libre.
refit-beats = { $weapon } vence a { $beaten }
idea-gadgets = Estos robots son tu escudería. Con artilugios son mejores de lo que parecen: monta { $count ->
    [one] el
   *[other] los { $count }
} del casillero.
idea-town = Ahora, un día en el pueblo. Por la tarde ajustas de nuevo y te enfrentas a { $rival }, tres contra tres.
idea-grid = La tabla da tu probabilidad en el asalto 1 con cada pareja: tus robots a la izquierda, los suyos arriba.
idea-dry-run = { $passing ->
    [yes] La cifra grande es una ayuda que acaba esta noche. Después, solo un ensayo da tu probabilidad en el combate.
   *[no] Un ensayo da tu probabilidad exacta en el combate. Tienes unos pocos cada vez, y puedes deshacer los cambios.
}

## La tabla, cuyo título debe caber en 20 celdas, y el estado de los artilugios
grid-title = asalto 1, sin turbo
state-live = activo
state-live-against = activo contra { $robots }
state-waiting = espera su momento
state-jammed = anulado
state-idle = inactivo esta noche
legend-live = activo
legend-waiting = espera
legend-idle = nada

## Los ensayos
dry-runs-left = ensayar ({ $left })
dry-runs-spent = no quedan ensayos
dry-runs-earlier = antes:
dry-runs-told = { $any ->
    [yes] Ensayos hasta ahora: { $results }. Por hacer: { $left }.
   *[no] Ensayos por hacer: { $left }.
}

## Lo que el día ha añadido a esta noche
tonight-pinned = { $rival } te espió: solo puedes llenar ranuras libres desde el casillero.
tonight-pins = Espiaste a { $rival }, que solo puede llenar ranuras libres.
tonight-contract = Contrato: { $terms }.
tonight-form = { $own ->
    [yes] Tu forma: { $times }.
   *[no] Su forma: { $times }.
}
tonight-boosts = Turbos: tuyos { $own }, suyos { $theirs }.
tonight-win-bonus = Ganar paga { $bonus } más.
tonight-worn = Hoy ya no se repara más. Con deterioro: { $robots }.

## Decisiones menores
change-onto-title = ¿Para quién es { $gadget }?
change-ready-title = ¿Todo listo?
change-not-yet = todavía no
change-fit-and-go = montarlo { $place } y seguir
change-go-anyway = seguir sin él
change-team-title = ¿Quién descansa?
change-team-note = De noche pelean tres. Un suplente puede ganar dinero de día.
change-sits-out = sin { $robots }
change-sell-title = Vender un repuesto
change-sell-note = Por un repuesto pagan mucho menos de lo que cuesta.
change-sell = vender { $gadget }
change-keep-spares = conservarlos todos
change-full-title = Tu casillero está lleno
change-full-note = Vende un repuesto y { $gadget } ocupará su lugar.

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
refit-reserve = banca
refit-chance = ganar el combate
refit-untried = sin ensayar
refit-beats-word = vence a
refit-facts = poder { $power } · estado { $condition }
refit-wins-pairing = Su arma vence a { $robots }.
refit-loses-pairing = Es débil contra { $robots }.
idea-places = Elige ranura con las flechas. Las dos primeras noches, cada una da tu probabilidad con el artilugio ahí.
do-take-card = elegirla
do-next-card = otra carta
do-take-cash = tomar el dinero
do-fresh-draft = comprar otras cartas
do-pick-up = tomar
do-put-here = poner aquí
do-put-back = devolver
do-take-off = quitar
do-name-team = quién descansa
do-dry-run = ensayar
do-ready = terminar

## En el modo de texto
plain-gadgets = Artilugios: montar o mover
plain-read-grid = Tabla: cada robot contra cada uno de los suyos
plain-dry-run = Ensayo: la probabilidad en el combate
plain-undo = Deshacer el último cambio
plain-change-undone = Se deshizo el último cambio.
plain-dry-run-gave = Un ensayo dio { $chance } de probabilidad.
plain-dry-run-stands = Nada cambió desde el último ensayo, así que no gastas otro.
plain-grid = Tus probabilidades en el asalto 1, sin turbos.
plain-grid-row = { $robot }: { $chances }.
plain-gadget-state = { $gadget } en { $robot }: { $state }.
plain-with-trait = y el rasgo { $name }
plain-as-it-is = Tu probabilidad en el combate es del { $chance }.
plain-no-spare = Tu casillero está vacío.
plain-aids-pass = La probabilidad en el combate es una ayuda, que acaba tras la noche { $day }.
plain-hint-refit = Pista: 1 monta los artilugios de tu casillero. Cuando termines, 8 empieza el día.
plain-hint-grid = Pista: las armas y los artilugios activos mueven estas probabilidades, y 2 las repite. 8 empieza el combate.
plain-hint-dry-run = Pista: 3 es un ensayo, que da tu probabilidad exacta en el combate. Tienes unos pocos cada vez, y 4 deshace un cambio.

## El ajuste
setting-aids = Ayudas (sin clasificar)
settings-aids = Las ayudas muestran la probabilidad del combate antes de cada decisión y sugieren jugadas. Una Carrera que se abre con ellas ya no se clasifica.
unranked-aided = con ayudas
