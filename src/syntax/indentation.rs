//! Places where the indentation says one thing and the grammar another.

use std::ops::Range;

use itertools::Itertools;

use super::tree::{Arm, Branch, Expression, ExpressionId, File, Node, Statement};
use super::{Token, TokenKind, tokens};
use crate::diagnostic::{Diagnostic, MAX_REPORTED};
use crate::source::{Source, SourceId, Span};

pub fn misleading_indentation(file: &File, source: &Source) -> Vec<Diagnostic> {
    let layout = Layout { file, source };
    file.expressions.iter().flat_map(|expression| layout.check(&expression.kind)).take(MAX_REPORTED).collect()
}

/// Looks for a line that is not indented under its declaration, and yet is read as an argument within it.
///
/// Without its `in`, a declaration usually swallows what follows, and the fault shows up far away or not at all.
pub fn missing_in(id: SourceId, source: &Source, within: Range<usize>) -> Option<Diagnostic> {
    let code = tokens(&source.text[within.clone()]).filter(|token| token.kind != TokenKind::Comment);
    let mut open: Vec<Token> = Vec::new();
    for (last, next) in code.map(|token| Token { start: within.start + token.start, ..token }).tuple_windows() {
        match last.text {
            "let" | "var" | "data" | "import" | "for" => open.push(last),
            "in" => drop(open.pop()),
            _ => {}
        }
        if let Some(opener) = open.last().filter(|&&opener| runs_on(source, opener, last, next)) {
            let end = last.range().end;
            let error = Diagnostic::error(format!("this `{}` has no `in`", opener.text), Span::new(id, end..end));
            return Some(error.label("expected `in`").context(Span::new(id, next.range()), "before this"));
        }
    }
    None
}

fn runs_on(source: &Source, opener: Token, last: Token, next: Token) -> bool {
    let continues = matches!(next.text, "in" | "and" | "then" | "else" | "with" | "do" | "done");
    let begins = next.is_atom() || next.kind == TokenKind::Keyword || matches!(next.text, "(" | "[");
    let is_outside = || source.indentation(next.start as u32) <= source.indentation(opener.start as u32);
    last.can_end_expression() && begins && !continues && source.starts_line(next.start as u32) && is_outside()
}

struct Layout<'a> {
    file: &'a File,
    source: &'a Source,
}

impl Layout<'_> {
    fn check(&self, expression: &Expression) -> Vec<Diagnostic> {
        match expression {
            Expression::Block { statements, result } => {
                self.after_semicolons(statements, *result).filter_map(|(it, next)| self.outside_if(it, next)).collect()
            }
            Expression::If { branches, otherwise } => self.inside_if(branches, *otherwise).into_iter().collect(),
            Expression::Match { arms, .. } => self.inside_arm(arms).into_iter().chain(self.stolen_arm(arms)).collect(),
            _ => Vec::new(),
        }
    }

    /// A statement that is indented under an `if`, which ended at the `;`.
    fn outside_if(&self, statement: ExpressionId, next: Span) -> Option<Diagnostic> {
        let Expression::If { branches, .. } = &self.file[statement].kind else { return None };
        let keyword = branches[0].keyword;
        (self.source.starts_line(next.start) && self.offset(next) > self.offset(keyword)).then(|| {
            Diagnostic::warning("this is indented as if it were part of the `if`", next)
                .label("runs whatever the condition is")
                .context(keyword, "this ends at the `;`")
                .hint("put a branch of several steps in brackets")
        })
    }

    /// A statement that is indented to follow an `if`, but that a `let` in the last branch takes in.
    fn inside_if(&self, branches: &[Branch], otherwise: Option<ExpressionId>) -> Option<Diagnostic> {
        let last = branches.last()?;
        let body = otherwise.unwrap_or(last.then);
        let outdented = self.outdented(body, last.keyword)?;
        let warning = Diagnostic::warning("this is indented as if it came after the `if`", outdented)
            .label("runs only in the last branch")
            .context(self.first_word(self.file[body].span), "this reaches as far as it can");
        Some(warning.hint("put the branch in brackets"))
    }

    /// A statement that is indented to follow a `match`, but is part of its last arm.
    fn inside_arm(&self, arms: &[Arm]) -> Option<Diagnostic> {
        let [_, .., last] = arms else { return None };
        let pattern = self.file[last.pattern].span;
        let outdented = self.outdented(last.body, pattern)?;
        let warning = Diagnostic::warning("this is indented as if it came after the `match`", outdented)
            .label("runs only in the last arm")
            .context(pattern, "this arm reaches as far as it can");
        Some(warning.hint("put the `match` in brackets"))
    }

    /// An arm that lines up with an outer `match`, but belongs to one inside its last arm.
    fn stolen_arm(&self, outer: &[Arm]) -> Option<Diagnostic> {
        let last = outer.last()?;
        let inner = &self.file[self.tail(last.body)];
        let Expression::Match { arms, .. } = &inner.kind else { return None };
        let (own, margin) = (self.file[last.pattern].span, self.indentation(self.file[last.pattern].span));
        let lines_up = |span: &Span| self.indentation(*span) <= margin && self.line(*span) != self.line(own);
        let mut patterns = arms.iter().map(|arm| self.file[arm.pattern].span);
        patterns.next().filter(|first| !lines_up(first))?;
        let stolen = patterns.find(lines_up)?;
        let warning = Diagnostic::warning("this arm is indented as if it belonged to the outer `match`", stolen)
            .context(self.first_word(inner.span), "it belongs to this one");
        Some(warning.hint("put the inner `match` in brackets"))
    }

    /// The first statement after a `;` that steps back to the margin of the line that `owner` is on.
    fn outdented(&self, body: ExpressionId, owner: Span) -> Option<Span> {
        let Expression::Block { statements, result } = &self.file[body].kind else { return None };
        let margin = self.indentation(owner);
        let steps_back = |&(statement, next): &(ExpressionId, Span)| {
            let was_inside = self.offset(self.file[statement].span) > margin;
            was_inside && self.source.starts_line(next.start) && self.indentation(next) <= margin
        };
        self.after_semicolons(statements, *result).find(steps_back).map(|(_, next)| next)
    }

    /// The left of each `;`, and the place of what follows it.
    fn after_semicolons(
        &self,
        statements: &[Node<Statement>],
        result: ExpressionId,
    ) -> impl Iterator<Item = (ExpressionId, Span)> {
        let following = statements.iter().skip(1).map(|next| next.span).chain([self.file[result].span]);
        statements.iter().zip(following).filter_map(|(statement, next)| match statement.kind {
            Statement::Do(expression) => Some((expression, next)),
            Statement::Declare(_) => None,
        })
    }

    fn tail(&self, id: ExpressionId) -> ExpressionId {
        if let Expression::Block { result, .. } = self.file[id].kind { result } else { id }
    }

    fn first_word(&self, span: Span) -> Span {
        let length = self.file.text(span).bytes().take_while(u8::is_ascii_lowercase).count();
        Span { end: span.start + length as u32, ..span }
    }

    fn line(&self, span: Span) -> u32 {
        self.source.line(span.start)
    }

    fn indentation(&self, span: Span) -> usize {
        self.source.indentation(span.start)
    }

    /// How far along its line a span starts: the indentation in characters, and the rest in bytes, which is quick.
    fn offset(&self, span: Span) -> usize {
        self.indentation(span) + self.source.before(span.start).trim_start().len()
    }
}
