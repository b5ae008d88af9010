# The match.
