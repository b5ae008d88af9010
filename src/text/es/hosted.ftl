## Lo que lee quien visita un servidor. `hosted-CLAVE` sustituye a CLAVE, y no recibe ninguna ruta.

# Para cualquier otro mensaje que nombraría un archivo.
trouble-at-the-host = El servidor tuvo un problema con algo que te guarda. Inténtalo de nuevo o avisa al anfitrión.
hosted-store-locked = Esa partida sigue abierta desde tu conexión anterior. Inténtalo en un momento.
hosted-store-missing = Esa partida ya no está en el servidor.
hosted-store-damaged = Esa partida está dañada, y se ha dejado como estaba. Avisa al anfitrión.
hosted-save-failing = SIN GUARDAR: el servidor no puede escribir. Lo anterior sigue intacto.
hosted-save-recovered = Esa partida estaba dañada, así que se abrió su copia de seguridad.
hosted-save-shortened = Esa partida está dañada, así que termina en el paso { $step }.
hosted-save-seasons-lost = Se perdieron temporadas de esta partida, y no se pueden repetir.
hosted-save-rescued = El anfitrión puede recuperar la partida.
hosted-saved-as = Guardada. Está en Tus partidas.
hosted-saves-folder = El servidor guarda tus partidas con tu cuenta.
hosted-settings-keys = El servidor guarda tus ajustes con tu cuenta.
hosted-keys-layout = Las teclas del juego son letras latinas. Cambia la distribución del teclado.
hosted-replay-unsound = El registro de esa partida está dañado y no se puede repetir.
hosted-about-code = Pega el código de tu amigo, o el mensaje entero en el que viene.
hosted-code-not-one = Eso no es un código de escudería. Un código empieza por ra1- o ra2-; cópialo desde el principio.
hosted-stable-written = Sirve en cualquier equipo que tenga el juego.
hosted-do-title = vestíbulo
hosted-item-quit = Volver al vestíbulo
hosted-too-small = Robot Arena necesita 80×24, y esto mide { $width }×{ $height }. Agrándalo; no perderás nada. O pulsa q y usa ssh con -T: son líneas simples, de cualquier tamaño.
hosted-plain-more = Más: ajustes, límites, el vestíbulo y salir
hosted-plain-career-more = Más: ajustes, límites, el vestíbulo y salir
