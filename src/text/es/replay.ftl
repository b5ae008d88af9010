# El repaso de una temporada.
review-title = La temporada, sin contar la suerte
review-under-way = El entrenador la está repasando.
review-opening = Al empezar
review-own-picks = Tu juego
review-their-picks = El suyo
review-luck = Suerte
review-sums = En victorias: tus equipos valían { $opening }, tu juego regaló { $own }, el de tus rivales devolvió { $theirs } y la suerte { $lucky ->
    [yes] dio
   *[no] quitó
} { $luck }. En total, { $won }.
review-lessons = Las decisiones más caras
review-no-lessons = En los combates acabados, ninguna decisión costó ni dos puntos.
lesson-of = { $stage }, { $won ->
    [yes] victoria
   *[no] derrota
}. { $words }
lesson-card = Al elegir carta, { $card } en { $robot } daba { $best } contra { $rival }, y lo elegido, { $taken }.
lesson-power = Mejorando a { $robots } en el taller, con { $cost } que no usaste, habrías empezado con { $best }, no con { $taken }.

## Lo que se eligió
beat-visit = Tu parada: { $stop }.
beat-leave = Te vas sin hacer nada.
beat-wait = Pasas de largo.
beat-ready = Terminas, con este equipo.
beat-pick = { $entrant }: { $taken } de ganar el combate. { $slip ->
    [yes] Lo mejor daba { $best }.
   *[no] No había nada mejor.
}
timeline-night = N{ $day }
timeline-semi-final = Semi

## Un combate como archivo
export-written = El combate está en { $path }. Se ve con `robot-arena replay ARCHIVO`, y `--asciicast` lo convierte en una grabación.
export-no-match = Aquí no hay ningún combate tuyo acabado. Ve a uno.
do-next-lesson = errores
do-overview = resumen
do-export = exportar
do-next-round = asalto
plain-review = las decisiones más caras
plain-reviewed-match = { $stage }, { $won ->
    [yes] victoria
   *[no] derrota
} ante { $rival }: al empezar, { $opening }; tu juego, { $own }; el suyo, { $theirs }; suerte, { $luck }.
plain-export = guardar este combate en un archivo
plain-cards-dealt = Se ofrece: { $cards }.
