//! The place where parsing stopped: the tokens round it, and what would have fitted.

use itertools::Itertools;

use super::{Rule, Token};

/// The tokens that a message may ask for. Those marked `true` end an expression and cannot be left out.
const SPELLINGS: [(Rule, &str, bool); 12] = [
    (Rule::EQUALS, "`=`", false),
    (Rule::ARROW, "`->`", false),
    (Rule::COMMA, "`,`", true),
    (Rule::CLOSE, "`)`", true),
    (Rule::CLOSE_LIST, "`]`", true),
    (Rule::IN, "`in`", true),
    (Rule::THEN, "`then`", true),
    (Rule::WITH, "`with`", true),
    (Rule::DOTS, "`..`", true),
    (Rule::DO, "`do`", true),
    (Rule::DONE, "`done`", true),
    (Rule::EOI, "the end of the file", true),
];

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
        (closes || self.before.iter().any(|token| token.text == "and")) && self.expects("the end of the file")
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

    pub fn follows_expression(&self) -> bool {
        self.before.last().is_some_and(|last| last.can_end_expression())
            && !self.expects("`=`")
            && !self.expects("`->`")
    }
}

/// What the parser tried, in the user's terms.
fn expected(attempts: &[Rule]) -> Vec<&'static str> {
    let tried = |rule| attempts.contains(&rule);
    let after_expression = tried(Rule::operator);
    let kind = [
        (Rule::expression, "an expression"),
        (Rule::list, "an expression"),
        (Rule::pattern, "a pattern"),
        (Rule::negate, "a pattern"),
        (Rule::type_expression, "a type"),
        (Rule::data_declaration, "`let` or `data`"),
    ];
    if let Some((_, kind)) = kind.into_iter().find(|&(rule, _)| tried(rule) && !after_expression) {
        return vec![kind];
    }
    let wanted = |&(rule, _, ends_expression): &(Rule, _, bool)| tried(rule) && (ends_expression || !after_expression);
    let symbols = SPELLINGS.into_iter().filter(wanted).map(|(_, spelling, _)| spelling).collect_vec();
    let word = [(Rule::name, "a name"), (Rule::string, "a string"), (Rule::number, "a number")];
    if symbols.is_empty() {
        word.into_iter().find(|&(rule, _)| tried(rule)).map(|it| it.1).into_iter().collect()
    } else {
        symbols
    }
}
