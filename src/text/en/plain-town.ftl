# The town in plain mode.
