//! The rows of a `match`, and which of them one test can serve.

use std::collections::VecDeque;

use crate::ir::Atom;
use crate::stack::deep;
use crate::typed::{BindingId, Pattern, PatternKind};

/// How many rows a later one may overtake, and how many tests of each are compared. This keeps the work linear.
const LOOKAHEAD: usize = 8;

/// What is left of an arm's pattern.
pub(super) struct Row<'p> {
    pub arm: usize,
    pub bindings: Vec<(BindingId, Atom)>,
    /// The next test is the last.
    tests: Vec<(Atom, &'p Pattern)>,
}

/// Removes the rows that test the subject and can be tried first. Gives each with its pattern for the subject.
///
/// A row may overtake those that no value matches along with it. But under a lazy strategy tests can
/// be observed, so neither rows nor their tests change order.
pub(super) fn take_run<'p>(rows: &mut VecDeque<Row<'p>>, subject: Atom, lazy: bool) -> Vec<(Row<'p>, &'p Pattern)> {
    let (mut run, mut overtaken) = (Vec::new(), Vec::<Row>::new());
    while let Some(mut row) = rows.pop_front_if(|_| overtaken.len() < if lazy { 1 } else { LOOKAHEAD }) {
        let test = row.tests.iter().rposition(|&(tested, _)| tested == subject);
        let may_join = |&index: &usize| match lazy {
            true => index + 1 == row.tests.len(),
            false => overtaken.iter().all(|earlier| earlier.excludes(&row)),
        };
        match test.filter(may_join).map(|index| row.tests.remove(index)) {
            Some((_, pattern)) => run.push((row, pattern)),
            None => overtaken.push(row),
        }
    }
    overtaken.into_iter().rev().for_each(|row| rows.push_front(row));
    run
}

impl<'p> Row<'p> {
    pub fn new(arm: usize, values: &[Atom], patterns: &'p [Pattern]) -> Self {
        Self { arm, bindings: Vec::new(), tests: Vec::new() }.with(values, patterns)
    }

    /// These patterns are matched next, from left to right.
    pub fn with(mut self, values: &[Atom], patterns: &'p [Pattern]) -> Self {
        for (&value, pattern) in values.iter().zip(patterns).rev() {
            match pattern.kind {
                PatternKind::Wildcard => {}
                PatternKind::Bind(binding) => self.bindings.push((binding, value)),
                _ => self.tests.push((value, pattern)),
            }
        }
        self
    }

    pub fn next_subject(&self) -> Option<Atom> {
        self.tests.last().map(|&(subject, _)| subject)
    }

    fn excludes(&self, other: &Self) -> bool {
        let [mine, theirs] = [self, other].map(|row| row.tests.iter().rev().take(LOOKAHEAD));
        itertools::iproduct!(mine, theirs).any(|(mine, theirs)| mine.0 == theirs.0 && are_disjoint(mine.1, theirs.1))
    }
}

fn are_disjoint(left: &Pattern, right: &Pattern) -> bool {
    let in_parts =
        |left: &[Pattern], right| left.iter().zip(right).any(|(left, right)| deep(|| are_disjoint(left, right)));
    match (&left.kind, &right.kind) {
        (PatternKind::Literal(left), PatternKind::Literal(right)) => left != right,
        (PatternKind::Tuple(left), PatternKind::Tuple(right)) => in_parts(left, right),
        (PatternKind::Constructor(left, lefts), PatternKind::Constructor(right, rights)) => {
            left != right || in_parts(lefts, rights)
        }
        _ => false,
    }
}
