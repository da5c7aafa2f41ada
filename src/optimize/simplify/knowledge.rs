//! What is known of each variable at one point of a walk down the dominator tree.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::ir::{Atom, Atoms, Binary, BlockId, Case, ConstructorId, Dominators, Function, Operation, START, Variable};
use crate::optimize::substitution::Substitution;

/// Most entries hold only below the block that made them. The walk never returns to a subtree, so a stale
/// entry can simply be overwritten.
pub struct Knowledge {
    pub dominators: Dominators,
    pub block: BlockId,
    pub substitution: Substitution,
    definitions: FxHashMap<Variable, (Operation, Atoms)>,
    computed: FxHashMap<(Operation, Atoms), (Atom, BlockId)>,
    matched: FxHashMap<Variable, (Case, BlockId)>,
    excluded: FxHashMap<(Variable, Case), BlockId>,
}

impl Knowledge {
    pub fn new(function: &Function, dominators: Dominators) -> Self {
        let count = function.blocks.iter().map(|block| block.statements.len()).sum();
        let definitions = FxHashMap::with_capacity_and_hasher(count, FxBuildHasher);
        let computed = FxHashMap::with_capacity_and_hasher(count, FxBuildHasher);
        let matched = FxHashMap::with_capacity_and_hasher(function.blocks.len() / 2, FxBuildHasher);
        let (substitution, excluded) = Default::default();
        Self { dominators, block: START, substitution, definitions, computed, matched, excluded }
    }

    /// The simplest atom that has the same value.
    pub fn resolve(&self, atom: Atom) -> Atom {
        let atom = self.substitution.get(atom);
        match self.matched(atom) {
            Some(Case::Int(number)) => Atom::Int(number),
            Some(Case::Bool(value)) => Atom::Bool(value),
            _ => atom,
        }
    }

    pub fn definition(&self, atom: Atom) -> Option<(Operation, &[Atom])> {
        self.definitions.get(&atom.variable()?).map(|(operation, operands)| (*operation, &operands[..]))
    }

    /// The result of the same operation, if it has already run.
    pub fn computed(&self, operation: Operation, operands: &[Atom]) -> Option<Atom> {
        let &(result, block) = self.computed.get(&(operation, Atoms::from_slice(operands)))?;
        self.holds(block).then(|| self.resolve(result))
    }

    /// The case that a switch on this value would take.
    pub fn case(&self, atom: Atom) -> Option<Case> {
        match (atom, self.definition(atom)) {
            (Atom::Int(number), _) => Some(Case::Int(number)),
            (Atom::Bool(value), _) => Some(Case::Bool(value)),
            (Atom::Nullary(constructor), _) | (_, Some((Operation::Construct(constructor), _))) => {
                Some(Case::Constructor(constructor))
            }
            _ => self.matched(atom),
        }
    }

    pub fn constructor(&self, atom: Atom) -> Option<ConstructorId> {
        if let Some(Case::Constructor(constructor)) = self.case(atom) { Some(constructor) } else { None }
    }

    pub fn excludes(&self, atom: Atom, case: Case) -> bool {
        atom.variable().and_then(|variable| self.excluded.get(&(variable, case))).is_some_and(|&it| self.holds(it))
    }

    pub fn define(&mut self, result: Variable, operation: Operation, operands: &Atoms, repeatable: bool) {
        self.definitions.insert(result, (operation, Atoms::from_slice(operands)));
        if repeatable {
            self.computed.insert((operation, Atoms::from_slice(operands)), (result.into(), self.block));
        }
    }

    pub fn learn(&mut self, subject: Atom, case: Case) {
        let Some(variable) = subject.variable().filter(|_| self.matched(subject).is_none_or(is_kind)) else { return };
        if is_kind(case) && self.matched(subject).is_some() {
            return;
        }
        self.matched.insert(variable, (case, self.block));
        let (Some((Operation::Binary(comparison), &[left, right])), Case::Bool(holds)) =
            (self.definition(subject), case)
        else {
            return;
        };
        match (comparison, holds, right) {
            (Binary::Equal, true, Atom::Int(number)) => self.learn(left, Case::Int(number)),
            (Binary::Equal, false, Atom::Int(number)) => self.exclude(left, Case::Int(number)),
            (Binary::Less, true, _) => self.learn_less(left, right),
            (Binary::LessOrEqual, false, _) => self.learn_less(right, left),
            _ => {}
        }
    }

    pub fn exclude(&mut self, subject: Atom, case: Case) {
        match (subject.variable(), case) {
            (_, Case::Bool(value)) => self.learn(subject, Case::Bool(!value)),
            (Some(variable), _) if !self.excludes(subject, case) => {
                self.excluded.insert((variable, case), self.block);
            }
            _ => {}
        }
    }

    /// This much is enough to show that a counter's step cannot overflow.
    fn learn_less(&mut self, low: Atom, high: Atom) {
        self.exclude(low, Case::Int(i64::MAX));
        self.exclude(high, Case::Int(i64::MIN));
    }

    fn matched(&self, atom: Atom) -> Option<Case> {
        self.matched.get(&atom.variable()?).filter(|&&(_, block)| self.holds(block)).map(|&(case, _)| case)
    }

    fn holds(&self, since: BlockId) -> bool {
        self.dominators.dominates(since, self.block)
    }
}

fn is_kind(case: Case) -> bool {
    matches!(case, Case::Kind(_))
}
