//! Sending one match of a replay to a friend.

use crate::domain::career::division::Stage;
use crate::game::recorded::RecordedMatch;
use crate::game::replay::Replay;
use crate::session::explain;
use crate::store::{Home, match_file};
use crate::text::{Text, say};

/// Leaves the viewer's match of a stage in the home folder, and says where or why not.
pub fn export(replay: &Replay, stage: Stage, home: &Home, text: &Text) -> String {
    let Some(recorded) = RecordedMatch::of(replay.game(), replay.viewer(), Some(stage)) else {
        return say!(text, "export-no-match");
    };
    match match_file::keep(&recorded, home) {
        Ok(path) => say!(text, "export-written", path = path.as_path()),
        Err(error) => explain(&error, text),
    }
}
