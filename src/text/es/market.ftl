## El mercado de monedas.

refused-unknown_coin = No existe la moneda «{ $coin }». Usa el símbolo de una que cotice.
refused-delisted_coin = { $coin } ya no cotiza. Los saldos se conservan por si vuelve.
refused-units_or_amount = Indica en la orden las unidades o el importe: solo una de las dos cosas.
refused-order_too_small = La orden mínima es { $least }, sin la comisión.
refused-order_too_large = La orden máxima es { $most }, sin la comisión. Divídela.
refused-not_enough_coins = Necesitas { $needs } { $coin }, pero tienes { $has }.
refused-holding_too_small = Por todo tu saldo de { $coin } solo te darían { $pays }.
refused-unknown_player = No existe el jugador { $player }.
refused-send_to_self = No puedes enviarte monedas. Elige a otra persona.
refused-price_out_of_bounds = El precio de { $coin } debe ir de { $floor } a { $ceiling }.
refused-no_story = El informante no sabe de más noticias esta temporada.
refused-already_tipped = Ya conoces la próxima noticia.

event-delisted = { $coin } deja de cotizar. Los saldos se conservan.
event-headline = { $cause }: { $coin } { $change }.
event-tip = Según el informante, { $coin } { $rises ->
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
shock-SNT-down = Un fundador desempolva su billetera
story-SNT-up = La alcaldía cobrará impuestos en Santocoin
story-SNT-down = La bolsa más antigua congela los retiros
shock-VNW-up = Una estrella de cine publica un cohete
shock-VNW-down = Un influencer cobra y se esfuma
story-VNW-up = Un éxito de taquilla paga a su elenco en Vinewood
story-VNW-down = Detienen al rostro más famoso de Vinewood
shock-BAY-up = Los inversores buscan refugio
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
story-VLT-down = Una represa nueva inunda la red de energía
shock-OMN-up = Los cuervos se posan en la bolsa
shock-OMN-down = Un gato negro se pasea por la bolsa
story-OMN-up = Una voz en la radio susurra «compra»
story-OMN-down = Desaparece el único minero de Omen

fact-average-price = Precio medio
fact-fee = Comisión
fact-gain = Resultado
fact-gift = Regalas
fact-have = Tienes
fact-impact = Efecto en el precio
fact-story = Una noticia mueve
fact-units = Unidades
fact-you-get = Recibes
fact-you-learn = Sabrás
fact-you-pay = Pagas
title-coins = Monedas
wallet-total = por tus monedas te darían { $value }: { $gain }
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
    [one] hace 1 turno
   *[other] hace { $ticks } turnos
}
chart-depth = { $deep ->
    [yes] las órdenes no la mueven
   *[no] { $depth } la mueven un 1%
}
chart-swing = oscila { $swing } por turno
coin-bounds = piso { $floor } · techo { $ceiling } · { $drifts ->
    [yes] tendencia { $drift } al día
   *[no] sin tendencia
}
chart-legend = C compra, V venta
chart-bought = C
chart-sold = V
hold-none = No tienes { $coin }: primero hay que comprar.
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
nobody-to-send-to = No hay ningún otro jugador a quien enviarle monedas.
send-gift = { $units } { $coin } ({ $worth }), sin nada a cambio
title-tip = El informante
entry-pay-with = Pagar con
tip-learn = qué moneda se moverá, hacia dónde y cuándo
tip-size = una moneda, entre el { $least } y el { $most }
tip-cost = { $units } { $coin } ({ $price })

plain-coin = { $coin } a { $price }, { $change } en este turno, { $anchor } respecto a su ancla
plain-chart = Últimamente, { $name } osciló entre { $low } y { $high }; { $depth }.
plain-holding = Tienes { $units } { $coin }. Pagaste { $cost } y te darían { $value }: { $gain }.
plain-buy-units = comprar por unidades
plain-sell-units = vender por unidades
plain-tip = comprarle un dato al informante
plain-order = { $coins ->
    [yes] Número de monedas
   *[no] Importe en dólares
} (tienes { $cash } y { $units } { $coin })
