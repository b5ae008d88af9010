## El comienzo de una Carrera, y el paso de una temporada a la siguiente.
