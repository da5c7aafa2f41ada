//! Picks the parts of `support.pcf` that a printed program needs.

use rustc_hash::FxHashSet;

/// Each paragraph declares one thing, and uses only those above it.
const SUPPORT: &str = include_str!("support.pcf");

pub(super) fn definitions(words: &[&str]) -> String {
    let mut wanted: FxHashSet<&str> = words.iter().copied().collect();
    let mut needed = Vec::new();
    for paragraph in SUPPORT.rsplit("\n\n") {
        let code = paragraph.lines().filter(|line| !line.starts_with('#'));
        let words: Vec<_> = code.flat_map(|line| line.split(|it: char| !it.is_alphanumeric())).collect();
        let declared = match words[..] {
            ["data", ..] => &words[1..],
            ["let", "rec", ..] => &words[2..3],
            _ => &words[1..2],
        };
        if declared.iter().any(|word| !matches!(*word, "" | "a" | "in") && wanted.contains(word)) {
            wanted.extend(words);
            needed.push(format!("{}\n\n", paragraph.trim_end()));
        }
    }
    needed.into_iter().rev().collect()
}
