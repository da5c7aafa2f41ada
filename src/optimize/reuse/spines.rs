//! Which variables of one function hold lists or trees, and which of them can share nodes.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::flow::{Class, Flow};
use crate::ir::{Atom, Block, Dominators, Function, FunctionId, Operation, PerBlock, Statement, Variable};

pub struct Spines {
    /// Each variable that holds a spine, with the one whose field it is.
    parents: FxHashMap<Variable, Option<Variable>>,
    pub live_in: PerBlock<Vec<Variable>>,
    /// Whether the function takes from either of two spines in turn. In place, that would relink most nodes,
    /// which costs the collector more than copying them.
    pub merges: bool,
}

impl Spines {
    pub fn new(flow: &Flow, recursive: &FxHashSet<Class>, id: FunctionId, function: &Function) -> Self {
        let class = |variable: Variable| flow.variable(variable).class;
        let holders = function.blocks.iter().flat_map(Block::definitions).filter(|&it| recursive.contains(&class(it)));
        let mut parents: FxHashMap<Variable, Option<Variable>> = holders.map(|variable| (variable, None)).collect();
        for read in function.statements().filter(|statement| matches!(statement.operation, Operation::Field(..))) {
            let object = read.operands[0].variable().filter(|&object| class(object) == class(read.result));
            parents.entry(read.result).and_modify(|parent| *parent = object);
        }
        let live_in = function.live_among(|variable| parents.contains_key(&variable));
        let mut spines = Self { parents, live_in, merges: false };
        spines.merges = spines.recurses_on_either(id, function);
        spines
    }

    /// Whether some recursive call keeps a spine whole while it shortens another, and some call does the opposite.
    fn recurses_on_either(&self, id: FunctionId, function: &Function) -> bool {
        let calls = function.statements().filter(|statement| statement.operation == Operation::Call(id));
        let shortened = |call: &Statement| -> Vec<usize> {
            let is_part = |&operand: &Atom| self.holder(operand).is_some_and(|it| self.root(it) != it);
            call.operands.iter().positions(is_part).collect()
        };
        !calls.map(shortened).filter(|positions| !positions.is_empty()).all_equal()
    }

    /// Whether no field is in two variables at once, which would be two owners. Simplification normally sees to it.
    pub fn reads_fields_once(&self, function: &Function) -> bool {
        let reads =
            function.positions().filter(|(.., read)| self.parents.get(&read.result).is_some_and(Option::is_some));
        let blocks_by_field =
            reads.map(|(block, _, read)| ((read.operation, read.operands[0]), block)).into_group_map();
        let mut pairs = blocks_by_field.values().flat_map(|blocks| blocks.iter().array_combinations()).peekable();
        pairs.peek().is_none() || {
            let dominators = Dominators::new(function);
            !pairs.any(|[&earlier, &later]| dominators.dominates(earlier, later))
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parents.is_empty()
    }

    pub fn holder(&self, atom: Atom) -> Option<Variable> {
        atom.variable().filter(|variable| self.parents.contains_key(variable))
    }

    /// The variable, then the one that it was read from, and so on.
    pub fn ancestry(&self, variable: Variable) -> impl Iterator<Item = Variable> + '_ {
        std::iter::successors(Some(variable), |below| self.parents[below])
    }

    pub fn root(&self, variable: Variable) -> Variable {
        self.ancestry(variable).last().unwrap_or(variable)
    }

    /// Whether the first is the second or a part of it.
    pub fn is_within(&self, part: Variable, whole: Variable) -> bool {
        self.ancestry(part).any(|ancestor| ancestor == whole)
    }

    /// For each statement of a block, the spines that are read after it.
    pub fn live_after(&self, block: &Block) -> Vec<Vec<Variable>> {
        let read_by_exit = block.exit.operands().iter().filter_map(|&operand| self.holder(operand));
        let mut live: Vec<Variable> =
            block.exit.successors().flat_map(|next| self.live_in[next].iter().copied()).chain(read_by_exit).collect();
        let mut after = Vec::with_capacity(block.statements.len());
        for statement in block.statements.iter().rev() {
            live.retain(|&variable| variable != statement.result);
            live.sort_unstable();
            live.dedup();
            after.push(live.clone());
            live.extend(statement.operands.iter().filter_map(|&operand| self.holder(operand)));
        }
        after.reverse();
        after
    }
}
