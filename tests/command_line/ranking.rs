//! What a game must show to be ranked.
