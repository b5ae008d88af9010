//! The figures and words on the screen, against the game.
