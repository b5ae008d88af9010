## El comienzo de una Carrera, y el paso de una temporada a la siguiente.

title-new-career = Una Carrera nueva
entry-stable = Escudería
entry-level = Nivel
about-career-seed = Con una palabra o un número creas una Carrera no oficial que puedes compartir. Si no escribes nada, se sortea.
setup-robot = { $weapon } { $power }
setup-cash = { $cash } para empezar
level-number = Nivel { $level }
level-with = Nivel { $level }: { $handicaps }
level-to-open = Gana una Carrera en el nivel { $level } para abrir el nivel { $next }.
daily-terms = El mismo para todos el { $date }. Solo tu primer intento en cada uno es oficial.
daily-career = Una temporada y una final por ganar.
daily-classic = El juego original: termina la semana con la mayor fortuna.

season-of = temporada { $season } de { $seasons }
opening-in-a-line = Tienes { $seasons ->
    [one] 1 temporada
   *[other] { $seasons } temporadas
} para subir a { $top } y ganar su final. Suben el primer puesto y quien gane la final.
opening-twist = La sorpresa de la temporada: { $name }
opening-stakes = En juego
opening-limits = El tope de poder sube día a día, de { $first } a { $cap }. Cada robot tiene { $slots ->
    [one] 1 ranura
   *[other] { $slots } ranuras
} para artilugios.
stakes-one-season = Solo hay esta temporada: llega a las eliminatorias y gana la final.
stakes-promotion = Suben a { $above } quien encabece la tabla y quien gane la final. Si coinciden, sube también quien la pierda.
stakes-title = Si ganas la final de esta división, ganas la Carrera.
stakes-time = { $left ->
    [one] Te queda 1 temporada
   *[other] Te quedan { $left } temporadas
} para ganar la final de { $top }: { $spare } de margen.
stakes-last-chance = { $top ->
    [yes] Es tu última temporada.
   *[no] No te queda margen: o subes, o termina la Carrera.
}
table-playoffs-briefly = ★ eliminatorias
table-promotion = ⇑ sube el primer puesto, y también quien gane la final
table-promoted = ⇑ suben a { $above }

interlude-verdict = { $promoted ->
    [yes] Subes a { $division }
   *[no] Sigues en { $division }
} para la temporada { $season } de { $seasons }
interlude-going-up = Suben a { $above }
interlude-promoted = { $name } ({ $right ->
    [champion] ganó la final
    [top] líder de la tabla
   *[finalist] finalista
})
interlude-robots = Tus robots
winter-takes = Ningún robot, tuyo o rival, conserva más de { $most } de poder: { $losses }.
winter-loss = { $name } pierde { $points }
winter-takes-nothing = Ninguno supera el límite de poder del invierno.
interlude-kept = Con qué empiezas
interlude-keeps = { $cash } y { $gadgets ->
    [one] el artilugio
   *[other] los { $gadgets } artilugios
} del camión. El deterioro se repara, la banca olvida, los mecánicos contratados se van, y los artilugios que cuentan victorias vuelven a cero.

finale-career = { $won ->
    [yes] Ganaste la Carrera
   *[no] La Carrera terminó
}
finale-daily = { $won ->
    [yes] Ganaste el reto del día
   *[no] El reto del día terminó
}
finale-tomorrow = Fue la temporada del { $date }. Cada día trae otra.
finale-won = Te llevaste el título de { $top } en la temporada { $season }.
finale-out-of-seasons = Era tu última temporada, y el título de { $top } no es tuyo.
finale-too-far = { $left ->
    [one] La temporada que queda no basta
   *[other] Las { $left } temporadas que quedan no bastan
} para subir a { $top } y ganar su final.
finale-level-open = Se abrió el nivel { $level }. { $handicap }
finale-top-level = No hay un nivel más alto. Prueba con otra escudería.
finale-no-level = Esta victoria no abre ningún nivel: hay que ganar limpiamente uno ya abierto, con las reglas incluidas.
finale-share = Para compartir; se mostrará de nuevo al salir:
share-whole-career = Robot Arena, Carrera de nivel { $level }, { $stable }: { $won ->
    [yes] ganada
   *[no] terminada
} en la temporada { $season }
share-daily = Robot Arena, Carrera del día { $date }: { $won ->
    [yes] ganada
   *[no] sin ganar
}
share-title = título
share-promoted = ascenso

do-classic = Clásico
do-what-next = qué sigue
do-next-season = próxima temporada
do-this-season = qué está en juego

plain-choose-career = Nueva Carrera: elige escudería, nivel, nombre y semilla
plain-starts-with = Tiene { $cash }, y estas armas y poderes: { $robots }.
plain-next-season = Empezar la próxima temporada
plain-share = El resultado para compartir
plain-new-career = Empezar otra Carrera
plain-promotion = Suben a { $above } quien encabece la tabla y quien gane la final.

page-ladder = Ascenso
manual-seasons =
    Una Carrera pasa por { $divisions }. Tienes { $seasons ->
        [one] 1 temporada
       *[other] { $seasons } temporadas
    } para ganar la final de la última, y termina cuando ya no bastan. El reto del día es una sola temporada.
    Suben quien encabeza la tabla y quien gana la final; si coinciden, sube también quien la pierda. Nadie baja. Una división superior tiene un tope de poder más alto, más ranuras y sumas mayores.
    En invierno se venden tus monedas, y tu dinero compra ventajas, que duran toda la Carrera, o se pierde. Solo siguen los artilugios que van en el camión, y pierden el afinado. Un veterano se retira, y su heredero nace con un rasgo. Ningún robot conserva más del { $winter } del tope de su próxima división. El deterioro se repara, y los mecánicos contratados se van.
    Cada temporada trae una sorpresa, salvo la primera del nivel 1. Las cifras de estas páginas ya incluyen la de esta temporada y tu nivel.
    Ganar una Carrera abre el nivel siguiente, hasta el { $levels }. Cada uno añade dificultades, pero los rivales nunca tienen más suerte ni saben nada secreto.
