//! Saying why a file does not parse.

use itertools::Itertools;

use super::fault::Fault;
use super::slips;
use super::{MAX_NESTING, Stop, Token, TokenKind, missing_in, opening_comments, recognize, tokens};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::{Source, SourceId, Span};

/// How many syntax errors are looked for in one file.
const MOST_ERRORS: usize = 10;

/// Explains the first error, then parses on from the next declaration at the margin to find others.
pub(super) fn explain(id: SourceId, source: &Source, first: Stop) -> Vec<Diagnostic> {
    let Some(attempts) = first.attempts else { return vec![too_deep(Span::new(id, first.at..first.at))] };
    let code = tokens(&source.text).filter(|token| token.kind != TokenKind::Comment).collect_vec();
    let faults = std::iter::successors(Some(Fault::new(&code, first.at, &attempts)), |fault| next_fault(source, fault));
    let independent = faults.take(MOST_ERRORS).enumerate().filter(|(index, fault)| *index == 0 || !fault.is_surplus());
    independent.map(|(_, fault)| unexpected(id, source, &fault)).collect()
}

fn next_fault<'a>(source: &Source, last: &Fault<'a>) -> Option<Fault<'a>> {
    let starts_top = |token: &Token| {
        matches!(token.text, "let" | "data" | "export" | "import") && source.before(token.start as u32).is_empty()
    };
    let rest = &last.after[1 + last.after.get(1..)?.iter().position(starts_top)?..];
    let stop = recognize(&source.text[rest[0].start..]).err()?;
    Some(Fault::new(rest, rest[0].start + stop.at, &stop.attempts?))
}

fn unexpected(id: SourceId, source: &Source, fault: &Fault) -> Diagnostic {
    let start = fault.before.first().map_or(0, |first| first.start);
    let end = fault.before.last().map_or(0, |last| last.range().end);
    let span = Span::new(id, fault.after.first().map_or(end..end, |found| found.range()));
    if let Some(error) = fault.after.first().and_then(|&found| bad_token(found, span)) {
        return error.hints(slips::hint(fault));
    }
    let swallowed = fault.expects("`in`").then(|| missing_in(id, source, start..span.end as usize)).flatten();
    swallowed.unwrap_or_else(|| describe(fault, span).hints(slips::hint(fault)))
}

pub(super) fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error("the program is nested too deeply", span)
        .label(format!("more than {MAX_NESTING} levels"))
        .hint("name the inner parts with `let`")
}

pub(super) fn no_program(id: SourceId, source: &Source) -> Diagnostic {
    let Some(comment) = opening_comments(&source.text).pop() else {
        return Diagnostic::error("the file is empty", Span::new(id, 0..0)).label("expected a program");
    };
    Diagnostic::error("the file is all comment", Span::new(id, comment))
        .label("expected a program after this")
        .hint("`#` and `//` hide the rest of their line; were line breaks lost when the text was copied?")
}

fn describe(fault: &Fault, span: Span) -> Diagnostic {
    let found = fault.after.first().map_or("the end of the file".to_owned(), |found| quote(found.text));
    if matches!(fault.expected[..], [] | ["the end of the file"]) || slips::is_foreign_operator(fault) {
        return Diagnostic::error(format!("unexpected {found}"), span);
    }
    let expected = format!("expected {}", fault.expected.join(" or "));
    let error = Diagnostic::error(format!("{expected}, found {found}"), span).label(expected);
    match unclosed(fault.before) {
        Some((opener, closer)) if fault.expects(&format!("`{closer}`")) => error
            .context(Span::new(span.source, opener.range()), format!("this `{}` needs its `{closer}`", opener.text)),
        _ => error,
    }
}

/// The innermost token that still waits for its partner, and that partner.
fn unclosed<'a>(tokens: &[Token<'a>]) -> Option<(Token<'a>, &'static str)> {
    let mut open: Vec<(Token, &str)> = Vec::new();
    for &token in tokens {
        open.pop_if(|(_, closer)| *closer == token.text);
        open.extend(partner(token.text).map(|closer| (token, closer)));
    }
    open.pop()
}

fn partner(opener: &str) -> Option<&'static str> {
    Some(match opener {
        "(" => ")",
        "[" => "]",
        "let" | "var" | "data" | "import" | "for" => "in",
        "if" | "ifz" => "then",
        "match" => "with",
        "while" => "do",
        "do" => "done",
        _ => return None,
    })
}

fn bad_token(token: Token, span: Span) -> Option<Diagnostic> {
    let opening = |length: u32| Span { end: span.start + length, ..span };
    Some(match token.kind {
        TokenKind::BadNumber => Diagnostic::error(format!("{} is not a number", quote(token.text)), span)
            .hint("a number is decimal digits, with `_` allowed between them"),
        TokenKind::UnclosedComment => Diagnostic::error("this comment never ends", opening(2)).label("needs a `*/`"),
        TokenKind::UnclosedString => Diagnostic::error("this string never ends", span)
            .label("needs a closing `\"`")
            .hint("a string stays on one line; write a line break as `\\n`"),
        TokenKind::Stray => Diagnostic::error(format!("unexpected character {}", character(token.text)), span),
        _ => return None,
    })
}

/// Gives the code point of anything that may be invisible, or may look like something else.
fn character(text: &str) -> String {
    let character = text.chars().next().expect("a token is not empty");
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        '!'..='~' => quote(text),
        _ if character.escape_debug().len() > 1 => code,
        _ => format!("`{character}` ({code})"),
    }
}
