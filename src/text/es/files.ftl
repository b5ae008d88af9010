## Partidas guardadas y otros archivos.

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

saving-to = Ahora se guarda en { $path }
saves-none = Aún no hay partidas. Se guardan solas mientras juegas.
saves-folder = Las partidas están en { $path }
save-finished = terminada
save-unreadable = ilegible
save-demo = Temporada demo
