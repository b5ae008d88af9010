## Partidas guardadas y otros archivos.

store-missing = No hay ninguna partida en { $path }.
store-locked = { $path } está abierto en otra ventana del juego. Ciérrala primero.
store-damaged = { $path } está dañado y no se puede leer. No se modificó.
store-newer = { $path } es de una versión más nueva de Robot Arena. Actualiza el juego para abrirlo.
store-exists = { $path } ya existe. Elige otro nombre.
store-too-large = { $path } es más grande de lo que el juego puede leer.
store-bad-slot-name = El nombre empieza por letra o cifra y admite hasta 40 letras, cifras, espacios, - y _.
store-no-home = No hay carpeta para las partidas. Indica una en ROBOT_ARENA_HOME.
store-unreadable = No se puede leer { $path }. Revisa sus permisos.
store-unwritable = No se puede escribir { $path }. Revisa el espacio del disco y los permisos de la carpeta.
store-read-only = { $path } es de solo lectura y no se modificó. Dale permiso de escritura para guardar los cambios.
store-no-room = Ya guardaste todo lo que permite este servidor. Borra una de tus partidas para seguir.
store-no-thread = No se puede guardar { $path }: el sistema no inicia más hilos. Cierra algún programa.
file-damaged-at = { $path } está dañado en la línea { $line } y no se modificó. Corrige esa línea o mueve el archivo a otro lugar.
file-not-text = { $path } está dañado o usa otra codificación en la línea { $line }, y no se modificó. Guárdalo como UTF-8 o muévelo a otro lugar.
save-failing = SIN GUARDAR: revisa disco y carpeta. Lo anterior sigue intacto; se reintenta.
save-recovered = { $path } estaba dañada, así que se abrió su respaldo.
save-shortened = { $path } está dañada, así que la partida acaba en el paso { $step }. Si tienes una copia sana, carga esa.
save-torn = Esta partida se cortó al escribirla o copiarla, así que acaba en su última jugada completa.
save-damage-kept = El archivo dañado se conserva como { $path }.
save-other-play = El respaldo de esta partida tenía jugadas que a ella le faltan. Para seguir desde ahí, carga { $path }.
save-seasons-lost = A esta partida le { $count ->
        [one] falta la temporada
       *[other] faltan las temporadas
    } { $seasons }, así que no hay repetición. Si venía con una carpeta archives, ponla a su lado.
save-rescued = La partida se guardó en { $path }: lleva ese archivo a un lugar seguro.
saved-as = Partida guardada. Para continuar: robot-arena load { $save }
settings-unreadable = Se usan los ajustes predeterminados. { $problem }
settings-mistakes = Se ignoró una parte de { $path }.
settings-not-toml = La línea { $line } debe tener la forma clave = "valor". No se guardarán cambios hasta que la corrijas.
settings-misspelt-key = Línea { $line }: { $key } no es un ajuste. ¿Quisiste decir { $nearest }?
settings-unknown-key = Línea { $line }: { $key } no es un ajuste. Quítalo.
settings-bad-value = Línea { $line }: { $key } admite un valor como { $examples }.
settings-more-mistakes = Otros errores: { $count }.

saving-to = Ahora se guarda en { $path }
saves-none = Aún no hay partidas. Se guardan solas mientras juegas.
tail-unused = No se pudieron usar algunas jugadas de esta partida, así que puede acabar antes. Están en { $path }.
save-moved-to-town = Tu Carrera se muda a la ciudad: el día son tres paradas, y cada invierno tu dinero compra ventajas o se pierde.
save-archive-lost = Falta { $path }, así que los primeros días de esta partida no tienen repetición. Pon su carpeta archives a su lado.
save-kept-aside = Había otro archivo, o uno dañado, en el lugar de esta partida. Se conserva como { $path }
saves-folder = Las partidas están en { $path }
save-finished = terminada
save-career = Temporada { $season }, { $division }, { $stage }
save-career-place = { $spoken ->
    [yes] { $place }, marca { $won }–{ $lost }
   *[no] { $place } ({ $won }–{ $lost })
}
save-career-day = día { $day }
save-career-semi-finals = semifinal
save-career-final = final
save-unreadable = ilegible
save-demo = Temporada de muestra

do-rename = renombrar
do-delete = eliminar
do-undo = deshacer
title-rename = Renombrar { $name }
saves-rename = Renombrar una partida
saves-delete = Eliminar una partida
saves-undo = Recuperar la partida eliminada { $name }
save-renamed = Ahora se llama { $name }.
save-deleted = Se eliminó { $name }. Puedes deshacerlo.
save-restored = Se recuperó la partida con el nombre { $name }.

unranked-unverified = no verificada
unranked-repeated-seed = semilla repetida

## A Career's result, to paste to a friend. `form` has a letter for each match.

share-career =
    Robot Arena, Carrera: { $champion ->
        [yes] título ganado
       *[no] { $place } de { $players }
    }
    { $form }
