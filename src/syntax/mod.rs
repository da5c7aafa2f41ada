//! From text to a syntax tree.

mod operator;

pub use operator::{Grouping, Operator, Precedence};

pub const KEYWORDS: [&str; 22] = [
    "fun", "rec", "fix", "fixfun", "let", "in", "if", "ifz", "then", "else", "data", "match", "with", "var", "while",
    "for", "do", "done", "delay", "lazy", "export", "import",
];

/// Whether more lines could turn this text into a program, which it is not yet.
pub fn is_unfinished(_text: &str) -> bool {
    todo!()
}

/// The bytes of each comment before the first token, markers included.
pub fn opening_comments(_text: &str) -> Vec<std::ops::Range<usize>> {
    todo!()
}
