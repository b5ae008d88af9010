//! Threads for work that a player is waiting for.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// No such work has many more parts.
const MOST_THREADS: usize = 12;

/// `None` where no threads can be had. Rayon's own global pool would panic there.
pub fn pool() -> Option<&'static ThreadPool> {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let cores = std::thread::available_parallelism().ok()?.get();
        ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS)).build().ok()
    });
    POOL.as_ref()
}
