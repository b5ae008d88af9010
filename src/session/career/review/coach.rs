//! A review takes up to a second, so a screen has it made on a thread of its own.

use std::sync::{Arc, OnceLock};

use super::Review;
use crate::domain::ids::PlayerId;
use crate::game::journal::{Checkpoint, Step};
use crate::game::replay::Replay;

pub struct Coach(Arc<Work>);

struct Work {
    origin: Checkpoint,
    steps: Vec<Step>,
    viewer: PlayerId,
    review: OnceLock<Review>,
}

impl Work {
    fn finish(&self, is_wanted: &dyn Fn() -> bool) -> &Review {
        self.review.get_or_init(|| Review::of(&self.origin, &self.steps, self.viewer, is_wanted))
    }
}

impl Coach {
    /// Without a thread, the review is made when it is waited for.
    pub fn start(replay: &Replay, when_done: Arc<dyn Fn() + Send + Sync>) -> Self {
        let work = Arc::new(Work {
            origin: replay.game().origin().clone(),
            steps: replay.steps().to_vec(),
            viewer: replay.viewer(),
            review: OnceLock::new(),
        });
        let shared = Arc::clone(&work);
        let _ = std::thread::Builder::new().spawn(move || {
            // A replay that is closed leaves no work running.
            shared.finish(&|| Arc::strong_count(&shared) > 1);
            when_done();
        });
        Self(work)
    }

    pub fn review_if_done(&self) -> Option<&Review> {
        self.0.review.get()
    }

    pub fn wait(&self) -> &Review {
        self.0.finish(&|| true)
    }
}
