# What is done at each stop.
