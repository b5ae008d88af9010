//! Pastes, held keys, chords and case.
