//! The comparisons that must have held for a block to run.

use index_vec::index_vec;

use super::Definitions;
use crate::ir::{Atom, Binary, BlockId, Case, Dominators, Exit, Function, PerBlock, START};

/// How many of the nearest guards are looked at.
const GUARD_LIMIT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Less(Atom, Atom),
    LessOrEqual(Atom, Atom),
    Equal(Atom, Atom),
    NotEqual(Atom, Atom),
}

pub struct Guards {
    /// The nearest guard of each block, and the block that tested it.
    nearest: PerBlock<Option<(Guard, BlockId)>>,
}

impl Guards {
    pub fn new(function: &Function, definitions: &Definitions, dominators: &Dominators) -> Self {
        let predecessors = function.predecessors();
        let mut nearest: PerBlock<Option<(Guard, BlockId)>> = index_vec![None; function.blocks.len()];
        for (id, block) in function.blocks.iter_enumerated() {
            if id != START {
                nearest[id] = nearest[id].or(nearest[dominators.parent[id]]);
            }
            for (guard, target) in Guard::of_exit(definitions, &block.exit) {
                nearest[target] = (predecessors[target].len() == 1).then_some((guard, id)).or(nearest[target]);
            }
        }
        Self { nearest }
    }

    pub fn above(&self, block: BlockId) -> impl Iterator<Item = Guard> + '_ {
        let chain = std::iter::successors(self.nearest[block], |&(_, tested_in)| self.nearest[tested_in]);
        chain.take(GUARD_LIMIT).map(|(guard, _)| guard)
    }
}

impl Guard {
    /// What holds along those edges of an exit that compare numbers.
    pub fn of_exit(definitions: &Definitions, exit: &Exit) -> Vec<(Self, BlockId)> {
        if let Some((condition, then, otherwise)) = exit.as_branch() {
            let guard = match definitions.binary(condition) {
                Some((Binary::Less, left, right)) => Self::Less(left, right),
                Some((Binary::LessOrEqual, left, right)) => Self::LessOrEqual(left, right),
                Some((Binary::Equal, left, right)) => Self::Equal(left, right),
                _ => return Vec::new(),
            };
            return vec![(guard, then), (guard.negated(), otherwise)];
        }
        match exit {
            &Exit::Switch { subject, ref cases, default: Some(default) } => match cases[..] {
                [(Case::Int(number), target)] => {
                    let guard = Self::Equal(subject, Atom::Int(number));
                    vec![(guard, target), (guard.negated(), default)]
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::Less(left, right) => Self::LessOrEqual(right, left),
            Self::LessOrEqual(left, right) => Self::Less(right, left),
            Self::Equal(left, right) => Self::NotEqual(left, right),
            Self::NotEqual(left, right) => Self::Equal(left, right),
        }
    }
}
