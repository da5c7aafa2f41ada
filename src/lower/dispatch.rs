//! One test of a decision tree: which head does this value have?

use itertools::Itertools;

use super::control::Label;
use super::{Lowerer, routines};
use crate::ir::{Atom, Case, ConstructorId, Exit, Form, Kind};
use crate::typed::{DataId, Literal};

/// The outermost part of a pattern.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Head<'p> {
    Literal(&'p Literal),
    Constructor(ConstructorId),
}

impl Head<'_> {
    fn kind(self) -> Kind {
        match self {
            Self::Literal(Literal::Int(_)) => Kind::Int,
            Self::Literal(Literal::Big(_)) => Kind::Big,
            Self::Literal(Literal::Bool(_)) => Kind::Bool,
            Self::Literal(Literal::String(_)) => Kind::String,
            Self::Literal(Literal::Unit) => Kind::Unit,
            Self::Constructor(_) => Kind::Data,
        }
    }

    fn case(self) -> Option<Case> {
        match self {
            Self::Literal(&Literal::Int(number)) => Some(Case::Int(number)),
            Self::Literal(&Literal::Bool(value)) => Some(Case::Bool(value)),
            Self::Constructor(constructor) => Some(Case::Constructor(constructor)),
            Self::Literal(_) => None,
        }
    }
}

impl Lowerer<'_> {
    /// Without `other`, the value is known to have one of the heads.
    pub(super) fn dispatch(&mut self, value: Atom, targets: &[(Head, Label)], other: Option<Label>) {
        let other = other.filter(|_| self.source.options.untyped || !self.are_all_heads(targets));
        let Some(other) = other else { return self.dispatch_within_kind(value, targets, None) };
        let sorted = targets.iter().copied().sorted_by_key(|(head, _)| head.kind()).collect_vec();
        for alike in sorted.chunk_by(|(left, _), (right, _)| left.kind() == right.kind()) {
            let (kind, other_kind) = (alike[0].0.kind(), self.label());
            if kind != Kind::Data && (self.source.options.untyped || self.is_unbounded() && kind <= Kind::Big) {
                self.require_kind(value, &[kind], other_kind);
            }
            self.dispatch_within_kind(value, alike, Some(if kind == Kind::Data { other_kind } else { other }));
            self.enter(other_kind);
        }
        self.jump(other, []);
    }

    /// Ends a path on which nothing has matched.
    pub(super) fn fall_back(&mut self, fallback: Option<Label>) {
        match fallback {
            Some(fallback) => self.jump(fallback, []),
            None => self.exit(Exit::Unreachable),
        }
    }

    fn dispatch_within_kind(&mut self, value: Atom, targets: &[(Head, Label)], other: Option<Label>) {
        let cases: Option<Vec<_>> = targets.iter().map(|&(head, label)| Some((head.case()?, label))).collect();
        match (targets, cases, other) {
            (&[(Head::Literal(Literal::Unit), only)], ..) | (&[(_, only)], _, None) => self.jump(only, []),
            (&[(Head::Literal(Literal::Bool(_)), _), _], Some(cases), _) => self.switch(value, &cases, None),
            (_, Some(cases), _) => self.switch(value, &cases, other),
            (_, None, _) => self.compare_in_turn(value, targets, other),
        }
    }

    fn compare_in_turn(&mut self, value: Atom, targets: &[(Head, Label)], other: Option<Label>) {
        for &(head, label) in targets {
            let Head::Literal(literal) = head else { unreachable!("constructors are switched on") };
            let equality = if head.kind() == Kind::String { routines::STRING_EQUAL } else { routines::NUMBER_EQUAL };
            let (literal, next) = (self.literal(literal), self.label());
            let equal = self.routine(equality, [value, literal]);
            self.branch(equal, label, next);
            self.enter(next);
        }
        self.fall_back(other);
    }

    /// Whether every value of their type has one of these heads.
    fn are_all_heads(&self, targets: &[(Head, Label)]) -> bool {
        let possible = match targets[0].0 {
            Head::Literal(Literal::Unit) => 1,
            Head::Literal(Literal::Bool(_)) => 2,
            Head::Literal(_) => return false,
            Head::Constructor(constructor) => match self.program.constructors[constructor].form {
                Form::Data { family } => self.source.data_types[DataId::from_raw(family)].constructors.len(),
                Form::Nil | Form::Cons => 2,
                _ => 1,
            },
        };
        targets.len() == possible
    }
}
