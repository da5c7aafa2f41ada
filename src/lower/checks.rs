//! Tests of what kind a value is, and the checks of `--untyped`.

use itertools::Itertools;

use super::Lowerer;
use super::control::Label;
use crate::ir::{Atom, Case, Kind};

/// What a check asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expected {
    Number,
    Boolean,
    String,
    Function,
    Lazy,
}

impl Expected {
    pub const ALL: [Self; 5] = [Self::Number, Self::Boolean, Self::String, Self::Function, Self::Lazy];

    pub fn message(self) -> &'static str {
        match self {
            Self::Number => "expected a number",
            Self::Boolean => "expected a boolean",
            Self::String => "expected a string",
            Self::Function => "expected a function",
            Self::Lazy => "expected a lazy value",
        }
    }
}

impl Lowerer<'_> {
    pub(super) fn expect(&mut self, value: Atom, expected: Expected) {
        if self.source.options.untyped {
            let (right, wrong) = (self.label(), self.label());
            self.require_kind(value, self.kinds(expected), wrong);
            self.jump(right, []);
            self.fail_at(Some(wrong), expected.message());
            self.enter(right);
        }
    }

    pub(super) fn kinds(&self, expected: Expected) -> &'static [Kind] {
        match expected {
            Expected::Number if self.is_unbounded() => &[Kind::Int, Kind::Big],
            Expected::Number => &[Kind::Int],
            Expected::Boolean => &[Kind::Bool],
            Expected::String => &[Kind::String],
            Expected::Function => &[Kind::Function],
            Expected::Lazy => &[Kind::Lazy],
        }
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
