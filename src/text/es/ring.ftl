# El combate.
ring-night = Noche { $day }
ring-semi-final = Semifinal
ring-final = Final
ring-entrant = { $robot }{ $boost ->
    [yes] {" "}con turbo
   *[no] {""}
}
ring-jammed = { $gadget } (anulado)
ring-idle = { $gadget } (no actúa)

## Antes de un asalto
ring-you-open = Tú muestras un robot primero, y { $rival } responde.
ring-you-hold = { $robot } sigue en el ring. ¿Con turbo? { $rival } responde sabiéndolo.
ring-they-open = { $rival } saca a { $entrant }.
ring-they-hold = { $robot } sigue en el ring, { $boost ->
    [yes] con turbo.
   *[no] sin turbo.
}
ring-ask-robot = ¿Quién entra?
ring-ask-boost = ¿Turbo para { $robot }?
ring-ask-nothing = Todo depende de { $robot }.
ring-lesson-weapons = { $reversed ->
    [yes] La sierra vence a la cuña, esta a la pala y la pala a la sierra: poder { $times }.
   *[no] La sierra vence a la pala, esta a la cuña y la cuña a la sierra: poder { $times }.
}
ring-lesson-stays-on = Quien gana sigue y quien pierde sale. Elimina a todos los suyos para ganar.
ring-lesson-boosts = Un turbo es { $times } durante un asalto. Úsalo donde cambie el resultado.
ring-lesson-declaring = Quien sigue en el ring declara primero: dependes de su respuesta.
ring-lesson-ahead = Lo mejor para un asalto puede costar el combate: piensa en el siguiente.
ring-lesson-spend = Los turbos no se guardan: cada combate trae otros nuevos.

## Un asalto
ring-lesson-draws = Si la aguja para en la línea continua, ganas la tirada. Gana 2 de las 3.
ring-lesson-reasons = Los bonus se suman y luego se multiplica. Más poder alarga tu línea.
ring-lesson-bar = La barra es tu probabilidad en el combate. La mueven lo elegido y la suerte.
ring-round = Asalto { $round }: { $own } { $won ->
    [yes] venció a
   *[no] cayó ante
} { $other } { $taken }–{ $dropped }.{ $mine ->
    [yes] {" "}Probabilidad: { $chance }.
   *[no] {""}
}
ring-swing = El combate pasó de { $before } a { $after }.

## Después del combate
ring-result = { $won ->
    [yes] Venciste a { $rival } { $own }–{ $other }.
   *[no] Perdiste ante { $rival } { $own }–{ $other }.
}
ring-coach-praise = { $won ->
    [yes] Ni un error. Elegiste muy bien.
   *[no] Ni un error. No perdiste por tus decisiones.
}
ring-coach-mistake = En el asalto { $round }, { $robot } { $boost ->
    [yes] con turbo
   *[no] sin turbo
} daba { $best } de ganar el combate; lo elegido daba { $taken }.
ring-coach-luck = Empezaste con { $opening }. Errores: tuyos { $own }, suyos { $theirs }. Suerte: ganaste { $won ->
    [one] 1 asalto
   *[other] { $won } asaltos
} y lo esperable era { $expected }.
ring-refit-praise = Ningún cambio suelto en la puesta a punto daba un punto más.
ring-refit-missed = { $change } habrías empezado con { $better }, no con { $opening }.
missed-fitting = Con { $gadget } en { $robot }
missed-replacing = { $swap ->
    [yes] Intercambiando { $gadget } y { $other }, de { $robot },
   *[no] Con { $gadget } en { $robot }, en vez de { $other },
}
missed-removal = Sin { $gadget } en { $robot }
missed-line-up = Con { $robots } en vez de { $others }
ring-purse = Tu prima: { $purse }.
ring-contract = { $state ->
    [kept] Contrato cumplido
    [broken] Contrato incumplido
   *[open] Contrato pendiente
}: { $term }.
ring-wear = Estado: { $robots }.
ring-wear-of = { $robot } de { $before } a { $after }
ring-bounty = Tus artilugios ganaron { $bounty }.
ring-place = Vas { $place }.
ring-place-moved = { $up ->
    [yes] Subes al { $place }.
   *[no] Bajas al { $place }.
}
ring-after-last-night = Quedas { $place } en la tabla{ $through ->
    [yes] : ¡pasas a las eliminatorias!
   *[no] , fuera de las eliminatorias.
}
ring-after-semi-final = { $won ->
    [yes] ¡Estás en la final!
   *[no] Tu temporada termina en la semifinal.
}
ring-after-final = { $won ->
    [yes] ¡El título es tuyo!
   *[no] Te quedas con el segundo puesto.
}
ring-other-result = { $winner } venció a { $loser } { $won }–{ $lost }
ring-champion = { $name } se lleva el título.

## En pantalla
ring-title = { $stage } · asalto { $round }
ring-match-point = decisivo
ring-about-robot = poder { $power } · estado { $condition }
ring-bar = Combate
ring-the-picks = por lo elegido
ring-since-the-picks = desde lo elegido
ring-unboosted = normal
ring-caption-picks = tu probabilidad en este asalto
ring-caption-answers = tu probabilidad según responda
ring-in = en el ring
ring-out = fuera
ring-this-round = { $worst ->
    [yes] en el peor caso
   *[no] este asalto
}
ring-base-power = { $power } de poder
ring-bonuses = bonus
ring-from-bonuses = { $times } de los bonus ({ $bonuses })
ring-at-least = con un mínimo de { $times }
ring-multipliers = { $times } multiplicadores
ring-house-rule = Regla de la casa: { $name }
# In large letters, of which there are only those in tui/widgets/digits.rs.
ring-cheer = { $career ->
    [yes] GLORIA
   *[no] CAMPEONES
}
ring-cheer-caption = { $career ->
    [yes] ¡El título máximo, y con él la Carrera!
   *[no] ¡El título es tuyo!
}
ring-draws = { $chance } por tirada
ring-decider = El desempate
ring-match-over = { $won ->
    [yes] ¡Ganas el combate!
   *[no] { $rival } gana el combate
}
ring-column-round = asalto
ring-column-match = total
ring-is-out = ¡{ $robot } queda fuera!
ring-coach = Entrenador: «{ $words }»
ring-playoff-line = eliminatorias ↑
ring-title-gadgets = Armas y artilugios
ring-title-playoffs = Las eliminatorias
ring-title-crew = ¿Delegar el combate?
ring-crew-warning = Los mecánicos toman todas las decisiones que quedan, más o menos como un rival del montón.
do-leave-to-crew = delegar
do-fight-boosted = con turbo
do-read-gadgets = artilugios
do-crew-plays = delegar
do-see-unboosted = verlo sin turbo
do-see-boosted = verlo con turbo
do-other-answer = sus respuestas
