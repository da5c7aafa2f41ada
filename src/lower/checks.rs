//! Tests of what kind a value is, and the checks of `--untyped`.

use itertools::Itertools;

use super::Lowerer;
use super::control::Label;
use crate::ir::{Atom, Case, Kind};

#[derive(Clone, Copy)]
pub(super) enum Expected {
    Boolean,
    String,
    Function,
    Lazy,
}

impl Lowerer<'_> {
    pub(super) fn expect(&mut self, value: Atom, expected: Expected) {
        let (kind, message) = match expected {
            Expected::Boolean => (Kind::Bool, "expected a boolean"),
            Expected::String => (Kind::String, "expected a string"),
            Expected::Function => (Kind::Function, "expected a function"),
            Expected::Lazy => (Kind::Lazy, "expected a lazy value"),
        };
        self.check(value, &[kind], message);
    }

    pub(super) fn expect_number(&mut self, value: Atom) {
        self.check(value, self.number_kinds(), "expected a number");
    }

    pub(super) fn number_kinds(&self) -> &'static [Kind] {
        if self.is_unbounded() { &[Kind::Int, Kind::Big] } else { &[Kind::Int] }
    }

    /// Goes on here if the value is of one of these kinds.
    pub(super) fn require_kind(&mut self, value: Atom, kinds: &[Kind], otherwise: Label) {
        let next = self.label();
        match kind_of_literal(value) {
            Some(kind) => self.jump(if kinds.contains(&kind) { next } else { otherwise }, []),
            None => self.switch(value, &kinds.iter().map(|&it| (Case::Kind(it), next)).collect_vec(), Some(otherwise)),
        }
        self.enter(next);
    }

    pub(super) fn fail_at(&mut self, label: Option<Label>, message: &str) {
        if let Some(label) = label {
            self.enter(label);
            self.fail(message);
        }
    }

    fn check(&mut self, value: Atom, kinds: &[Kind], message: &str) {
        if self.source.options.untyped {
            let (right, wrong) = (self.label(), self.label());
            self.require_kind(value, kinds, wrong);
            self.jump(right, []);
            self.fail_at(Some(wrong), message);
            self.enter(right);
        }
    }
}

fn kind_of_literal(atom: Atom) -> Option<Kind> {
    match atom {
        Atom::Int(_) => Some(Kind::Int),
        Atom::Bool(_) => Some(Kind::Bool),
        Atom::Unit => Some(Kind::Unit),
        Atom::String(_) => Some(Kind::String),
        Atom::Nullary(_) => Some(Kind::Data),
        Atom::Variable(_) | Atom::Unset | Atom::Null => None,
    }
}
