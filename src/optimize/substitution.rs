//! Replacing variables with atoms.

use rustc_hash::FxHashMap;

use crate::ir::{Atom, Function, Variable};

#[derive(Default)]
pub struct Substitution(FxHashMap<Variable, Atom>);

impl Substitution {
    pub fn of(variables: &[Variable], atoms: &[Atom]) -> Self {
        Self(variables.iter().copied().zip(atoms.iter().copied()).collect())
    }

    pub fn insert(&mut self, variable: Variable, atom: Atom) {
        self.0.insert(variable, atom);
    }

    pub fn get(&self, atom: Atom) -> Atom {
        atom.variable().and_then(|variable| self.0.get(&variable)).copied().unwrap_or(atom)
    }

    pub fn apply<'a>(&self, operands: impl IntoIterator<Item = &'a mut Atom>) {
        operands.into_iter().for_each(|operand| *operand = self.get(*operand));
    }

    /// Says whether it replaces any variable.
    pub fn apply_throughout(&self, function: &mut Function) -> bool {
        if !self.0.is_empty() {
            self.apply(function.operands_mut());
        }
        !self.0.is_empty()
    }
}

impl FromIterator<(Variable, Atom)> for Substitution {
    fn from_iter<Pairs: IntoIterator<Item = (Variable, Atom)>>(pairs: Pairs) -> Self {
        Self(pairs.into_iter().collect())
    }
}
