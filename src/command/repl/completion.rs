//! What Tab offers: commands, paths after `:load`, and otherwise names and keywords.

use pcfc::syntax::KEYWORDS;
use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper, Result};

use super::COMMANDS;

pub struct Completion {
    words: Vec<String>,
}

impl Completion {
    pub fn new(mut words: Vec<String>) -> Self {
        words.extend(KEYWORDS.map(String::from));
        words.sort();
        Self { words }
    }
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> Result<(usize, Vec<Pair>)> {
        let before = &line[..cursor];
        let start = before.trim_end_matches(|last: char| last.is_alphanumeric() || matches!(last, '_' | '\'')).len();
        match &before[..start] {
            ":" => Ok((0, starting_with(before, COMMANDS))),
            command if command.starts_with(":l") => FilenameCompleter::new().complete_path(line, cursor),
            // At the start of a line, Tab indents.
            _ if before.trim().is_empty() => Ok((cursor, starting_with("", ["  "]))),
            _ => Ok((start, starting_with(&before[start..], self.words.iter().map(String::as_str)))),
        }
    }
}

fn starting_with<'a>(start: &str, words: impl IntoIterator<Item = &'a str>) -> Vec<Pair> {
    let matching = words.into_iter().filter(|word| word.starts_with(start));
    matching.map(|word| Pair { display: word.into(), replacement: word.into() }).collect()
}

impl Helper for Completion {}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Hinter for Completion {
    type Hint = String;
}
