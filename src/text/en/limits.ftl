## What is refused for its size.

refused-too_large = The result would be too large for the game to hold. Try less.
refused-bad_wait = Wait from 1 to { $most } ticks.
refused-too_much_work = That takes { $needs }, and these rules can play out at most { $most } at once. Choose something shorter.
