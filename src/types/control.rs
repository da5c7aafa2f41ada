//! Blocks, branches and loops.

use itertools::Itertools;

use super::Checker;
use super::mismatch::{Expected, Reason};
use super::terms::{BOOL, INT, UNIT, UNKNOWN};
use crate::source::Span;
use crate::syntax::tree::{self, Branch, Node};
use crate::typed::{Arm, ExpressionId, ExpressionKind, Statement, Test, Type};

const LOOP_BODY: Expected = Expected { type_id: UNIT, reason: Reason::LoopBody };

impl<'a> Checker<'a> {
    pub(super) fn block(
        &mut self,
        written: &'a [Node<tree::Statement>],
        result: tree::ExpressionId,
        expected: Expected,
    ) -> ExpressionKind {
        self.scoped(|checker| {
            let mut statements = Vec::with_capacity(written.len());
            for statement in written {
                match statement.kind {
                    tree::Statement::Declare(ref declaration) => checker.declaration(declaration, &mut statements),
                    tree::Statement::Do(step) => {
                        let expected = Expected { type_id: UNIT, reason: Reason::Statement };
                        statements.push(Statement::Do(checker.check(step, expected)));
                    }
                }
            }
            ExpressionKind::Block { statements, result: checker.check(result, expected) }
        })
    }

    pub(super) fn conditional(
        &mut self,
        branches: &[Branch],
        otherwise: Option<tree::ExpressionId>,
        outer: Expected,
        span: Span,
    ) -> ExpressionId {
        let mut expected = outer;
        if otherwise.is_none() {
            expected = Expected { type_id: UNIT, reason: Reason::NoElse(branches[branches.len() - 1].keyword) };
        }
        let (checked, is_sound) = self.watched(|checker| {
            let each = |it: &Branch| {
                (checker.condition(it.condition, it.test), checker.alike(it.then, &mut expected, "branch"))
            };
            branches.iter().map(each).collect_vec()
        });
        if otherwise.is_none() {
            self.require(if is_sound { UNIT } else { UNKNOWN }, outer, span);
        }
        let last = otherwise.map(|otherwise| self.alike(otherwise, &mut expected, "branch"));
        let nested = branches.iter().zip(checked).rfold(last, |otherwise, (branch, (condition, then))| {
            let kind = ExpressionKind::If { test: branch.test, condition, then, otherwise };
            Some(self.add(kind, outer.type_id, branch.keyword.to(span)))
        });
        nested.expect("an `if` has a branch")
    }

    pub(super) fn matching(
        &mut self,
        written: tree::ExpressionId,
        arms: &[tree::Arm],
        mut expected: Expected,
        span: Span,
    ) -> ExpressionKind {
        let subject = self.infer(written);
        let matched = Expected { type_id: self.type_of(subject), reason: Reason::Subject(self.file[written].span) };
        let mut are_sound = true;
        let mut check_arm = |checker: &mut Self, arm: &tree::Arm| {
            let (pattern, is_sound) = checker.watched(|checker| checker.arm_pattern(arm.pattern, matched));
            are_sound &= is_sound;
            Arm { pattern, body: checker.alike(arm.body, &mut expected, "arm") }
        };
        let arms = arms.iter().map(|arm| self.scoped(|checker| check_arm(checker, arm))).collect_vec();
        if are_sound {
            self.cover_match(&arms, matched.type_id, span.to(self.file[written].span));
        }
        ExpressionKind::Match { subject, arms }
    }

    pub(super) fn while_loop(
        &mut self,
        condition: tree::ExpressionId,
        body: tree::ExpressionId,
        expected: Expected,
        span: Span,
    ) -> ExpressionKind {
        self.require(UNIT, expected, span);
        ExpressionKind::While { condition: self.condition(condition, Test::True), body: self.check(body, LOOP_BODY) }
    }

    pub(super) fn for_loop(
        &mut self,
        pattern: tree::PatternId,
        source: tree::ExpressionId,
        last: Option<tree::ExpressionId>,
        body: tree::ExpressionId,
    ) -> ExpressionKind {
        let element = if last.is_some() { INT } else { self.terms().fresh() };
        let type_id = if last.is_some() { INT } else { self.terms().list(element) };
        let expected = Expected { type_id, reason: Reason::LoopSource };
        let (source, last) = (self.check(source, expected), last.map(|last| self.check(last, expected)));
        let (pattern, body) =
            self.scoped(|checker| (checker.parameter(pattern, element), checker.check(body, LOOP_BODY)));
        match last {
            Some(last) => ExpressionKind::ForRange { pattern, first: source, last, body },
            None => ExpressionKind::ForEach { pattern, list: source, body },
        }
    }

    /// Checks one of several things that must have one type. The first to settle it is the reason for the rest.
    pub(super) fn alike(
        &mut self,
        id: tree::ExpressionId,
        expected: &mut Expected,
        what: &'static str,
    ) -> ExpressionId {
        let was_open = matches!(self.terms().shape(expected.type_id), Type::Variable(_));
        let checked = self.check(id, *expected);
        if was_open {
            expected.reason = Reason::Earlier(what, self.file[id].span);
        }
        checked
    }

    fn condition(&mut self, id: tree::ExpressionId, test: Test) -> ExpressionId {
        self.check(id, Expected { type_id: if test == Test::Zero { INT } else { BOOL }, reason: Reason::Condition })
    }
}
