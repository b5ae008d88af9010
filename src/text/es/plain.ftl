## Menús y preguntas del modo simple. Solo una pregunta acaba en dos puntos.

plain-welcome = Robot Arena. Responde con un número e Intro. En todo momento, v vuelve y q guarda y sale.
plain-words-back = v volver b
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
plain-confirm = ¿Adelante? s o n:
plain-no-such-choice = Escribe un número de 1 a { $count }. Intro lee las opciones, v vuelve y q guarda y sale.
plain-nothing = { $title }: ahora no hay nada aquí.
plain-too-long = Esa línea pasa de { $most } bytes, y se ignoró. Escribe una respuesta más corta.
plain-word-too-long = Es demasiado largo. Usa como máximo { $most } caracteres.
plain-help =
    Escribe el número de una opción y pulsa Intro. Intro solo vuelve a leer la lista, o acepta la respuesta sugerida.
    En todo momento, v vuelve, y q o Ctrl-C guarda y sale. La partida también se guarda sola mientras juegas.
    Las cantidades admiten 1500, $1.500,50, 1,5k, 25% o max, y se te leen antes de gastar nada. Los tiempos van en minutos y segundos.
    El reloj solo avanza cuando actúas o esperas.
plain-limit = { $name }, o - para no tener límite
plain-setting-changed = Ajuste cambiado.
plain-fame = { $rank }: { $name }, fortuna { $worth }, pericia { $skill }, acabó { $place } de { $players }, { $date }
plain-in-fame = Esta temporada está en el salón de la fama.
plain-main-menu = Menú principal
plain-arena = Arena: pelear
plain-garage = Garaje: reparar, mejorar o vender
plain-yard = Patio: pujar por robots
plain-market = Mercado: monedas y soplos
plain-wait = Esperar un turno: tarda { $time }
plain-skip = Adelantar al próximo evento o día: tarda { $time }
plain-status-and-quests = Situación y misiones
plain-more = Más: ajustes, límites, guardar, repetición, retirarse
plain-status = { $day }, { $over ->
    [yes] fin
   *[no] { $time }, quedan { $minutes } min
}. Efectivo { $cash }, fortuna { $worth }, { $place } de { $players }.
plain-luck = Tu ganancia es { $gain }: pericia { $skill }, suerte { $luck }.
plain-profiles = Jugadores y sus robots
plain-profile = Equipo: { $team }. Fortuna anoche: { $worth }.
plain-news = Día { $day }, { $time }. { $line }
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
plain-no-further = Por ahí no hay más.
