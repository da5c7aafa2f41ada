//! Finds the expectations in opening comments, whatever their case, spacing and comment style.

use std::ops::Range;

use crate::diagnostic::Diagnostic;
use crate::source::{SourceId, Span};
use crate::syntax::{TokenKind, opening_comments, tokens};

/// In the order that they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Arguments,
    Input,
    Heap,
    Type,
    Prints,
    Evaluates,
    Fails,
    Rejected,
}

/// One expectation, as ranges of bytes.
pub(super) struct Entry {
    pub key: Key,
    pub comment: Range<usize>,
    /// From the key to the end of the line's text.
    pub whole: Range<usize>,
    pub value: Range<usize>,
}

impl Key {
    pub const ALL: [Self; 8] = [
        Self::Arguments,
        Self::Input,
        Self::Heap,
        Self::Type,
        Self::Prints,
        Self::Evaluates,
        Self::Fails,
        Self::Rejected,
    ];

    pub fn spelling(self) -> &'static str {
        match self {
            Self::Arguments => "Arguments:",
            Self::Input => "Input:",
            Self::Heap => "Heap:",
            Self::Type => "Type:",
            Self::Prints => "Prints:",
            Self::Evaluates => "Evaluates to",
            Self::Fails => "Fails:",
            Self::Rejected => "Rejected:",
        }
    }

    /// What follows this key at the start of a line.
    fn strip(self, line: &str) -> Option<&str> {
        let mut words = self.spelling().trim_end_matches(':').split(' ');
        let rest = words.try_fold(line, |rest, word| strip_word(rest.trim_start(), word))?;
        let after_colon = rest.trim_start().strip_prefix(':');
        after_colon.or((self == Self::Evaluates).then_some(rest))
    }
}

pub(super) fn entries(text: &str) -> Vec<Entry> {
    let entry = |(comment, whole): (Range<usize>, Range<usize>)| {
        let (key, rest) = Key::ALL.into_iter().find_map(|key| Some((key, key.strip(&text[whole.clone()])?)))?;
        let value = match key {
            Key::Input | Key::Prints => rest.strip_prefix(' ').unwrap_or(rest),
            Key::Evaluates | Key::Rejected => rest.trim().strip_suffix('.').map_or(rest.trim(), str::trim_end),
            _ => rest.trim(),
        };
        Some(Entry { key, comment, whole, value: range_in(text, value) })
    };
    comment_lines(text, opening_comments(text)).filter_map(entry).collect()
}

pub(super) fn near_misses(text: &str, source: SourceId) -> Vec<Diagnostic> {
    let warning = |range: Range<usize>| {
        let line = &text[range.clone()];
        let key = meant(line).filter(|_| Key::ALL.iter().all(|key| key.strip(line).is_none()))?;
        let warning =
            Diagnostic::warning("this comment is not an expectation, so it is ignored", Span::new(source, range));
        Some(warning.hint(format!("did you mean `{}`?", key.spelling())))
    };
    comment_lines(text, opening_comments(text)).filter_map(|(_, line)| warning(line)).collect()
}

/// Among the code, where much is prose, only a result that is spelt exactly counts.
pub(super) fn latecomers(text: &str, source: SourceId) -> Vec<Diagnostic> {
    let (comments, code): (Vec<_>, Vec<_>) = tokens(text).partition(|token| token.kind == TokenKind::Comment);
    let Some((first, last)) = code.first().zip(code.last()) else { return Vec::new() };
    let is_meant = |range: &Range<usize>| {
        let line = &text[range.clone()];
        let is_exact = |key: Key| key >= Key::Prints && line.starts_with(key.spelling());
        Key::ALL.into_iter().any(|key| key.strip(line).is_some() && (range.start > last.start || is_exact(key)))
    };
    let warning = |range| {
        Diagnostic::warning("this expectation comes after code, so it is ignored", Span::new(source, range))
            .hint("move it to the comments that open the file")
    };
    let late = comments.iter().filter(|comment| comment.start > first.start).map(|comment| comment.range());
    comment_lines(text, late.collect()).map(|(_, line)| line).filter(is_meant).map(warning).collect()
}

/// The key that a line starts with something like. Prose that starts with a key's word is left alone.
fn meant(line: &str) -> Option<Key> {
    const OTHER_NAMES: [(&str, Key); 7] = [
        ("args", Key::Arguments),
        ("stdin", Key::Input),
        ("output", Key::Prints),
        ("stdout", Key::Prints),
        ("result", Key::Evaluates),
        ("evaluates", Key::Evaluates),
        ("error", Key::Fails),
    ];
    let line = line.to_lowercase();
    let words: Vec<_> = line.split_whitespace().collect();
    let label = line.split_once(':').map(|(label, _)| label.trim());
    let is_terse = words.len() <= 4 && !line.ends_with('.');
    let resembles = |key: &Key| {
        let name = key.spelling().trim_end_matches(':').to_lowercase();
        let is_close = |text: &str| strsim::osa_distance(text, &name) <= 1 + name.len() / 8;
        let lacks_colon = is_terse && words.first() == Some(&&*name);
        label.is_some_and(is_close)
            || lacks_colon
            || *key == Key::Evaluates && is_close(&words[..words.len().min(2)].join(" "))
    };
    let renamed = OTHER_NAMES.into_iter().find(|&(name, _)| label == Some(name)).map(|(_, key)| key);
    Key::ALL.into_iter().find(resembles).or(renamed)
}

/// Each line of each comment, without its markers, along with that comment.
fn comment_lines(text: &str, comments: Vec<Range<usize>>) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    comments.into_iter().flat_map(move |comment| {
        let body = &text[comment.clone()];
        let inside = body.strip_prefix("/*").map_or(body, |rest| rest.strip_suffix("*/").unwrap_or(rest).trim_end());
        let lines = inside.split(['\n', '\r']).map(|line| line.trim_start().trim_start_matches(['#', '/', '*', '!']));
        lines.map(move |line| (comment.clone(), range_in(text, line.trim_start())))
    })
}

/// What follows a whole word, in either case.
pub(super) fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// Where a slice of `text` lies in it.
fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
