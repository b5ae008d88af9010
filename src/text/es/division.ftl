# A Career's day, its table and its ending.
