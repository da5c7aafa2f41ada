//! Compares what a program did with what was expected.

use super::header::{Key, strip_word};
use super::{Behaviour, Expectations, Run, lines};
use crate::diagnostic::quote;

#[derive(Clone, Debug)]
pub struct Mismatch {
    pub title: String,
    pub detail: Detail,
}

#[derive(Clone, Debug)]
pub enum Detail {
    None,
    Text(String),
    Difference { expected: String, actual: String },
}

/// The result that prints nothing.
pub(super) const UNIT: &str = "()";

impl Mismatch {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), detail: Detail::None }
    }

    fn text(title: impl Into<String>, text: &str) -> Self {
        Self { title: title.into(), detail: Detail::Text(text.into()) }
    }

    fn difference(title: &str, expected: String, actual: String) -> Self {
        Self { title: title.into(), detail: Detail::Difference { expected, actual } }
    }
}

impl Expectations<'_> {
    pub fn check(&self, behaviour: &Behaviour) -> Vec<Mismatch> {
        match behaviour {
            Behaviour::Rejected { line, report, .. } => self.check_rejection(*line, report).into_iter().collect(),
            Behaviour::Accepted { .. } if self.is_rejection() => vec![Mismatch::new("it was not rejected")],
            Behaviour::Accepted { type_line, run, .. } => {
                let wrong_types = self.values(Key::Type).filter(|wanted| !agrees(Key::Type, wanted, type_line));
                let difference =
                    |wanted| Mismatch::difference("its type differs", lines([wanted]), lines([&**type_line]));
                let of_run = match run {
                    Some(run) => [self.check_ending(run), self.check_output(&run.stdout)],
                    None => [self.is_about_a_run().then(|| Mismatch::new("it is a library, so it cannot run")), None],
                };
                wrong_types.map(difference).chain(of_run.into_iter().flatten()).collect()
            }
        }
    }

    fn check_rejection(&self, line: Option<u32>, report: &str) -> Option<Mismatch> {
        if !self.is_rejection() || self.has(Key::Type) || self.is_about_a_run() {
            return Some(Mismatch::text("it was rejected", report));
        }
        let actual = line.map_or("no line".into(), |line| format!("line {line}"));
        let wanted = self.values(Key::Rejected).find(|wanted| !agrees(Key::Rejected, wanted, &actual))?;
        Some(Mismatch::text(format!("it was rejected on {actual}, not on {}", quote(wanted)), report))
    }

    fn check_ending(&self, run: &Run) -> Option<Mismatch> {
        match (&run.failure, self.has(Key::Fails)) {
            (None, false) => None,
            (None, true) => Some(Mismatch::new("it did not fail")),
            (Some(failure), false) => Some(Mismatch::text("it failed", failure)),
            (Some(failure), true) => {
                let wanted = self.values(Key::Fails).find(|wanted| !agrees(Key::Fails, wanted, failure))?;
                Some(Mismatch::text(format!("it failed, but not with {}", quote(wanted)), failure))
            }
        }
    }

    fn check_output(&self, stdout: &str) -> Option<Mismatch> {
        let actual = if self.long_output.is_some() { stdout.replace("\r\n", "\n") } else { stdout.to_owned() };
        let last = actual.lines().last().unwrap_or_default();
        let results = self.values(Key::Evaluates).filter(|&wanted| !agrees(Key::Evaluates, wanted, UNIT));
        let result = lines(results.map(|wanted| if agrees(Key::Evaluates, wanted, last) { last } else { wanted }));
        let printed = lines(self.values(Key::Prints)) + &self.long_output.map(normalised).unwrap_or_default();
        // The long output may hold the result too.
        let repeats_result = self.long_output.is_some() && printed == actual && result == lines([last]);
        let expected = printed + &result;
        (expected != actual && !repeats_result).then(|| Mismatch::difference("its output differs", expected, actual))
    }
}

/// Whether what someone wrote after `key` describes `actual`.
pub(super) fn agrees(key: Key, written: &str, actual: &str) -> bool {
    let number = |text: &str| strip_word(text, "line").unwrap_or(text).trim().parse::<u32>().ok();
    match key {
        Key::Evaluates if is_tagged(actual) => squeezed(written).eq_ignore_ascii_case(&squeezed(actual)),
        Key::Evaluates | Key::Type => squeezed(written) == squeezed(actual),
        Key::Rejected => number(written).is_some() && number(written) == number(actual),
        Key::Fails => actual.contains(written),
        Key::Arguments | Key::Input | Key::Heap | Key::Prints => written == actual,
    }
}

/// Whether a line is a number, a boolean or a function, as a result is printed.
pub(super) fn is_tagged(line: &str) -> bool {
    line.starts_with("NUM ") || matches!(line, "BOOL true" | "BOOL false" | "FUN")
}

/// Drops the spaces that are outside strings and do not keep two words apart.
fn squeezed(text: &str) -> String {
    let (mut kept, mut in_string, mut escaped, mut after_space) = (String::new(), false, false, false);
    for character in text.chars() {
        if in_string || !character.is_whitespace() {
            if after_space && character.is_alphanumeric() && kept.ends_with(char::is_alphanumeric) {
                kept.push(' ');
            }
            kept.push(character);
        }
        after_space = !in_string && character.is_whitespace();
        in_string ^= character == '"' && !escaped;
        escaped = character == '\\' && !escaped;
    }
    kept
}

/// A file's lines, however it was saved.
fn normalised(file: &str) -> String {
    lines(file.trim_start_matches('\u{feff}').lines())
}
