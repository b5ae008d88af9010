# The winter's choices.
