## Robots: el garaje y el bazar.

refused-unknown_robot = No existe el robot { $robot }. Quizá se fue de la ciudad.
refused-not_your_robot = { $name } no te pertenece. Elige uno de tus robots.
refused-offer_pending = La casa te propuso { $offer } por { $name }. Primero acepta o rechaza.
refused-no_offer = No hay ninguna propuesta por { $name }. Primero pide una.
refused-not_for_sale = { $name } no está en venta. Haz una oferta por un robot del bazar.
refused-sold_before = Ya vendiste el robot { $name }: no puedes volver a comprarlo.
refused-bid_too_small = La oferta mínima es { $least }.
refused-nothing_to_repair = { $name } está como nuevo: no hay nada que reparar.
refused-unknown_upgrade = La mejora «{ $upgrade }» no está en el catálogo.
refused-not_published = Esa mejora ({ $upgrade }) sale a la venta el día { $day }.
refused-nothing_to_upgrade = A { $name } le falta poder para una mejora porcentual. Usa una fija.
refused-no_part = La tienda nocturna no tiene nada más para ti hoy.
refused-bad_wear = El deterioro debe ir de 0 a 100.

event-arrival = Novedad en el bazar: { $name }, de poder { $power }, por { $price }.
event-offer = La casa te propone { $offer } por { $name }.
event-offer-rejected = Propuesta rechazada: { $name } suma { $wear } de deterioro.
event-sold = { $you ->
    [yes] Vendiste tu
   *[no] { $who } vendió su
} robot { $name } por { $price }.
event-bought = { $you ->
    [yes] Compraste
   *[no] { $who } compró
} el robot { $name } por { $price }.
event-bid-rejected = Rechazaron la oferta por { $name }; eso costó { $penalty }.
event-repaired = { $name } recupera { $points } de estado por { $cost }.
event-upgraded = { $you ->
    [yes] Mejoraste
   *[no] { $who } mejoró
} a { $name } con { $upgrade }: +{ $points } de poder.

perk-purse = primas { $size } mayores
perk-quest-credit = { $size } más de bono por misión
perk-repair-time = reparaciones { $size } más cortas
perk-upgrade-time = mejoras { $size } más cortas
perk-offer-time = ventas { $size } más cortas
perk-bid-time = ofertas { $size } más cortas

run-bids = { $bids ->
    [one] 1 oferta rechazada costó
   *[other] { $bids } ofertas rechazadas costaron
} { $cost }.
stop-budget = Alto: se agotó el presupuesto.
stop-gone = Llegaste tarde: ese robot ya no está en el bazar.

card-power = { $worn ->
    [yes] poder { $effective } de { $power }
   *[no] poder { $power }
}
robot-record = { $fights ->
    [0] aún sin pelear
   *[other] ganó { $wins } de { $fights }
}
no-robot = No tienes robots. Haz una oferta por uno en el Bazar.
fact-adds = Se revaloriza
fact-afford = Te alcanza para
fact-bid = Tu oferta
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
job-part = Tienda nocturna: { $part }
job-condition = +{ $points } de estado
job-power = +{ $points } de poder
job-offered = te dan { $offer }
upgrade-coming = novedad del día { $day }: { $name }
title-repair = Reparación de { $name }
entry-points = Puntos
repair-afford = { $points } de { $wear ->
    [one] 1 punto
   *[other] { $wear } puntos
}
repair-adds = { $adds } ({ $net } si restas el costo)
title-offer = Propuesta por { $name }
title-ask-offer = ¿Pedir una propuesta?
ask-offer-warning = Una propuesta por { $name } lleva { $time }. Si la rechazas, el robot pierde { $wear } de estado.
do-ask-offer = pedirla
offer-terms = La casa te propone { $offer }, un { $under } menos que su precio, { $price }. Siempre descuenta entre el { $least } y el { $most }.
offer-spent = Con reparaciones y mejoras te costó { $spent }. Saldo: { $gain }.
offer-rejection = Si la rechazas, el robot suma { $wear } de deterioro, y otra propuesta tarda { $time }. Hasta que respondas, no podrá hacer nada más.
title-for-sale = En venta
title-bids = Según cuánto ofrezcas
yard-empty = Por ahora el bazar está vacío.
yard-next = llegan más en { $wait }
yard-oldest = si no caben, sale el más antiguo
bid-takes = cada oferta tarda { $time }
bid-barred = ahora no puedes hacer ofertas por él
title-bid = Oferta por { $name }
entry-bid = Oferta
entry-tries = Ofertar
entry-budget = Presupuesto
tries-once = una vez
tries-until = hasta que acepten
bid-price = { $price }; tienes { $cash }
bid-gain = { $gain } para tu fortuna
bid-penalty = pagas { $penalty }
bid-budget = { $budget } alcanzan para { $bids ->
    [one] 1 oferta rechazada
   *[other] { $bids } ofertas rechazadas
}

plain-robot = { $name }, marca { $maker }, { $power }, estado { $condition }, precio { $price }
plain-resale = Se vende por unos { $resale }
plain-costs = cuesta { $cost }
plain-adds = su precio sube { $adds }
plain-takes = tarda { $time }
plain-repair = Puntos de deterioro que quieres reparar, de un total de { $wear }
plain-bid = Tu oferta, en dólares o como porcentaje del precio (tienes { $cash })
plain-budget = Presupuesto para ofertas rechazadas
