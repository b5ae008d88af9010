## Menús y preguntas del modo simple. Solo una pregunta acaba en dos puntos.

plain-welcome = Robot Arena. Responde con un número y pulsa Enter. En cualquier momento, escribe v para volver o q para guardar y salir. Desde cualquier menú, m lleva al principal.
plain-words-back = v volver b
plain-words-main = m menú menu
plain-words-quit = q salir
plain-words-yes = s sí si y
plain-words-no = n no
plain-becomes = pasa a
plain-choose = { $listed ->
    [yes] Elige { $count ->
        [1] 1
       *[other] de 1 a { $count }
    }, o v para volver:
   *[no] { $title }, de 1 a { $count }, o Enter para la lista:
}
plain-choose-or-take = Elige de 1 a { $count }, o Enter para { $usual }:
plain-ask = { $some ->
    [yes] { $question }, o Enter para { $usual }:
   *[no] { $question }:
}
plain-confirm = ¿Confirmas? s o n:
plain-no-such-choice = Escribe un número de 1 a { $count }. Pulsa Enter para repetir las opciones, o escribe v para volver, m para ir al menú principal o q para guardar y salir.
plain-nothing = { $title }: ahora no hay nada aquí.
plain-too-long = Se ignoró esa línea porque pasa de { $most } bytes. Escribe una respuesta más corta.
plain-not-text = Se ignoró esa línea porque no se pudo leer como texto. Escríbela de nuevo o configura el terminal en UTF-8.
plain-pasted = Llegaron varias líneas a la vez y se ignoraron. Escribe las respuestas de una en una.
plain-word-too-long = Es demasiado largo. Usa como máximo { $most } caracteres.
plain-help =
    Escribe el número de una opción y pulsa Enter. Si no escribes nada, Enter vuelve a leer la lista o acepta la respuesta sugerida.
    Después de cada acción sigues en el mismo lugar. Desde cualquier menú, m lleva al principal. De día, 9 lee allí tu situación completa.
    En todo momento, v vuelve un nivel, y q o Ctrl-C guarda y sale. La partida también se guarda sola mientras juegas.
    Las cantidades admiten 1500, 2k, 25% o max, y se te leen antes de gastar nada.
    El reloj solo avanza cuando actúas o esperas.
plain-limit = { $name }, o - para no tener límite
plain-setting-changed = Se cambió el ajuste.
plain-fame = { $rank }: { $name }, fortuna { $worth }, pericia { $skill }, terminó { $place } de { $players }, { $date }
plain-in-fame = Esta temporada está en el salón de la fama.
plain-main-menu = Menú principal
plain-arena = Arena: pelear
plain-garage = Garaje: reparar, mejorar o vender
plain-yard = Bazar: hacer ofertas por robots
plain-market = Mercado: monedas e informante
plain-wait = Esperar un turno: tarda { $time }
plain-skip = Adelantar hasta el próximo torneo, noticia o día: tarda { $time }
plain-status-and-quests = Situación y misiones
plain-more = Más: ajustes, límites, guardar, ver la repetición y retirarse
plain-status-time = { $over ->
    [yes] fin
   *[no] { $time }, { $minutes ->
        [one] queda 1 minuto
       *[other] quedan { $minutes } minutos
    }
}
plain-status-cash = efectivo { $cash }
plain-status-worth = fortuna { $worth }
plain-status-place = { $place } de { $players }
plain-today = { $gain } hoy
plain-progress = { $goal }, llevas { $count } de { $target }
plain-luck = Tu ganancia es de { $gain }: { $skill } por pericia y { $luck } por suerte.
plain-profiles = Los jugadores y sus robots
plain-profile = Equipo: { $team }. Fortuna de anoche: { $worth }.
plain-date = Día { $day }, { $time }
plain-older = noticias anteriores
plain-replay = Repetición
plain-step = Paso { $step } de { $steps }.
plain-next-step = paso siguiente
plain-previous-step = paso anterior
plain-next-fight = pelea siguiente
plain-previous-fight = pelea anterior
plain-to-day = ir a un día
plain-to-end = ir al final
plain-swings = mayores vuelcos
plain-branch = seguir jugando desde aquí (no oficial)
plain-ghost = competir con el fantasma de esta partida
plain-which-day = Día, de 1 a { $last }
plain-no-such-day = Escribe un día de 1 a { $last }.
plain-no-further = No hay más en esa dirección.

## La arena, el garaje, la compra de robots y el mercado.

plain-made-by = { $name }, marca { $maker }
plain-owner = de { $name }
plain-fitness = poder { $power }, estado { $condition }
plain-power = { $worn ->
    [yes] poder { $effective } de { $power }
   *[no] poder { $power }
}
plain-challenge = { $opponent }{ $same ->
    [yes] :
   *[no] {"."} Con { $robot }:
} { $odds }
plain-resting = descansa { $wait } más
plain-used-up = hoy no quedan intentos contra él
plain-paid = Te costó { $paid }.
plain-projected = { $place }: { $name }, { $total }{ $pending ->
    [yes] , con { $prizes } en premios pendientes
   *[no] {""}
}
plain-no-attempts = { $title }: hoy no te quedan más intentos.
plain-entry = { $tournament }: la inscripción cuesta { $fee } y tienes { $cash }.
plain-offer-range = una propuesta de entre { $low } y { $high }
plain-sale = Vas a vender el robot { $name } por { $offer }, y no podrás volver a comprarlo.
plain-sold-by = Lo vendió { $name }.
plain-typical-bid = Ofrecer el { $share }, { $amount }: probabilidad del { $chance }; { $gain } si aceptan y { $loss } si no.
plain-left-yard = Ese robot ya no está en venta.
plain-same-bid = repetir la oferta
plain-another-bid = otra oferta
plain-bid-table = qué esperar según cuánto ofrezcas
plain-same-order = repetir la última orden
plain-anchor = Su ancla es { $anchor }.
plain-price-held = { $coin } cotiza a { $price }, y por lo que tienes te darían { $value }: { $gain }.

## Los signos, como se dicen en voz alta.

spoken-hours = { $count ->
    [one] 1 hora
   *[other] { $count } horas
}
spoken-minutes = { $count ->
    [one] 1 minuto
   *[other] { $count } minutos
}
spoken-seconds = { $count ->
    [one] 1 segundo
   *[other] { $count } segundos
}
spoken-multiple = { $factor } { $once ->
    [yes] vez
   *[no] veces
}
spoken-about = cerca de { $amount }
spoken-times-as-much = veces
spoken-multiplied-by = por
spoken-divided-by = dividido entre
spoken-squared = al cuadrado
