//! Whether patterns cover every case, and whether each can match.

mod example;
mod search;

use itertools::Itertools;

use self::search::{Search, TooComplex};
use super::Checker;
use super::terms::UNKNOWN;
use crate::diagnostic::{Diagnostic, MAX_REPORTED};
use crate::source::Span;
use crate::typed::{Arm, Pattern, TypeId};

impl Checker<'_> {
    pub(super) fn cover_match(&mut self, arms: &[Arm], subject: TypeId, span: Span) {
        if self.terms().find(subject) == UNKNOWN {
            return;
        }
        let patterns = arms.iter().map(|arm| &arm.pattern).collect_vec();
        self.refuse_missing_case(&patterns, span, "`match`", "add an arm for it, or a last arm `_ -> ...`");
        for index in Search::unreachable(self.program(), &patterns).into_iter().take(MAX_REPORTED) {
            let warning = Diagnostic::warning("this arm can never match", patterns[index].span);
            self.report(warning.label("the arms before it cover every such case"));
        }
    }

    pub(super) fn cover_alone(&mut self, pattern: &Pattern, subject: TypeId) {
        if self.terms().find(subject) != UNKNOWN {
            self.refuse_missing_case(&[pattern], pattern.span, "pattern", "use `match`, with an arm for each case");
        }
    }

    fn refuse_missing_case(&mut self, patterns: &[&Pattern], span: Span, what: &str, hint: &str) {
        let error = match Search::missing_case(self.program(), patterns) {
            Ok(None) => return,
            Ok(Some(path)) => Diagnostic::error(format!("this {what} does not cover every case"), span)
                .label(format!("`{}` is missing", example::write(self.program(), &path)))
                .hint(hint),
            Err(TooComplex) => Diagnostic::error(format!("this {what} has too many cases to check"), span)
                .hint("add a last arm `_ -> ...`, or split it into several"),
        };
        self.report(error);
    }
}
