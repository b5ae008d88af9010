## El vestíbulo de un servidor.
