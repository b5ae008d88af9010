//! Threads for parallel work. Rayon's own global pool panics where none can start, so nothing may use it.

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// Of exactly `count` threads. Without a count, of one for each core, or of this thread alone if no others will start.
pub fn pool(count: Option<usize>) -> Result<ThreadPool, ThreadPoolBuildError> {
    let alone = || ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
    match count {
        Some(1) => alone(),
        Some(count) => ThreadPoolBuilder::new().num_threads(count).build(),
        None => ThreadPoolBuilder::new().build().or_else(|_| alone()),
    }
}
