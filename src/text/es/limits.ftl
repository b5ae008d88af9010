## Lo que se rechaza por su tamaño.

refused-too_large = El resultado es demasiado grande para el juego. Prueba con menos.
refused-bad_wait = Puedes esperar de 1 a { $most } turnos.
refused-too_much_work = Eso tarda { $needs }, y con estas reglas solo se puede avanzar { $most } de una vez. Elige algo más corto.
