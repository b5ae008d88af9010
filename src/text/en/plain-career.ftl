# A Career in plain mode.
