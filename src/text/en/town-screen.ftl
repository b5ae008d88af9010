# The town on the screen.
