//! `match` becomes a tree of tests whose leaves jump to the arms.
//!
//! One test serves a run of rows that all want it. If none of them matches, control falls back on the rows
//! that are left. No row is ever copied, so the code is linear in the patterns; the optimiser removes
//! the tests that a fallback repeats.

use std::collections::VecDeque;
use std::slice;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::Lowerer;
use super::control::Label;
use super::data::constructor;
use super::dispatch::Head;
use super::expressions::Destination;
use super::functions::is_test;
use super::rows::{Row, take_run};
use crate::ir::Atom;
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{Arm, BindingId, ExpressionId, ExpressionKind, Pattern, PatternKind};

/// The label of an arm, and the names of the values that it is passed.
type Leaf = (Label, Vec<BindingId>);

/// The rows that want one head, each with the patterns for its fields.
type Branch<'p> = Vec<(Row<'p>, &'p [Pattern])>;

impl Lowerer<'_> {
    pub(super) fn match_arms(&mut self, whole: ExpressionId, subject: ExpressionId, arms: &[Arm], to: Destination) {
        let rows = self.rows(subject, &arms.iter().map(|arm| &arm.pattern).collect_vec());
        for (leaf, arm) in self.decision_tree(rows, self.span(whole)).into_iter().zip(arms) {
            self.enter_arm(leaf);
            self.send(arm.body, to);
        }
    }

    pub(super) fn destructure(&mut self, pattern: &Pattern, subject: ExpressionId) {
        let rows = self.rows(subject, &[pattern]);
        self.decision_tree(rows, pattern.span).into_iter().for_each(|leaf| self.enter_arm(leaf));
    }

    pub(super) fn bind_pattern(&mut self, pattern: &Pattern, value: Atom) {
        let rows = vec![Row::new(0, &[value], slice::from_ref(pattern))];
        self.decision_tree(rows, pattern.span).into_iter().for_each(|leaf| self.enter_arm(leaf));
    }

    /// A tuple that is written out, and that every pattern takes apart, is never built.
    fn rows<'p>(&mut self, subject: ExpressionId, patterns: &[&'p Pattern]) -> Vec<Row<'p>> {
        if let ExpressionKind::Tuple(items) = self.kind(subject)
            && let Some(parts) = patterns.iter().map(|it| tuple_parts(it, items.len())).collect::<Option<Vec<_>>>()
        {
            let values = self.suspend_all(items);
            return parts.into_iter().enumerate().map(|(arm, parts)| Row::new(arm, &values, parts)).collect();
        }
        let value = if is_test(patterns[0]) { self.value(subject) } else { self.suspend(subject) };
        patterns.iter().enumerate().map(|(arm, pattern)| Row::new(arm, &[value], slice::from_ref(pattern))).collect()
    }

    fn decision_tree(&mut self, rows: Vec<Row>, span: Span) -> Vec<Leaf> {
        let mut leaves = rows.iter().map(|_| (self.label(), Vec::new())).collect_vec();
        let no_match = self.source.options.untyped.then(|| self.label());
        self.at(span);
        self.decide(&mut leaves, rows.into(), no_match);
        self.fail_at(no_match, "no case matches");
        leaves
    }

    fn enter_arm(&mut self, (label, names): Leaf) {
        let values = self.enter(label);
        names.into_iter().zip(values).for_each(|(name, value)| self.bind(name, value));
    }

    /// Without a fallback, some row is known to match.
    fn decide(&mut self, leaves: &mut [Leaf], mut rows: VecDeque<Row>, fallback: Option<Label>) {
        while let Some(first) = rows.front().filter(|_| self.frame.live) {
            let Some(subject) = first.next_subject() else {
                let (label, names) = &mut leaves[first.arm];
                let values: Vec<_>;
                (*names, values) = first.bindings.iter().copied().unzip();
                return self.jump(*label, values);
            };
            let run = take_run(&mut rows, subject, self.is_lazy());
            let next = (!rows.is_empty()).then(|| self.label());
            deep(|| self.test(leaves, subject, run, next.or(fallback)));
            if let Some(next) = next {
                self.enter(next);
            }
        }
        self.fall_back(fallback);
    }

    fn test(&mut self, leaves: &mut [Leaf], subject: Atom, run: Vec<(Row, &Pattern)>, fallback: Option<Label>) {
        let mut branches = IndexMap::<Head, Branch, FxBuildHasher>::default();
        for (row, pattern) in run {
            let (head, fields) = self.head(pattern);
            branches.entry(head).or_default().push((row, fields));
        }
        let value = self.demand(subject);
        let targets = branches.keys().map(|&head| (head, self.label())).collect_vec();
        self.dispatch(value, &targets, fallback);
        for ((head, label), branch) in targets.into_iter().zip(branches.into_values()) {
            self.enter(label);
            let rows = self.unpack(head, value, branch);
            self.decide(leaves, rows, fallback);
        }
    }

    /// Reads the fields that some row wants, and adds their patterns to the rows.
    fn unpack<'p>(&mut self, head: Head, value: Atom, branch: Branch<'p>) -> VecDeque<Row<'p>> {
        let mut fields = vec![Atom::Unset; branch[0].1.len()];
        if let Head::Constructor(constructor) = head {
            let is_wanted = |pattern: &Pattern| !matches!(pattern.kind, PatternKind::Wildcard);
            for index in branch.iter().flat_map(|(_, patterns)| patterns.iter().positions(is_wanted)).sorted().dedup() {
                fields[index] = self.field(constructor, index, value);
            }
        }
        branch.into_iter().map(|(row, patterns)| row.with(&fields, patterns)).collect()
    }

    fn head<'p>(&mut self, pattern: &'p Pattern) -> (Head<'p>, &'p [Pattern]) {
        match &pattern.kind {
            PatternKind::Literal(literal) => (Head::Literal(literal), &[]),
            PatternKind::Tuple(parts) => (Head::Constructor(self.tuple(parts.len())), parts),
            PatternKind::Constructor(id, fields) => (Head::Constructor(constructor(*id)), fields),
            PatternKind::Wildcard | PatternKind::Bind(_) => unreachable!("a row holds only tests"),
        }
    }
}

fn tuple_parts(pattern: &Pattern, size: usize) -> Option<&[Pattern]> {
    match &pattern.kind {
        PatternKind::Tuple(parts) if parts.len() == size => Some(parts),
        PatternKind::Wildcard => Some(&[]),
        _ => None,
    }
}
