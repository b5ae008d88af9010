## Lo que se rechaza por su tamaño.

refused-too_large = El resultado no cabría en el juego. Prueba con menos.
refused-bad_wait = Espera de 1 a { $most } turnos.
