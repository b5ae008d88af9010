## Starting a Career, and going from one of its seasons to the next.
