//! Text as a flat list of tokens, whether or not it parses.

use std::ops::Range;

use pest::Parser;

use super::{Grammar, Rule};

pub const KEYWORDS: [&str; 22] = [
    "fun", "rec", "fix", "fixfun", "let", "in", "if", "ifz", "then", "else", "data", "match", "with", "var", "while",
    "for", "do", "done", "delay", "lazy", "export", "import",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Comment,
    Name,
    Keyword,
    Number,
    String,
    Symbol,
    BadNumber,
    UnclosedComment,
    UnclosedString,
    Stray,
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    scan(Rule::tokens, text)
}

/// The bytes of each comment before the first token, markers included.
pub fn opening_comments(text: &str) -> Vec<Range<usize>> {
    scan(Rule::opening_comments, text).map(Token::range).collect()
}

/// Whether a name is spelt like a constructor or a type.
pub fn is_capitalised(name: &str) -> bool {
    name.starts_with(|first| pest::unicode::UPPERCASE_LETTER(first) || pest::unicode::TITLECASE_LETTER(first))
}

impl Token<'_> {
    pub fn range(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(super) fn can_end_expression(self) -> bool {
        self.is_atom() || matches!(self.text, ")" | "]" | "done")
    }

    pub(super) fn is_atom(self) -> bool {
        matches!(self.kind, TokenKind::Name | TokenKind::Number | TokenKind::String)
    }
}

fn scan(rule: Rule, text: &str) -> impl Iterator<Item = Token<'_>> {
    let pairs = crate::stack::deep(|| Grammar::parse(rule, text)).expect("any text is a list of tokens");
    pairs.map(|pair| Token { kind: kind(pair.as_rule()), text: pair.as_str(), start: pair.as_span().start() })
}

fn kind(rule: Rule) -> TokenKind {
    match rule {
        Rule::comment => TokenKind::Comment,
        Rule::name => TokenKind::Name,
        Rule::reserved => TokenKind::Keyword,
        Rule::number => TokenKind::Number,
        Rule::string => TokenKind::String,
        Rule::symbol => TokenKind::Symbol,
        Rule::bad_number => TokenKind::BadNumber,
        Rule::unclosed_comment => TokenKind::UnclosedComment,
        Rule::unclosed_string => TokenKind::UnclosedString,
        _ => TokenKind::Stray,
    }
}
