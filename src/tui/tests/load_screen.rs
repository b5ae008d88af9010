//! Renaming and deleting saves.
