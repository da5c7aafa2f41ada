//! What the opening comments of a golden test expect: reading that, checking it and rewriting it.

mod behaviour;
mod bless;
mod check;
mod header;

pub use behaviour::{Behaviour, Run};
pub use bless::Blessed;
pub use check::{Detail, Mismatch};

use crate::diagnostic::{Diagnostic, quote};
use crate::source::{Source, SourceId};
use header::{Entry, Key};

pub struct Expectations<'a> {
    source: &'a Source,
    entries: Vec<Entry>,
    /// The text of `NAME.out`.
    long_output: Option<&'a str>,
}

/// How a test is run.
#[derive(Clone, Debug)]
pub struct Setup {
    pub arguments: Vec<String>,
    pub input: String,
    /// As `-Xmx` takes it.
    pub heap: Option<String>,
}

impl<'a> Expectations<'a> {
    pub fn new(source: &'a Source, long_output: Option<&'a str>) -> Self {
        Self { source, entries: header::entries(&source.text), long_output }
    }

    /// Warns of comments that look like misspelt or misplaced expectations.
    pub fn near_misses(&self, source: SourceId) -> Vec<Diagnostic> {
        [header::near_misses(&self.source.text, source), header::latecomers(&self.source.text, source)].concat()
    }

    /// Whether nothing is expected. To say how a program is run is not to expect anything.
    pub fn is_empty(&self) -> bool {
        !self.has(Key::Type) && !self.is_rejection() && !self.is_about_a_run()
    }

    pub fn is_only_a_type(&self) -> bool {
        self.has(Key::Type) && !self.is_rejection() && !self.is_about_a_run()
    }

    pub fn is_rejection(&self) -> bool {
        self.has(Key::Rejected)
    }

    pub fn setup(&self) -> Result<Setup, String> {
        let words = |line| shlex::split(line).ok_or_else(|| format!("the arguments {} end in mid-quote", quote(line)));
        let arguments = self.values(Key::Arguments).map(words).collect::<Result<Vec<_>, _>>()?.concat();
        let heap = self.values(Key::Heap).last().map(heap_size).transpose()?;
        Ok(Setup { arguments, input: lines(self.values(Key::Input)), heap })
    }

    fn is_about_a_run(&self) -> bool {
        self.long_output.is_some() || [Key::Prints, Key::Evaluates, Key::Fails].into_iter().any(|key| self.has(key))
    }

    fn has(&self, key: Key) -> bool {
        self.of(key).next().is_some()
    }

    fn of(&self, key: Key) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.key == key)
    }

    fn values(&self, key: Key) -> impl Iterator<Item = &str> {
        self.of(key).map(|entry| self.value(entry))
    }

    fn value(&self, entry: &Entry) -> &'a str {
        &self.source.text[entry.value.clone()]
    }
}

fn heap_size(text: &str) -> Result<String, String> {
    let size = text.to_lowercase().replace(' ', "");
    let size = size.strip_suffix('b').unwrap_or(&size);
    let digits = size.strip_suffix(['k', 'm', 'g']).unwrap_or(size);
    let is_size = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_size.then(|| size.to_owned()).ok_or_else(|| format!("the heap limit {} is not a size such as 64m", quote(text)))
}

/// Ends each line.
fn lines<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}
