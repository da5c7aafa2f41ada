//! The statement behind each variable of a function.

use rustc_hash::FxHashMap;

use crate::ir::{Atom, Binary, ConstructorId, Function, Operation, Program, Statement, Variable};

/// How many statements are followed back from a value.
const CHAIN_LIMIT: usize = 16;

pub struct Definitions<'a>(FxHashMap<Variable, &'a Statement>);

/// How a value comes from a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// A field of it, or a field of one.
    Part,
    /// It plus a constant.
    Offset(i64),
    Unrelated,
}

impl<'a> Definitions<'a> {
    pub fn new(function: &'a Function) -> Self {
        let mut statements = FxHashMap::default();
        statements.reserve(function.blocks.iter().map(|block| block.statements.len()).sum());
        statements.extend(function.statements().map(|statement| (statement.result, statement)));
        Self(statements)
    }

    pub fn get(&self, atom: Atom) -> Option<&'a Statement> {
        self.0.get(&atom.variable()?).copied()
    }

    pub fn binary(&self, atom: Atom) -> Option<(Binary, Atom, Atom)> {
        let statement = self.get(atom)?;
        let Operation::Binary(operator) = statement.operation else { return None };
        Some((operator, statement.operands[0], statement.operands[1]))
    }

    /// The constructor and fields of data or a closure that is built here.
    pub fn value_construction(&self, program: &Program, atom: Atom) -> Option<(ConstructorId, &'a [Atom])> {
        let statement = self.get(atom)?;
        let Operation::Construct(constructor) = statement.operation else { return None };
        program.constructors[constructor].form.is_value().then_some((constructor, &statement.operands))
    }

    pub fn relation(&self, mut value: Atom, origin: Variable) -> Relation {
        let mut relation = Relation::Same;
        for _ in 0..CHAIN_LIMIT {
            if value == origin.into() {
                return if relation == Relation::Offset(0) { Relation::Same } else { relation };
            }
            let Some(statement) = self.get(value) else { break };
            relation = match (statement.operation, &statement.operands[..], relation) {
                (Operation::Field(..), _, Relation::Same | Relation::Part) => Relation::Part,
                (Operation::Binary(Binary::Add | Binary::WrappingAdd), &[_, Atom::Int(step)], _) => relation.plus(step),
                _ => break,
            };
            value = statement.operands[0];
        }
        Relation::Unrelated
    }
}

impl Relation {
    fn plus(self, step: i64) -> Self {
        match self {
            Self::Same => Self::Offset(step),
            Self::Offset(offset) => offset.checked_add(step).map_or(Self::Unrelated, Self::Offset),
            Self::Part | Self::Unrelated => Self::Unrelated,
        }
    }
}
