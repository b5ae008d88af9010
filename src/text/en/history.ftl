## A Career's history, its robots' pasts, and the collection of gadgets.
