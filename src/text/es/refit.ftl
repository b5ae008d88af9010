# The draft and the refit.
