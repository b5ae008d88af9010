## El vestíbulo de un servidor. Un `about` tiene dos filas de 78 columnas, y el de una mesa las comparte con sus nombres.

lobby-title = Vestíbulo
lobby-here = { $count } aquí
lobby-back = Volver
lobby-farewell = Hasta la próxima. Con la misma línea de ssh vuelves a entrar.
lobby-more = { $count } más

lobby-your-table = Tu mesa
lobby-join = Unirte a { $name }
lobby-open = Abrir una mesa
lobby-open-note = juega con otros
lobby-open-about = Arma robots mejores de lo que parecen y enfréntalos a los de tus amigos. Aquí todos ven tu mesa, y se unen con una tecla.
lobby-town-note = empieza ya
lobby-watch = Mirar a { $name }
lobby-watch-town = Mirar la ciudad
lobby-watch-any = Mirar una mesa
lobby-tables = { $count ->
    [one] 1 mesa
   *[other] { $count } mesas
}
lobby-daily-note = un solo intento
lobby-daily-terms = El mismo para todos el { $date }. Tienes un intento en cada uno, y su semilla es secreta.
lobby-own = Tus partidas
lobby-own-note = contra la máquina
lobby-own-about = Una Carrera entera o una semana del Clásico, a tu ritmo y guardadas en el servidor. La primera Carrera te enseña a jugar.
lobby-boards = Marcadores
lobby-boards-about = Los retos de hoy, tu historial contra cada persona y las repeticiones de tus mesas.
lobby-people = Quién está
lobby-people-about = Lo que hace cada cual. Allí puedes silenciar a alguien.
lobby-account = Ajustes y claves
lobby-account-about = Tu idioma, tus colores y tus límites, y cómo entrar desde otro equipo.

## Mesas

lobby-about-season = De día recorres la ciudad para armar tres robots, y cada noche combates con otra escudería.
lobby-about-week = El juego original: pelea, negocia con robots y monedas, y acaba la semana con la mayor fortuna.
lobby-about-town = El Clásico sin final: pelea y negocia con robots y monedas. La gente va y viene.
lobby-about-draft = Dos personas eligen artilugios por turnos para robots iguales, y juegan un combate.
lobby-about-challenge = Dos personas juegan un combate con las escuderías de sus Carreras.
lobby-about-daily = Tu único intento en el reto de hoy.
lobby-seats = { $seats ->
    [2] para 2
   *[other] de 2 a { $seats }
}
lobby-seated = { $count } de { $seats }
lobby-paused = en pausa
lobby-at-the-table = En la mesa: { $names }.
lobby-awaits-company = Todo el vestíbulo la ve. Podrá empezar cuando alguien se una.
lobby-awaits-you = Empieza cuando estén todos.
lobby-awaits-opener = Ya tienes asiento. La partida se abrirá sola cuando { $name } la empiece.
lobby-start = Empezar
lobby-wait = Esperar aquí
lobby-sit = Volver a tu asiento
lobby-pace = Reloj
lobby-pace-week = Un turno dura como mucho { $tick }. Elige esto otra vez para cambiarlo.
lobby-pace-career = La mesa espera { $choice } por parada o carta, { $refit } por puesta a punto y { $pick } por jugada de un combate. Elige esto otra vez para cambiarlo.
lobby-pace-off = La mesa espera a todos los presentes. Elige esto otra vez para cambiarlo.
lobby-pace-is = Reloj: { $pace }.
lobby-bring = Traer
lobby-bring-code = Traer una escudería por su código
lobby-bring-about = Combate con una escudería tuya. Quien no trae ninguna juega con una prestada.
lobby-your-code = Tu código
lobby-code-about = Pega el código de tu escudería. En casa está en Amigos, como Compartir tu escudería.
lobby-brought = Combatirás con { $robots }.
lobby-leave = Dejar tu asiento
lobby-leave-warning = No podrás recuperar este asiento.
lobby-leave-town-warning = Pierdes tus robots, tus monedas y tu dinero. Podrás empezar de cero en { $days ->
    [one] 1 día
   *[other] { $days } días
}.
lobby-stay = Conservar tu asiento
lobby-table-gone = Esa mesa se ha cerrado.

## Marcadores y personas

lobby-leads = gana { $name }
lobby-no-daily = Hoy nadie lo ha terminado.
lobby-rivalries = Cara a cara
lobby-rivalries-about = Tu historial contra cada persona con la que has jugado.
lobby-record = ganaste { $won }, perdiste { $lost }
lobby-no-rivalries = Aún no has terminado una partida contra nadie.
lobby-finished = Mesas terminadas
lobby-finished-about = Vuelve a ver una de tus partidas.
lobby-none-finished = Aún no ha terminado ninguna de tus mesas.
lobby-nobody-else = Ahora no hay nadie más.
lobby-also-here = También por aquí: { $names }.
lobby-in-the-lobby = en el vestíbulo
lobby-playing-alone = jugando a solas
lobby-at-a-table = en una mesa
lobby-watching = mirando
lobby-muted = en silencio
lobby-mute-about = Elige para silenciar. No verás nada de lo que diga, y no se le avisa.
lobby-unmute-about = Elige para volver a ver lo que dice.

## La cuenta

lobby-settings-about = Son de tu cuenta, y no cambian nada para los demás.
lobby-add-key = Añadir otro equipo
lobby-add-key-about = Da una línea para ejecutar allí, que añade a tu cuenta la clave ssh de ese equipo.
lobby-key-line = Ejecuta la línea de abajo en el otro equipo. Sirve una vez, durante 7 días. Quien la ejecute podrá jugar como tú, así que no la compartas.

## Chat

lobby-chat = Chat
lobby-table-chat = Chat de la mesa
lobby-chat-how = Pulsa { $key } para decir algo.
lobby-chat-mute = silenciar NOMBRE · reactivar NOMBRE
lobby-says = { $name } dice: { $words }
lobby-said = Enviado.
lobby-chat-plain = Para hablar, escribe / y tus palabras en cualquier momento. /silenciar NOMBRE oculta lo que dice alguien, y /reactivar NOMBRE vuelve a mostrarlo.
lobby-words-mute = silenciar mute
lobby-words-unmute = reactivar unmute
lobby-no-such-person = Nadie más aquí se llama así, de modo que no se hizo ni se dijo nada.
lobby-mute-done = { $muted ->
    [yes] Has silenciado a { $name }.
   *[no] Vuelves a ver lo que dice { $name }.
}
do-chat = chat
do-new-chat = chat ●
do-say = decirlo
do-bring = traerla
