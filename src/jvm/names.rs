//! Names that the JVM and every file system accept.

use rustc_hash::{FxHashMap, FxHashSet};

/// In characters. A class's file name must stay well under 255 bytes.
const LONGEST: usize = 48;

/// Gives out names that differ from each other by more than case.
#[derive(Default)]
pub struct Namer {
    taken: FxHashSet<String>,
    last_suffixes: FxHashMap<String, u32>,
}

impl Namer {
    pub fn reserving<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        Self { taken: names.into_iter().map(str::to_lowercase).collect(), ..Self::default() }
    }

    /// A name for a method or field.
    pub fn member(&mut self, wanted: &str) -> String {
        self.fresh(wanted, char::is_alphanumeric)
    }

    /// A name for a class within `outer`. File systems disagree on which Unicode names are equal, so it is ASCII.
    pub fn class(&mut self, outer: &str, wanted: &str) -> String {
        format!("{outer}${}", self.fresh(wanted, |letter| letter.is_ascii_alphanumeric()))
    }

    fn fresh(&mut self, wanted: &str, allowed: impl Fn(char) -> bool) -> String {
        let spell = |letter| if allowed(letter) || letter == '$' { letter } else { '_' };
        let stem: String =
            if wanted.is_empty() { "_".into() } else { wanted.chars().take(LONGEST).map(spell).collect() };
        let suffix = self.last_suffixes.entry(stem.to_lowercase()).or_insert(1);
        let mut name = stem.clone();
        while !self.taken.insert(name.to_lowercase()) {
            *suffix += 1;
            name = format!("{stem}${suffix}");
        }
        name
    }
}
