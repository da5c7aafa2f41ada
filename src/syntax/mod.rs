//! From text to a syntax tree.

mod build;
mod errors;
mod fault;
mod indentation;
mod lookalikes;
mod operator;
mod slips;
mod token;
pub mod tree;

use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pairs;

pub use indentation::{misleading_indentation, missing_in};
pub use lookalikes::{lookalike, semicolon_for_in};
pub use operator::{Grouping, Operator, Precedence};
pub use token::{KEYWORDS, Token, TokenKind, is_capitalised, opening_comments, tokens};

use self::grammar::{Grammar, Rule};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, SourceId};

/// How deep expressions, patterns and types may be inside one another.
pub const MAX_NESTING: usize = 10_000;

/// Enough for the parser to go one level deeper by any route. Only the part that it uses is backed by memory.
const STACK_PER_LEVEL: usize = if cfg!(debug_assertions) { 24 << 10 } else { 10 << 10 };

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "syntax/grammar.pest"]
    pub struct Grammar;
}

pub fn parse(id: SourceId, source: &Source) -> Result<tree::File, Vec<Diagnostic>> {
    match recognize(&source.text) {
        Ok(pairs) => build::file(id, source, pairs),
        Err(stop) => Err(errors::explain(id, source, stop)),
    }
}

/// Whether more lines could turn this text into a program, which it is not yet.
pub fn is_unfinished(text: &str) -> bool {
    recognize(text).is_err_and(|Stop { at, .. }| at == text.len() || text[at..].starts_with("/*"))
}

/// Whether this text ends with a local declaration that is whole but for its `in`.
pub fn awaits_in(text: &str) -> bool {
    let lacks_in = |attempts: Vec<Rule>| fault::expected(&attempts).contains(&"`in`");
    recognize(text).is_err_and(|stop| stop.at == text.len() && stop.attempts.is_some_and(lacks_in))
}

/// Where parsing stopped.
struct Stop {
    at: usize,
    /// The rules that were tried there, unless the parser ran out of stack.
    attempts: Option<Vec<Rule>>,
}

fn recognize(text: &str) -> Result<Pairs<'_, Rule>, Stop> {
    run_grammar(text).or_else(|stop| match stop.attempts {
        Some(_) => Err(stop),
        None => stacker::grow(MAX_NESTING * STACK_PER_LEVEL, || run_grammar(text)),
    })
}

fn run_grammar(text: &str) -> Result<Pairs<'_, Rule>, Stop> {
    Grammar::parse(Rule::file, text).map_err(|error| {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        match error.variant {
            ErrorVariant::ParsingError { positives, .. } => Stop { at, attempts: Some(positives) },
            // pest watches the stack, and gives up before it would overflow.
            ErrorVariant::CustomError { .. } => Stop { at, attempts: None },
        }
    })
}
