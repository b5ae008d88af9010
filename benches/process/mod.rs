//! What Linux tells of a running program.

/// The number after `name` in one of its files under `/proc`. Memory is in KiB.
pub fn figure(process: u32, file: &str, name: &str) -> Option<u64> {
    let text = std::fs::read_to_string(format!("/proc/{process}/{file}")).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.trim_end_matches("kB").trim().parse().ok()
}
