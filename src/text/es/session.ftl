## Resultados, atajos y límites

run-fights = Ganaste { $wins } de { $fights }: { $net }.
run-quests = { $quests ->
    [one] 1 misión cumplida
   *[other] { $quests } misiones cumplidas
}.
run-repairs = Reparar costó { $cost }.
run-bids = { $bids ->
    [one] 1 puja rechazada costó
   *[other] { $bids } pujas rechazadas costaron
} { $cost }.
stop-worn = Alto: llegaste al estado que fijaste.
stop-repair = Alto por una reparación. { $why }
stop-day-over = Alto: se acabó el día.
stop-closed = Alto: el torneo ha cerrado.
stop-budget = Alto: se acabó el presupuesto.
stop-gone = Tarde: ese robot ya no está en el patio.
attempt-progress = { $counted ->
    [yes] +{ $points } puntos.
   *[no] No cuenta.
} { $tournament }: { $place } con { $score }, { $left ->
    [one] queda 1
   *[other] quedan { $left }
}.
position-mine = { $place } con { $score }
position-to-beat = { $place } si pasas { $score }
undone-attempts = { $entered ->
    [yes] { $left ->
        [one] 1 intento
       *[other] { $left } intentos
    } en { $tournament }
   *[no] el torneo { $tournament }, donde no te inscribiste
}
undone-bouts = { $bouts ->
    [one] 1 pelea patrocinada
   *[other] { $bouts } peleas patrocinadas
}
caught-up = Mientras no estabas { $ticks ->
    [one] pasó 1 turno
   *[other] pasaron { $ticks } turnos
}.
stranded = No tienes robots ni dinero para comprar uno. Puedes retirarte.
alarm-break = Llevas { $minutes } min jugando. Es la pausa que pediste recordar; la partida está guardada.
alarm-time-up = Ya jugaste los { $minutes } min diarios que te fijaste. La partida está guardada, y mañana seguirá aquí.
share-result =
    Robot Arena: { $place } de { $players } ({ $difficulty }{ $ranked ->
        [yes] {""}
       *[no] , no oficial
    })
    { $line } { $worth }, pericia { $skill }
    robot-arena new --seed { $seed }

difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
part-fights = Peleas
part-prizes = Premios
part-dealing = Tratos
part-market = Mercado
part-wear = Desgaste
part-fees = Cuotas
part-other = Otros
unranked-modded = otras reglas
unranked-refereed = con árbitro
unranked-branched = bifurcada
unranked-program = programa
unranked-chosen-seed = semilla elegida
unranked-repeated-daily = reto repetido

## Archivos

store-missing = No hay ninguna partida en { $path }.
store-locked = { $path } está abierto en otro juego. Cierra ese primero.
store-damaged = { $path } está dañado y no se puede leer. No se ha tocado.
store-newer = { $path } es de un Robot Arena más nuevo. Actualiza para abrirlo.
store-exists = { $path } ya existe. Elige otro nombre.
store-too-large = { $path } es más grande de lo que el juego puede leer.
store-bad-slot-name = El nombre admite hasta 40 letras, cifras, espacios, - y _.
store-no-home = No hay carpeta para las partidas. Indica una en ROBOT_ARENA_HOME.
store-unreadable = No se puede leer { $path }. Revisa sus permisos.
store-unwritable = No se puede escribir { $path }. Revisa el espacio del disco y los permisos de la carpeta.
save-failing = SIN GUARDAR: revisa disco y carpeta. Lo anterior está intacto; reintentando.
save-recovered = La partida estaba dañada y se abrió su copia. El archivo dañado queda al lado.
save-rescued = La partida se guardó en { $path }: lleva ese archivo a un lugar seguro.
saved-as = Guardado. Continúa con: robot-arena load { $save }
settings-unreadable = Se usan los ajustes de serie. { $problem }

## Rivales

style-all-rounder = todoterreno
style-dealer = mercachifle
style-trader = bolsista
style-grinder = hormiguita
style-gambler = kamikaze
motto-all-rounder = Hace un poco de todo, y casi todo bien.
motto-dealer = Vive en el patio: puja bajo y vende rápido.
motto-trader = Compra monedas bajo su ancla y paga por soplos.
motto-grinder = Se apunta a todo y no deja un intento sin usar.
motto-gambler = Adora lo improbable, y si va detrás se la juega.
remark-bought = { $who }: «{ $words }»
remark-prize = { $who }: «{ $words }»
remark-upset = { $who } da la campanada: «{ $words }»
remark-all-rounder-bought = { $pick ->
    [0] Me viene como anillo al dedo.
   *[1] Lo tenía en la lista.
}
remark-all-rounder-prize = { $pick ->
    [0] Todo según el plan.
   *[1] Se llama hacer la tarea.
}
remark-all-rounder-upset = { $pick ->
    [0] Un riesgo calculado.
   *[1] Lo pedía el formato.
}
remark-dealer-bought = { $pick ->
    [0] Único dueño: yo, diez minutos.
   *[1] Camarón que se duerme...
}
remark-dealer-prize = { $pick ->
    [0] ¿Quién me compra un trofeo?
   *[1] Y el robot está en venta.
}
remark-dealer-upset = { $pick ->
    [0] Acaba de subir de precio.
   *[1] Como nuevo, ¿lo ves?
}
remark-trader-bought = { $pick ->
    [0] Llámalo diversificar.
   *[1] Infravalorado, es obvio.
}
remark-trader-prize = { $pick ->
    [0] Y de aquí, directo al mercado.
   *[1] Qué bien rindió la inscripción.
}
remark-trader-upset = { $pick ->
    [0] Un cisne negro, cariño.
   *[1] El mercado ya lo descontaba.
}
remark-grinder-bought = { $pick ->
    [0] Este se ganará el aceite.
   *[1] Le crujen las juntas. Como a todos.
}
remark-grinder-prize = { $pick ->
    [0] Llegar. Pelear. Repetir.
   *[1] Mañana se madruga igual.
}
remark-grinder-upset = { $pick ->
    [0] Tanto va el cántaro a la fuente...
   *[1] Ajá. El siguiente.
}
remark-gambler-bought = { $pick ->
    [0] Es que me guiñó un foco.
   *[1] Este tiene cara de suerte.
}
remark-gambler-prize = { $pick ->
    [0] ¡Esta ronda la pago yo!
   *[1] Me lo decía el codo.
}
remark-gambler-upset = { $pick ->
    [0] ¡Ni lo dudé!
   *[1] ¿Y ahora quién se ríe?
}
