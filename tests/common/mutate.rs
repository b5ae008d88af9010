//! Seeded damage to text, for the tests that look for panics and hangs.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// How many cases a test tries: `usual`, times the `MUTATIONS` variable for a longer search.
pub fn cases(usual: u64) -> std::ops::Range<u64> {
    0..usual * std::env::var("MUTATIONS").map_or(1, |times| times.parse().unwrap())
}

const NUMBERS: [&str; 18] = [
    "0",
    "1",
    "2",
    "-1",
    "7",
    "24",
    "100",
    "201",
    "1000",
    "0.01",
    "0.999999",
    "86400",
    "1000000000",
    "4294967295",
    "92233720368547758",
    "-92233720368547758",
    "9223372036854775807",
    "-9223372036854775808",
];
const SCRAPS: [&str; 14] = [
    "null",
    "true",
    "[]",
    "{}",
    "\"\"",
    "1e999",
    "nan",
    "\\u001b[2J",
    "\u{1b}[2J",
    "机器人🤖",
    "\n",
    "\"",
    "[[[[",
    "\0",
];

pub struct Mutator(ChaCha8Rng);

impl Mutator {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count.max(1) as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len())]
    }

    /// Mostly swaps a number for an extreme one: that still parses, and so reaches the game itself.
    pub fn mutate(&mut self, text: &[u8]) -> Vec<u8> {
        let mut bytes = text.to_vec();
        for _ in 0..=self.below(3) / 2 {
            let at = self.below(bytes.len());
            let end = (at + self.below(30)).min(bytes.len());
            let (span, new) = match self.below(12) {
                0 => (at..end, Vec::new()),
                1 => (at..at, bytes[at..end].to_vec()),
                2 => (at..(at + 1).min(end), vec![self.below(256) as u8]),
                3 => (at..at, self.pick(&SCRAPS).as_bytes().to_vec()),
                4 => (self.number_in(&bytes), self.pick(&SCRAPS).as_bytes().to_vec()),
                _ => (self.number_in(&bytes), self.pick(&NUMBERS).as_bytes().to_vec()),
            };
            bytes.splice(span, new);
        }
        bytes
    }

    fn number_in(&mut self, bytes: &[u8]) -> std::ops::Range<usize> {
        let is_part = |at: usize| bytes[at].is_ascii_digit() || bytes[at] == b'.';
        let is_start = |&at: &usize| bytes[at].is_ascii_digit() && (at == 0 || !is_part(at - 1));
        let starts: Vec<_> = (0..bytes.len()).filter(is_start).collect();
        let Some(&start) = starts.get(self.below(starts.len())) else { return 0..0 };
        start..(start..bytes.len()).find(|&at| !is_part(at)).unwrap_or(bytes.len())
    }
}
