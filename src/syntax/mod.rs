//! From text to a syntax tree.

mod build;
mod errors;
mod indentation;
mod operator;
mod slips;
mod token;
pub mod tree;

use pest::Parser;
use pest::error::{Error, ErrorVariant, InputLocation};
use pest::iterators::Pairs;

pub use indentation::{misleading_indentation, missing_in};
pub use operator::{Grouping, Operator, Precedence};
pub use token::{KEYWORDS, Token, TokenKind, is_capitalised, opening_comments, tokens};

use self::grammar::{Grammar, Rule};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, SourceId, Span};

/// How deep expressions, patterns and types may be inside one another.
pub const MAX_NESTING: usize = 10_000;

/// Enough for the parser to reach [`MAX_NESTING`]. Only the part that it uses is ever backed by memory.
const LARGE_STACK: usize = if cfg!(debug_assertions) { 256 << 20 } else { 96 << 20 };

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "syntax/grammar.pest"]
    pub struct Grammar;
}

pub fn parse(id: SourceId, source: &Source) -> Result<tree::File, Vec<Diagnostic>> {
    let error = match recognize(&source.text) {
        Ok(pairs) => return build::file(id, source, pairs),
        Err(error) => error,
    };
    let at = position(&error);
    Err(vec![match error.variant {
        ErrorVariant::ParsingError { positives, .. } => errors::unexpected(id, source, at, &positives),
        ErrorVariant::CustomError { .. } => errors::too_deep(Span::new(id, at..at)),
    }])
}

/// Whether more lines could turn this text into a program, which it is not yet.
pub fn is_unfinished(text: &str) -> bool {
    recognize(text).is_err_and(|error| position(&error) == text.len() || text[position(&error)..].starts_with("/*"))
}

fn recognize(text: &str) -> Result<Pairs<'_, Rule>, Box<Error<Rule>>> {
    // pest watches the stack, and gives up with a custom error before it would overflow.
    stacker::grow(LARGE_STACK, || Grammar::parse(Rule::file, text).map_err(Box::new))
}

fn position(error: &Error<Rule>) -> usize {
    let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
    at
}
