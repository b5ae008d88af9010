//! Files that two windows, or the player, change during play.
