## Por qué se rechazó una orden: la causa y, si lo hay, el remedio.

refused-season_over = La temporada terminó. Empieza otra partida para seguir.
refused-outlasts_season = Eso tarda { $needs }, y a la temporada solo le queda { $left }.
refused-not_positive = La cantidad debe ser mayor que cero.
refused-too_large = El resultado no cabría en el juego. Prueba con menos.
refused-not_enough_cash = Eso cuesta { $needs }, pero tienes { $has }.
refused-bad_wait = Espera de 1 a { $most } turnos.
refused-cannot_retire = Solo puedes retirarte sin robots y sin dinero para comprar uno.
refused-referee_only = Eso solo puede hacerlo el árbitro. Empieza con --referee.
refused-house_only = Ese paso es de la casa, y nadie puede pedirlo.
refused-over_limit = { $limit ->
    [stake] Limitaste tu apuesta a { $cap }.
    [daily_loss] Limitaste la pérdida de hoy a { $cap }: puedes apostar { $left }.
   *[daily_coins] Limitaste las compras de hoy a { $cap }: te quedan { $left }.
}
refused-fixed_rule = Cambiar { $rule } movería tiempo ya jugado. Deja el valor de la partida.
refused-unsound = La partida llegó a un estado imposible. Lo guardado sigue intacto: cárgalo.

refused-unknown_robot = No existe el robot { $robot }. Quizá dejó la ciudad.
refused-not_your_robot = { $name } no te pertenece. Elige uno de tus robots.
refused-own_robot = { $name } es de los tuyos. Reta a un robot ajeno.
refused-wreck = { $name } es pura chatarra y no peleará sin una reparación.
refused-bet_too_small = La apuesta mínima es { $least }.
refused-not_enough_credit = Eso requiere { $needs } de bono, pero tienes { $has }.
refused-no_ticket = No tienes vales de pelea. Se ganan con misiones.
refused-over_ticket = Un vale cubre como máximo { $most }.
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

refused-unknown_tournament = No existe el torneo «{ $tournament }».
refused-not_open = { $next ->
    [0] El torneo { $tournament } cerró, y no vuelve esta temporada.
   *[other] El torneo { $tournament } está cerrado. Vuelve el día { $next }.
}
refused-not_open_yet = El torneo { $tournament } abre en { $wait }. Espera hasta entonces.
refused-entered_with = El torneo { $tournament } va gratis con { $other }. Inscríbete y pelea allí.
refused-already_entered = Ya te inscribiste en { $tournament }.
refused-not_entered = Primero inscríbete en { $tournament }.
refused-not_on_card = { $name } no está en el cartel de { $tournament }. Elige otro robot.
refused-too_worn = { $name } necesita estado { $least } para un torneo. Repara primero.
refused-no_attempts_left = Ya usaste los { $allowed } intentos de hoy.
refused-daily_cap = Llegaste al tope de hoy: { $cap } puntos.
refused-opponent_quota = Hoy ya hiciste { $quota } intentos contra ese robot. Elige otro.
refused-cooldown = Van { $run } seguidos contra un robot. Elige otro, o espera { $wait }.

## Cantidades escritas

amount-empty = Escribe una cantidad, como 1500, 1,5k, 25% o max.
amount-negative = Una cantidad no puede ser negativa.
amount-decimals = Usa como máximo { $most } decimales.
amount-too-large = Esa cantidad es demasiado grande.
amount-unreadable = No es una cantidad. Prueba 1500, $1.500,50, 1,5k, 25% o max.
