# A Career's events, refusals and manual.

refused-career_only = Eso es de la Carrera, y esta es una temporada clásica. Empieza una Carrera para hacerlo.
refused-classic_only = En la Carrera eso no existe. Empieza una temporada clásica para hacerlo.
refused-wrong_phase = Eso se hace { $belongs ->
    [action] de día
    [match] en el combate
    [draft] en la elección
   *[refit] en la puesta a punto
}. { $now ->
    [action] Termina antes el día
    [match] Termina antes el combate
    [draft] Toma antes un artilugio o el dinero
   *[refit] Termina antes la puesta a punto
}.
refused-not_your_turn = Es el turno de otro equipo. Espera su jugada.
refused-outlasts_day = Hoy no quedan acciones suficientes para eso. Termina el día.
refused-already_bet = El corredor acepta una apuesta al día contra { $name }. Elige otro rival.
refused-over_book_cap = El corredor paga { $cap } como máximo. Apuesta { $most } o menos.
refused-crew_is_spent = Hoy los mecánicos solo pueden reparar { $left } más. Deja el resto para mañana.
refused-crew_is_full = No cabe otro mecánico. Gasta mejor en los robots.
refused-team_is_mended = El equipo de esta noche no necesita arreglos. Repara por separado cualquier otro robot.
refused-garage_full = El garaje está lleno: su límite es { $holds }. Vende antes un robot.
refused-over_power_cap = El tope de poder es { $cap }, así que { $name } admite { $room } más. Añade menos o mejora otro robot.
refused-not_in_team = { $name } no está en el equipo de esta noche. Envía a uno que sí.
refused-robot_is_out = { $name } ya cayó en este combate. Envía a un robot que siga en pie.
refused-winner_stays_on = El ganador sigue en el ring. Envía otra vez a { $name }, con turbo o sin él.
refused-no_boost = No te quedan turbos. Envía al robot sin turbo.
refused-unknown_gadget = En estas reglas no existe el artilugio «{ $gadget }». Revisa su identificador.
refused-gadget_not_owned = No tienes { $gadget }. Monta algo de tu casillero o de otro robot.
refused-not_in_locker = { $gadget } no está en tu casillero. Solo puedes soltar un repuesto: desmóntalo antes.
refused-not_on_offer = Esta noche no te ofrecen { $gadget }. Elige entre lo que hay.
refused-not_fitted = { $name } no lleva { $gadget }. Elige un artilugio que tenga.
refused-already_fitted = { $name } ya lleva { $gadget }. Móntalo en otro robot.
refused-slots_full = { $name } no tiene ranuras libres (de { $slots }). Cambia un artilugio o desmonta uno.
refused-locker_full = El casillero está lleno: su límite es { $holds }. Vende o monta antes un repuesto.
refused-cannot_tune = No se puede afinar { $gadget }. Elige un multiplicador aún sin afinar.
refused-same_weapon = { $name } ya tiene esa arma. Elige otra.
refused-bad_line_up = Nombra para el equipo a { $count } de tus robots, sin repetir.
