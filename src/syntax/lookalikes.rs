//! Habits of other languages that the grammar reads as something else, so that their errors point elsewhere.
//!
//! Each has an honest reading too, and is blamed only where there is an error already.

use itertools::Itertools;

use super::slips::{COMMENTS, SEMICOLON_FOR_IN};
use super::tree::{Declaration, Expression, File, Statement, Top};
use super::{Token, TokenKind, tokens};
use crate::diagnostic::Diagnostic;
use crate::source::{Source, Span};

/// Two operators that look like one symbol, what to say of them, and a hint.
const SYMBOLS: [(&str, &str, &str); 2] = [
    ("-- ", "`--` does not start a comment", COMMENTS),
    ("<- ", "`<-` is not an operator", "write `:=` to assign a `var`"),
];

/// A better error for the one at `place`, if its line holds a habit that explains it.
pub fn lookalike(source: &Source, place: Span) -> Option<Diagnostic> {
    let range = source.line_range(source.line(place.start));
    let line = &source.text[range.clone()];
    // A line may be long and have many errors, so most are ruled out before they are split.
    ["-- ", "<- ", "when", " if "].into_iter().find(|text| line.contains(text))?;
    let code = tokens(line).collect_vec();
    let span = |start, length| Span::new(place.source, range.start + start..range.start + start + length);
    let symbol =
        code.iter().cartesian_product(SYMBOLS).find(|(token, (text, ..))| line[token.start..].starts_with(text));
    if let Some((token, (_, title, hint))) = symbol {
        return Some(Diagnostic::error(title, span(token.start, 2)).hint(hint));
    }
    let guard = guard(&code, code.partition_point(|token| range.start + token.start < place.start as usize))?;
    let error = Diagnostic::error("an arm cannot have a guard", span(guard.start, guard.text.len()));
    Some(error.hint("test with `if` after the `->`"))
}

/// The `;` in a last declaration such as `let x = 5; x + 1`, if there is an error at the step before it.
pub fn semicolon_for_in(file: &File, errors: &[Diagnostic]) -> Option<Diagnostic> {
    let Top::Declaration { exported: false, declaration: Declaration::Let { bindings, .. } } = &file.tops.last()?.kind
    else {
        return None;
    };
    let (target, value) = bindings.last().map(|last| (file[last.target].span, &file[last.value]))?;
    let Expression::Block { statements, .. } = &value.kind else { return None };
    let Statement::Do(step) = statements.first()?.kind else { return None };
    let step = file[step].span;
    let rest = tokens(file.text(Span { start: step.end, ..value.span })).collect_vec();
    let mut names = tokens(file.text(target)).filter(|token| token.kind == TokenKind::Name);
    let is_meant = errors.iter().any(|error| error.is_error() && error.span() == Some(step))
        && names.any(|name| rest.iter().any(|used| used.text == name.text));
    let at = step.end as usize + rest.iter().find(|token| is_meant && token.text == ";")?.start;
    let error = Diagnostic::error("this `let` has no `in`", Span::new(step.source, at..at + 1));
    Some(error.label("expected `in`").hint(SEMICOLON_FOR_IN))
}

/// The `when` or `if` that follows the pattern which holds the token at `index`, or ends there.
fn guard<'a>(line: &[Token<'a>], index: usize) -> Option<Token<'a>> {
    let opener = line[..index].iter().rposition(|token| matches!(token.text, "|" | "with" | "->"))?;
    let is_keyword = |token: &Token| token.kind == TokenKind::Keyword;
    let arm = line[opener + 1..].iter().take_while_inclusive(|token| token.text != "->" && !is_keyword(token));
    arm.skip(1).find(|token| line[opener].text != "->" && matches!(token.text, "when" | "if")).copied()
}
