//! Notices that the host has banned or removed someone. That happens in another process, and an idle server must
//! not poll, so the records are looked at only while somebody types.

use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::task::block_in_place;

use crate::club::records::Records;

const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Rulings {
    asked: Notify,
    edition: watch::Sender<Option<i64>>,
}

impl Rulings {
    pub fn look(&self) {
        self.asked.notify_one();
    }

    /// It changes whenever the host may have ruled, and has changed already: a login takes time.
    pub fn subscribe(&self) -> watch::Receiver<Option<i64>> {
        let mut changes = self.edition.subscribe();
        changes.mark_changed();
        changes
    }

    pub async fn follow(&self, records: &Records) {
        loop {
            self.asked.notified().await;
            let edition = block_in_place(|| records.edition().ok());
            self.edition.send_if_modified(|known| std::mem::replace(known, edition) != edition);
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
    }
}
