//! `match` becomes a decision tree whose leaves jump to the arms.
//!
//! A row that does not test the value at hand is copied into every branch, so that nothing is tested twice.
//! That can take exponential space, and under a lazy strategy it could skip a demand. So there, and past
//! a budget, the rows are tried in runs instead, each of which falls back on the next.

use std::collections::VecDeque;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::Lowerer;
use super::control::Label;
use super::data::constructor;
use super::dispatch::Head;
use super::expressions::Destination;
use super::functions::is_test;
use crate::ir::Atom;
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{Arm, BindingId, ExpressionId, ExpressionKind, Pattern, PatternKind};

/// A match may copy this many patterns, plus [`COPIES_PER_ROW`] for each of its rows.
const BASE_COPIES: usize = 200;
const COPIES_PER_ROW: usize = 16;

/// What is left of an arm's pattern.
#[derive(Clone)]
struct Row<'p> {
    /// The next test is the last.
    tests: Vec<(Atom, &'p Pattern)>,
    bindings: Vec<(BindingId, Atom)>,
    arm: usize,
}

struct Tree {
    /// The label of each arm, and the names of the values that it is passed.
    arms: Vec<(Label, Vec<BindingId>)>,
    copies_left: usize,
}

/// The rows that can match when the subject has some head. Each has the patterns for its fields.
type Branch<'p> = Vec<(Row<'p>, &'p [Pattern])>;

impl<'p> Row<'p> {
    fn add(&mut self, parts: impl DoubleEndedIterator<Item = (Atom, &'p Pattern)>) {
        for (value, pattern) in parts.rev() {
            match pattern.kind {
                PatternKind::Wildcard => {}
                PatternKind::Bind(binding) => self.bindings.push((binding, value)),
                _ => self.tests.push((value, pattern)),
            }
        }
    }

    fn test_of(&self, subject: Atom) -> Option<usize> {
        self.tests.iter().rposition(|&(tested, _)| tested == subject)
    }

    fn starts_with(&self, subject: Atom) -> bool {
        self.tests.last().is_some_and(|&(tested, _)| tested == subject)
    }
}

impl Lowerer<'_> {
    pub(super) fn match_arms(&mut self, whole: ExpressionId, subject: ExpressionId, arms: &[Arm], to: Destination) {
        let rows = self.rows(subject, &arms.iter().map(|arm| &arm.pattern).collect_vec());
        for (entry, arm) in self.decision_tree(rows, self.span(whole)).into_iter().zip(arms) {
            self.enter_arm(entry);
            self.send(arm.body, to);
        }
    }

    pub(super) fn destructure(&mut self, pattern: &Pattern, subject: ExpressionId) {
        let rows = self.rows(subject, &[pattern]);
        self.decision_tree(rows, pattern.span).into_iter().for_each(|entry| self.enter_arm(entry));
    }

    pub(super) fn bind_pattern(&mut self, pattern: &Pattern, value: Atom) {
        let rows = vec![row(0, &[value], std::slice::from_ref(pattern))];
        self.decision_tree(rows, pattern.span).into_iter().for_each(|entry| self.enter_arm(entry));
    }

    /// A tuple that is written out, and that every pattern takes apart, is never built.
    fn rows<'p>(&mut self, subject: ExpressionId, patterns: &[&'p Pattern]) -> Vec<Row<'p>> {
        if let ExpressionKind::Tuple(items) = self.kind(subject)
            && let Some(parts) = patterns.iter().map(|it| tuple_parts(it, items.len())).collect::<Option<Vec<_>>>()
        {
            let values = self.suspend_all(items);
            return parts.into_iter().enumerate().map(|(arm, parts)| row(arm, &values, parts)).collect();
        }
        let value = if is_test(patterns[0]) { self.value(subject) } else { self.suspend(subject) };
        patterns.iter().enumerate().map(|(arm, pattern)| row(arm, &[value], std::slice::from_ref(pattern))).collect()
    }

    fn decision_tree(&mut self, rows: Vec<Row>, span: Span) -> Vec<(Label, Vec<BindingId>)> {
        let arms = rows.iter().map(|_| (self.label(), Vec::new())).collect();
        let copies_left = if self.is_lazy() { 0 } else { BASE_COPIES + COPIES_PER_ROW * rows.len() };
        let mut tree = Tree { arms, copies_left };
        let no_match = self.source.options.untyped.then(|| self.label());
        self.at(span);
        self.decide(&mut tree, rows.into(), no_match);
        self.fail_at(no_match, "no case matches");
        tree.arms
    }

    fn enter_arm(&mut self, (label, names): (Label, Vec<BindingId>)) {
        let values = self.enter(label);
        names.into_iter().zip(values).for_each(|(name, value)| self.bind(name, value));
    }

    /// Without a fallback, some row is known to match.
    fn decide(&mut self, tree: &mut Tree, mut rows: VecDeque<Row>, fallback: Option<Label>) {
        while let Some(first) = rows.front().filter(|_| self.frame.live) {
            let Some(&(subject, _)) = first.tests.last() else { return self.choose_arm(tree, first) };
            let run = rows.drain(..self.run_length(tree, &rows, subject)).collect();
            let next = (!rows.is_empty()).then(|| self.label());
            deep(|| self.test(tree, subject, run, next.or(fallback)));
            next.map(|next| self.enter(next));
        }
        self.fall_back(fallback);
    }

    fn choose_arm(&mut self, tree: &mut Tree, row: &Row) {
        let (names, values): (_, Vec<_>) = row.bindings.iter().copied().sorted().unzip();
        tree.arms[row.arm].1 = names;
        self.jump(tree.arms[row.arm].0, values);
    }

    /// How many of the rows one test of the subject will serve.
    fn run_length(&mut self, tree: &mut Tree, rows: &VecDeque<Row>, subject: Atom) -> usize {
        if tree.copies_left > 0 {
            let tested = rows.iter().filter_map(|row| Some(row.tests[row.test_of(subject)?].1));
            let branches = tested.map(|pattern| self.head(pattern).0).unique().count();
            let untested = rows.iter().filter(|row| row.test_of(subject).is_none());
            let copies = branches * untested.map(|row| 1 + row.tests.len() + row.bindings.len()).sum::<usize>();
            tree.copies_left = tree.copies_left.saturating_sub(copies);
        }
        rows.iter().take_while(|row| tree.copies_left > 0 || row.starts_with(subject)).count()
    }

    fn test(&mut self, tree: &mut Tree, subject: Atom, rows: Vec<Row>, fallback: Option<Label>) {
        let (branches, others) = self.partition(subject, rows);
        let value = self.demand(subject);
        let targets = branches.keys().map(|&head| (head, self.label())).collect_vec();
        let other = (fallback.is_some() || !others.is_empty()).then(|| self.label());
        self.dispatch(value, &targets, other);
        for ((head, label), branch) in targets.into_iter().zip(branches.into_values()) {
            self.enter(label);
            let rows = self.unpack(head, value, branch);
            self.decide(tree, rows, fallback);
        }
        if let Some(other) = other {
            self.enter(other);
            self.decide(tree, others.into(), fallback);
        }
    }

    /// Sorts the rows by the head that they want. Those that want none are in every branch, and also given apart.
    fn partition<'p>(
        &mut self,
        subject: Atom,
        rows: Vec<Row<'p>>,
    ) -> (IndexMap<Head<'p>, Branch<'p>, FxBuildHasher>, Vec<Row<'p>>) {
        let (mut branches, mut others) = (IndexMap::<_, Branch, _>::default(), Vec::<Row>::new());
        for mut row in rows {
            if let Some(index) = row.test_of(subject) {
                let (head, fields) = self.head(row.tests.remove(index).1);
                let earlier = || others.iter().map(|row| (row.clone(), &[][..])).collect();
                branches.entry(head).or_insert_with(earlier).push((row, fields));
            } else {
                branches.values_mut().for_each(|branch| branch.push((row.clone(), &[])));
                others.push(row);
            }
        }
        (branches, others)
    }

    /// Reads the fields that some row wants, and adds their patterns to the rows.
    fn unpack<'p>(&mut self, head: Head, value: Atom, branch: Branch<'p>) -> VecDeque<Row<'p>> {
        let mut fields = Vec::new();
        if let Head::Constructor(constructor) = head {
            fields = vec![Atom::Unset; self.program.constructors[constructor].fields.len()];
            let is_wanted = |pattern: &Pattern| !matches!(pattern.kind, PatternKind::Wildcard);
            for index in branch.iter().flat_map(|(_, patterns)| patterns.iter().positions(is_wanted)).sorted().dedup() {
                fields[index] = self.field(constructor, index, value);
            }
        }
        let extended = |(mut row, patterns): (Row<'p>, &'p [Pattern])| {
            row.add(fields.iter().copied().zip(patterns));
            row
        };
        branch.into_iter().map(extended).collect()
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

fn row<'p>(arm: usize, values: &[Atom], patterns: &'p [Pattern]) -> Row<'p> {
    let mut row = Row { tests: Vec::new(), bindings: Vec::new(), arm };
    row.add(values.iter().copied().zip(patterns));
    row
}

fn tuple_parts(pattern: &Pattern, size: usize) -> Option<&[Pattern]> {
    match &pattern.kind {
        PatternKind::Tuple(parts) if parts.len() == size => Some(parts),
        PatternKind::Wildcard => Some(&[]),
        _ => None,
    }
}
