# Las mesas de un servidor: sus clases, sus relojes y lo que el club rechaza.
club-season = Temporada de Carrera
club-week = Semana de Clásico
club-town = Ciudad permanente
club-draft = Exhibición con sobres
club-challenge = Exhibición de escuderías
club-daily-career = Carrera del día
club-daily-classic = Clásico del día
club-pace-brisk = ágil
club-pace-usual = normal
club-pace-relaxed = tranquilo
club-pace-off = sin reloj

## Rechazos
club-no-such-table = Esa mesa ya se cerró. Elige otra.
club-full = Allí no queda ningún asiento. Puedes mirar, o abrir otra mesa.
club-started = Esa mesa ya empezó. Puedes mirar, o abrir otra.
club-not-started = Esa mesa aún no ha empezado.
club-not-your-table = No tienes asiento en esa mesa.
club-not-the-opener = Eso solo puede hacerlo quien abrió la mesa. Pídelo en el chat.
club-too-few = Una mesa necesita dos personas. Espera a alguien, o juega una de tus partidas.
club-too-many-tables = Ya tienes el máximo de mesas sin terminar: { $most }. Termina una, o deja tu asiento en alguna.
club-too-soon = Dejaste una escudería en la ciudad. Podrás empezar de nuevo en { $days ->
    [one] un día
   *[other] { $days } días
}.
club-illegal-stable = Esa escudería no puede jugar en esta mesa con las reglas de este servidor. Trae otra.
club-unplayable = Las reglas de este servidor no permiten esa partida con estas personas. Prueba con menos, o avisa al anfitrión.
club-tried-today = Ya usaste tu intento de hoy. El siguiente reto llega a medianoche UTC.
club-sealed = Puede que otros sigan jugando con esa semilla. La repetición de un reto se abre dos días después de su fecha.
club-private = Un reto del día no se puede mirar, porque verías lo que trae.
club-chat-too-long = Es demasiado largo. Una línea tiene como mucho { $most } caracteres.
club-chat-too-fast = Son demasiadas líneas seguidas. Espera unos segundos.
club-too-many-moves = Ya hiciste todas las jugadas que caben en un turno. Pasa al siguiente.
club-storage = El servidor no puede guardar ni leer eso ahora. Prueba más tarde, o avisa al anfitrión.

## El final de una visita
club-replaced = Entraste desde otro lugar, y tu asiento se fue allí contigo.
club-closing = El servidor se cierra. Tus partidas están guardadas; vuelve cuando esté en marcha.
club-removed = El anfitrión cerró tu cuenta.
