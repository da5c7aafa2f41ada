//! Saying why a file does not parse.

use itertools::Itertools;

use super::slips::{self, Fault};
use super::{MAX_NESTING, Rule, Token, TokenKind, missing_in, opening_comments, tokens};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::{Source, SourceId, Span};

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

pub(super) fn unexpected(id: SourceId, source: &Source, at: usize, attempts: &[Rule]) -> Diagnostic {
    let code = tokens(&source.text).filter(|token| token.kind != TokenKind::Comment).collect_vec();
    let (before, after) = code.split_at(code.partition_point(|token| token.range().end <= at));
    let end = before.last().map_or(0, |last| last.range().end);
    let span = Span::new(id, after.first().map_or(end..end, |found| found.range()));
    let fault = Fault { before, after, expected: expected(attempts) };
    if let Some(error) = after.first().and_then(|&found| bad_token(found, span)) {
        return error.hints(slips::hint(&fault));
    }
    if attempts.contains(&Rule::IN)
        && let Some(error) = missing_in(id, source, 0..span.end as usize)
    {
        return error;
    }
    describe(&fault, span).hints(slips::hint(&fault))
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
    let error = match &fault.expected[..] {
        [] => Diagnostic::error(format!("unexpected {found}"), span),
        expected => {
            let expected = format!("expected {}", expected.join(" or "));
            Diagnostic::error(format!("{expected}, found {found}"), span).label(expected)
        }
    };
    match unclosed(fault.before) {
        Some((opener, closer)) if fault.expects(&format!("`{closer}`")) => error
            .context(Span::new(span.source, opener.range()), format!("this `{}` needs its `{closer}`", opener.text)),
        _ => error,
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
        (Rule::variant, "a constructor"),
        (Rule::data_definition, "the name of a type"),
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
