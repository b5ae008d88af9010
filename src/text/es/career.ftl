# A Career's events, refusals and manual.
