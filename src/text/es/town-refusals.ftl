# Why something cannot be done in town, at the refit or in the winter.

refused-unknown_stop = No existe la parada { $stop }. Las de hoy van de 1 a { $last }.
refused-wrong_row = La parada { $stop } no es de esta fila. Elige una de la fila { $row }.
refused-out_of_reach = La parada { $stop } queda lejos de la { $from }. Sigue recto o ve a una contigua.
refused-already_visited = Ya entraste en la parada { $stop }, y solo hay una por fila. Sal y pasa a la siguiente.
refused-not_at_a_stop = No estás en ninguna parada. Visita una, o espera para saltar la fila.
refused-wrong_stop = Eso se hace en { $belongs ->
    [bookmaker] las apuestas
    [pit] el foso
    [yard] el bazar
    [workshop] un taller
    [forge] la forja
    [dealer] una tienda
    [exchange] la bolsa
    [tournament] un torneo
    [sponsor] un patrocinador
   *[scene] una escena o con el espía
}. Visita antes esa parada.
refused-no_choices_left = Ya usaste { $allowed ->
    [one] la única opción
   *[other] las { $allowed } opciones
} de esta visita. Sal y sigue tu camino.
refused-not_at_this_stop = { $name } no está en esta parada. Elige uno de los robots de aquí.
refused-already_fought = Hoy ya peleaste contra { $name }. Elige otro.
refused-stake_is_fixed = Un intento va por puntos, y se apuesta { $stake }. Apuesta solo eso.
refused-already_bid = Tu única oferta ya está sellada. Sal, y se probará cuando todos hayan elegido.
refused-no_mould = Hoy esta forja no tiene molde. Afina un artilugio.
refused-not_gained_here = De día solo se monta lo conseguido en esta parada. Monta { $gadget } en la puesta a punto.
refused-other_tournament = El torneo de aquí es `{ $tournament }`. Indica ese.
refused-unknown_answer = Esa respuesta no existe. Da una de 1 a { $last }.
refused-no_robot_for_it = Para eso hace falta un robot, y no tienes. Elige otra cosa.
refused-no_spare = Eso cuesta un artilugio de repuesto, y no tienes. Elige otra cosa.
refused-contract_not_on_offer = Aquí no ofrecen ese contrato. Firma uno de los que hay.
refused-already_signed = Ya tienes contrato para esta noche. Firma otro mañana.
refused-no_match_ahead = Esta noche no tienes combate. Déjalo para cuando lo tengas.
refused-no_dry_runs_left = Ya no te quedan ensayos. Guíate por el cuadro, o ve al espía la próxima vez.
refused-nothing_to_undo = No hay cambios que deshacer. Haz uno, o termina la puesta a punto.
refused-pinned = Tu rival te ha espiado, así que tu equipo no cambia. Llena las ranuras vacías con repuestos.
refused-perk_not_on_offer = Esa ventaja no está en venta. Compra otra, o empieza la temporada.
refused-truck_full = El camión está lleno: caben { $holds }. Descarga antes un artilugio.
refused-already_packed = { $gadget } ya va en el camión. Carga otro.
refused-not_packed = { $gadget } no va en el camión. Descarga uno que sí.
refused-no_veteran = { $name } no tiene nada que legar. Retira un robot que haya peleado un asalto.
refused-already_retiring = { $name } ya es quien se retira. Elige otro, o empieza la temporada.
