## El mercado de monedas.

refused-unknown_coin = No existe la moneda «{ $coin }». Usa un símbolo que cotice.
refused-delisted_coin = { $coin } ya no cotiza. Los saldos se conservan por si vuelve.
refused-units_or_amount = Una orden lleva unidades o un importe: solo una de las dos cosas.
refused-order_too_small = La orden mínima es { $least }, sin la comisión.
refused-order_too_large = La orden máxima es { $most }, sin la comisión. Divídela.
refused-not_enough_coins = Eso requiere { $needs } { $coin }, pero tienes { $has }.
refused-holding_too_small = Por todo tu saldo de { $coin } solo te darían { $pays }.
refused-unknown_player = No existe el jugador { $player }.
refused-send_to_self = No puedes enviarte monedas. Elige a otra persona.
refused-price_out_of_bounds = El precio de { $coin } debe ir de { $floor } a { $ceiling }.
refused-no_story = El soplón no sabe de más noticias esta temporada.
refused-already_tipped = Ya conoces la próxima noticia.

event-delisted = { $coin } deja de cotizar. Los saldos se conservan.
event-headline = { $cause }: { $coin } { $change }.
event-tip = Soplo: { $coin } { $rises ->
    [yes] se disparará
   *[no] se hundirá
} el día { $day } a las { $time }.
event-traded = { $you ->
    [yes] { $bought ->
        [yes] Compraste
       *[no] Vendiste
    }
   *[no] { $who } { $bought ->
        [yes] compró
       *[no] vendió
    }
} { $units } { $coin } por { $total }.
event-sent = { $you ->
    [yes] Enviaste
   *[no] { $who } envió
} { $units } { $coin } a { $to }.
event-coins = { $you ->
    [yes] { $gained ->
        [yes] Recibiste
       *[no] Entregaste
    }
   *[no] { $who } { $gained ->
        [yes] recibió
       *[no] entregó
    }
} { $units } { $coin }.
event-phone = { $you ->
    [yes] ¡Te robaron el teléfono!
   *[no] ¡A { $who } le robaron el teléfono!
} { $emptied ->
    [yes] Las monedas volaron con él.
   *[no] El ladrón no sacó ni una moneda.
}
shock-up = Un pez gordo está comprando
shock-down = Un pez gordo está vendiendo
story-up = La prensa se deshace en elogios
story-down = Corren rumores feos en la prensa
shock-SNT-up = Un fondo de pensiones se lanza de cabeza
shock-SNT-down = Despierta la cartera de un fundador
story-SNT-up = La alcaldía cobrará impuestos en Santocoin
story-SNT-down = La bolsa más antigua congela los fondos
shock-VNW-up = Una estrella de cine publica un cohete
shock-VNW-down = Un influencer cobra y se esfuma
story-VNW-up = Un taquillazo paga a su elenco en Vinewood
story-VNW-down = Detienen a la cara famosa de Vinewood
shock-BAY-up = Todos corren a refugiarse
shock-BAY-down = El club náutico reclama sus préstamos
story-BAY-up = Los parquímetros ya aceptan Bayview
story-BAY-down = Hallan un agujero en las cuentas de Bayview
shock-DST-up = Llega una caravana del desierto
shock-DST-down = Una tormenta de arena entierra las minas
story-DST-up = Dan con un filón en las afueras
story-DST-down = El auge del desierto era un espejismo
shock-VLT-up = Parpadean las luces del barrio alto
shock-VLT-down = Noche templada, y energía de sobra
story-VLT-up = Apagón en el centro
story-VLT-down = Una presa nueva inunda la red de vatios
shock-OMN-up = Los cuervos se posan en la bolsa
shock-OMN-down = Un gato negro cruza el libro de órdenes
story-OMN-up = Una voz en la radio susurra «compra»
story-OMN-down = Desaparece el único minero de Omen

fact-average-price = Precio medio
fact-fee = Comisión
fact-gain = Frente al costo
fact-gift = Das
fact-have = Tienes
fact-impact = Mueve el precio
fact-story = La noticia mueve
fact-units = Unidades
fact-you-get = Recibes
fact-you-learn = Sabrás
fact-you-pay = Pagas
title-coins = Monedas
wallet-total = tus monedas dan { $value }: { $gain }
title-headlines = Titulares
headlines-none = Todo en calma.
delisted = no cotiza
coin-SNT = La más antigua: cara, solemne y difícil de asustar.
coin-VNW = La moneda de las estrellas. Vive de los rumores.
coin-BAY = El ahorro del puerto: tranquila, sólida y aburrida.
coin-DST = Se mina en el desierto y vuela como la arena.
coin-VLT = La respalda la red eléctrica. Sube con los apagones.
coin-OMN = Nadie sabe quién la creó. Se apaga y de pronto salta.
chart-anchor = ··· ancla { $anchor }
chart-ago = { $ticks ->
    [0] ahora
    [one] -1 turno
   *[other] -{ $ticks } turnos
}
chart-depth = { $deep ->
    [yes] las órdenes no la mueven
   *[no] { $depth } la mueven 1%
}
chart-swing = oscila { $swing } por turno
coin-bounds = piso { $floor } · techo { $ceiling } · { $drifts ->
    [yes] deriva { $drift } al día
   *[no] sin deriva
}
chart-legend = ▲ compra ▼ venta
hold-none = No tienes { $coin }. Compra primero.
title-order = { $buy ->
    [yes] Comprar
   *[no] Vender
} { $coin }
entry-amount = Cantidad
entry-in = En
in-dollars = dólares
order-have = { $cash } y { $units } { $coin }
title-send = Enviar { $coin }
entry-to = Para
nobody-to-send-to = No hay nadie más a quien enviar.
send-gift = { $units } { $coin } ({ $worth }), sin nada a cambio
title-tip = El soplón
entry-pay-with = Pagar con
tip-learn = moneda, sentido y hora de la próxima noticia
tip-size = una moneda, del { $least } al { $most }
tip-cost = { $units } { $coin } ({ $price })

plain-coin = { $coin } { $price }, { $change } este turno, { $anchor } respecto a su ancla
plain-chart = { $name } ha estado entre { $low } y { $high }; { $depth }.
plain-holding = Tienes { $units } { $coin }: pagaste { $cost } y te darían { $value }: { $gain }.
plain-buy-units = comprar un número de monedas
plain-sell-units = vender un número de monedas
plain-tip = pagar al soplón por un soplo
plain-order = { $coins ->
    [yes] Número de monedas
   *[no] Importe en dólares
} (tienes { $cash } y { $units } { $coin })
