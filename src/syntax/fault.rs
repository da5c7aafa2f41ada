//! The place where parsing stopped: the tokens round it, and what would have fitted.

use itertools::Itertools;

use super::{Rule, Token};

/// What a rule begins, in the user's terms. The first that was tried says it all.
const KINDS: [(Rule, &str); 6] = [
    (Rule::expression, "an expression"),
    (Rule::list, "an expression"),
    (Rule::pattern, "a pattern"),
    (Rule::negate, "a pattern"),
    (Rule::type_expression, "a type"),
    (Rule::data_declaration, "`let` or `data`"),
];

const CLOSERS: [(Rule, &str); 11] = [
    (Rule::EQUALS, "`=`"),
    (Rule::COMMA, "`,`"),
    (Rule::CLOSE, "`)`"),
    (Rule::CLOSE_LIST, "`]`"),
    (Rule::IN, "`in`"),
    (Rule::THEN, "`then`"),
    (Rule::WITH, "`with`"),
    (Rule::DOTS, "`..`"),
    (Rule::DO, "`do`"),
    (Rule::DONE, "`done`"),
    (Rule::EOI, "the end of the file"),
];

/// Asked for only if no closer would do.
const OTHERS: [(Rule, &str); 4] =
    [(Rule::ARROW, "`->`"), (Rule::name, "a name"), (Rule::string, "a string"), (Rule::number, "a number")];

pub(super) struct Fault<'a> {
    pub before: &'a [Token<'a>],
    /// Begins with the token that does not fit.
    pub after: &'a [Token<'a>],
    pub expected: Vec<&'static str>,
}

impl<'a> Fault<'a> {
    pub fn new(code: &'a [Token<'a>], at: usize, attempts: &[Rule]) -> Self {
        let (before, after) = code.split_at(code.partition_point(|token| token.range().end <= at));
        Self { before, after, expected: expected(attempts) }
    }

    /// Whether the token may close or continue something that began before parsing did.
    pub fn is_surplus(&self) -> bool {
        let closes = matches!(self.text(0), ")" | "]" | "," | "|" | "in" | "done" | "then" | "else" | "with" | "do");
        closes && self.expects("the end of the file") || self.expected.is_empty()
    }

    pub fn expects(&self, what: &str) -> bool {
        self.expected.contains(&what)
    }

    /// The text of a token, counted from the one that does not fit.
    pub fn text(&self, distance: isize) -> &str {
        let token = match usize::try_from(distance) {
            Ok(ahead) => self.after.get(ahead),
            Err(_) => self.before.len().checked_add_signed(distance).map(|index| &self.before[index]),
        };
        token.map_or("", |token| token.text)
    }

    /// Whether one of `words` is applied to what stands just before the token.
    pub fn follows_call_of(&self, words: &[&str]) -> bool {
        let call =
            self.before.iter().rev().take_while(|token| token.is_atom() || matches!(token.text, "(" | "," | ")"));
        call.skip(1).any(|token| words.contains(&token.text))
    }

    /// The tokens after the last of `words`, latest first.
    pub fn since(&self, words: &[&str]) -> impl Iterator<Item = &str> {
        self.before.iter().rev().map(|token| token.text).take_while(move |text| !words.contains(text))
    }

    pub fn follows_expression(&self) -> bool {
        self.before.last().is_some_and(|last| last.can_end_expression())
            && !self.expects("`=`")
            && !self.expects("`->`")
    }
}

/// What would end the form that is being read, rather than the many things that could make it longer.
pub(super) fn expected(attempts: &[Rule]) -> Vec<&'static str> {
    let tried = |table: &'static [(Rule, &'static str)]| {
        table.iter().filter(|(rule, _)| attempts.contains(rule)).map(|&(_, spelling)| spelling)
    };
    let closers = tried(&CLOSERS).collect_vec();
    match tried(&KINDS).next() {
        _ if attempts.contains(&Rule::operator) => closers,
        Some(kind) => vec![kind],
        None if closers.is_empty() => tried(&OTHERS).take(1).collect(),
        None => closers,
    }
}
