## Menús y preguntas del modo simple. Solo una pregunta acaba en dos puntos.

plain-welcome = Robot Arena. Responde con un número e Intro. En todo momento, v vuelve y q guarda y sale. Desde cualquier menú, m lleva al principal.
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
   *[no] { $title }, de 1 a { $count }, o Intro para la lista:
}
plain-choose-or-take = Elige de 1 a { $count }, o Intro para { $usual }:
plain-ask = { $some ->
    [yes] { $question }, o Intro para { $usual }:
   *[no] { $question }:
}
plain-confirm = ¿Confirmas? s o n:
plain-no-such-choice = Escribe un número de 1 a { $count }. Intro lee las opciones, v vuelve, m lleva al menú principal y q guarda y sale.
plain-nothing = { $title }: ahora no hay nada aquí.
plain-too-long = Esa línea pasa de { $most } bytes, y se ignoró. Escribe una respuesta más corta.
plain-pasted = Llegaron varias líneas a la vez y se ignoraron. Escribe una respuesta por vez.
plain-word-too-long = Es demasiado largo. Usa como máximo { $most } caracteres.
plain-help =
    Escribe el número de una opción y presiona Intro. Si no escribes nada, Intro vuelve a leer la lista o acepta la respuesta sugerida.
    Después de cada acción sigues en el mismo lugar. Desde cualquier menú, m lleva al principal, donde 9 lee tu situación completa.
    En todo momento, v vuelve un nivel, y q o Ctrl-C guarda y sale. La partida también se guarda sola mientras juegas.
    Las cantidades admiten 1500, 2k, 25% o max, y se te leen antes de gastar nada.
    El reloj solo avanza cuando actúas o esperas.
plain-limit = { $name }, o - para no tener límite
plain-setting-changed = Ajuste cambiado.
plain-fame = { $rank }: { $name }, fortuna { $worth }, pericia { $skill }, terminó { $place } de { $players }, { $date }
plain-in-fame = Esta temporada está en el salón de la fama.
plain-main-menu = Menú principal
plain-arena = Arena: pelear
plain-garage = Garaje: reparar, mejorar o vender
plain-yard = { do-yard }: hacer ofertas por robots
plain-market = Mercado: monedas y soplos
plain-wait = Esperar un turno: tarda { $time }
plain-skip = Adelantar hasta la próxima apertura, noticia o jornada: tarda { $time }
plain-status-and-quests = Situación y misiones
plain-more = Más: ajustes, límites, guardar, repetición, retirarse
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
plain-luck = Tu ganancia es { $gain }: pericia { $skill }, suerte { $luck }.
plain-profiles = Jugadores y sus robots
plain-profile = Equipo: { $team }. Fortuna anoche: { $worth }.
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
plain-swings = mayores altibajos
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
plain-paid = Te ha costado { $paid }.
plain-projected = { $place }: { $name }, { $total }{ $pending ->
    [yes] , con { $prizes } en premios pendientes
   *[no] {""}
}
plain-no-attempts = { $title }: hoy no te quedan más intentos.
plain-entry = { $tournament }: la inscripción cuesta { $fee } y tienes { $cash }.
plain-offer-range = una oferta de entre { $low } y { $high }
plain-sale = Vas a vender el robot { $name } por { $offer }, y no podrás volver a comprarlo.
plain-sold-by = Su último dueño fue { $name }.
plain-typical-bid = El { $share } son { $amount }: probabilidad del { $chance }, { $gain } si la aceptan, { $loss } si no.
plain-left-yard = Ese robot ya no está en venta.
plain-same-bid = repetir la oferta
plain-another-bid = otra oferta
plain-bid-table = qué logra cada oferta
plain-same-order = repetir la última orden
plain-anchor = Su ancla es { $anchor }.
plain-price-held = { $coin } está a { $price }. Por lo que tienes te darían { $value }: { $gain }.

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
