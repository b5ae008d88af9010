## Robots: el garaje y el depósito.

refused-unknown_robot = No existe el robot { $robot }. Quizá dejó la ciudad.
refused-not_your_robot = { $name } no te pertenece. Elige uno de tus robots.
refused-offer_pending = Ofrecen { $offer } por { $name }. Acepta o rechaza primero.
refused-no_offer = No hay oferta por { $name }. Pide una primero.
refused-not_for_sale = { $name } no está en venta. Puja por un robot del patio.
refused-sold_before = Vendiste a { $name }, y no hay recompra.
refused-bid_too_small = La puja mínima es { $least }.
refused-nothing_to_repair = { $name } no tiene desgaste que reparar.
refused-unknown_upgrade = La mejora «{ $upgrade }» no está en el catálogo.
refused-not_published = Esa mejora ({ $upgrade }) sale a la venta el día { $day }.
refused-nothing_to_upgrade = { $name } tiene poca fuerza para un porcentaje. Usa una mejora fija.
refused-no_part = La tienda nocturna no tiene nada más para ti hoy.
refused-bad_wear = El desgaste debe ir de 0 a 100.

event-arrival = Llega al patio { $name }: fuerza { $power }, { $price }.
event-offer = La casa ofrece { $offer } por { $name }.
event-offer-rejected = Oferta rechazada: { $name } pierde { $wear } de estado.
event-sold = { $you ->
    [yes] Vendiste
   *[no] { $who } vendió
} a { $name } por { $price }.
event-bought = { $you ->
    [yes] Compraste
   *[no] { $who } compró
} a { $name } por { $price }.
event-bid-rejected = Puja por { $name } rechazada: costó { $penalty }.
event-repaired = { $name } recupera { $points } de estado por { $cost }.
event-upgraded = { $you ->
    [yes] Instalaste
   *[no] { $who } instaló
} { $upgrade } en { $name }: +{ $points } de fuerza.

perk-purse = primas +{ $size }
perk-quest-credit = bono de misiones +{ $size }
perk-repair-time = repara { $size } más rápido
perk-upgrade-time = mejoras { $size } más rápidas
perk-offer-time = ofertas { $size } más rápidas
perk-bid-time = pujas { $size } más rápidas

run-bids = { $bids ->
    [one] 1 puja rechazada costó
   *[other] { $bids } pujas rechazadas costaron
} { $cost }.
stop-budget = Alto: se acabó el presupuesto.
stop-gone = Tarde: ese robot ya no está en el patio.

card-power = { $worn ->
    [yes] fuerza { $effective }/{ $power }
   *[no] fuerza { $power }
}
robot-record = { $fights ->
    [0] aún sin pelear
   *[other] ganó { $wins } de { $fights }
}
no-robot = No tienes robots. Puja por uno en el Patio.
fact-adds = Suma al precio
fact-afford = Te alcanza para
fact-bid = Tu puja
fact-budget = Presupuesto
fact-chance = Probabilidad
fact-condition = Estado
fact-cost = Costo
fact-if-accepted = Si la aceptan
fact-if-rejected = Si la rechazan
fact-price = Precio
fact-takes = Tarda
title-your-robots = Tus robots
title-workshop = Taller: { $name }
job-repair = Reparar
job-sell = Vender a la casa
job-part = Nocturna: { $part }
job-condition = +{ $points } estado
job-power = +{ $points } fuerza
job-offered = oferta: { $offer }
upgrade-coming = el día { $day } llega: { $name }
title-repair = Reparar a { $name }
entry-points = Puntos
repair-afford = { $points } de { $wear } puntos
repair-adds = { $adds } ({ $net } tras el costo)
title-offer = Una oferta por { $name }
offer-terms = La casa ofrece { $offer }: un { $under } menos que el precio de { $price }. Sus rebajas van del { $least } al { $most }.
offer-spent = Con reparaciones y mejoras te ha costado { $spent }: { $gain }.
offer-rejection = Rechazar cuesta { $wear } de estado, y otra oferta tarda { $time }. Hasta que respondas, el robot no puede hacer nada más.
title-for-sale = En venta
title-bids = Qué logra cada puja
yard-empty = Por ahora el patio está vacío.
yard-next = llegan más en { $wait }
yard-oldest = si se llena, sale el más antiguo
bid-takes = cada puja tarda { $time }
bid-barred = ahora no puedes pujar por él
title-bid = Pujar por { $name }
entry-bid = Puja
entry-tries = Intentos
entry-budget = Presupuesto
tries-once = uno
tries-until = hasta que acepten
bid-price = { $price }; tienes { $cash }
bid-gain = { $gain } a tu fortuna
bid-penalty = cuesta { $penalty }
bid-budget = { $budget } en rechazos dan para { $bids ->
    [one] 1 puja
   *[other] { $bids } pujas
}

plain-robot = { $name }, de { $maker }, { $power }, estado { $condition }, precio { $price }
plain-resale = Se vende por unos { $resale }
plain-costs = cuesta { $cost }
plain-adds = suma { $adds } al precio
plain-takes = tarda { $time }
plain-repair = Puntos que reparar, de { $wear }
plain-bid = Tu puja, en dólares o como porcentaje del precio (tienes { $cash })
plain-budget = Presupuesto para pujas rechazadas
