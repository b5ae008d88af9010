# The town's map, its deals and its news.
