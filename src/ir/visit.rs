//! Ways into the parts of a function.

use std::slice;

use itertools::Either;
use rustc_hash::FxHashMap;

use super::{
    Atom, Atoms, Block, BlockId, Case, Exit, Function, FunctionId, Operation, Program, START, Statement, Variable,
};

impl Atom {
    pub fn variable(self) -> Option<Variable> {
        match self {
            Self::Variable(variable) => Some(variable),
            _ => None,
        }
    }
}

impl From<Variable> for Atom {
    fn from(variable: Variable) -> Self {
        Self::Variable(variable)
    }
}

pub fn atoms(variables: &[Variable]) -> Atoms {
    variables.iter().copied().map(Atom::Variable).collect()
}

impl Exit {
    pub fn operands(&self) -> &[Atom] {
        match self {
            Self::Return(atom) | Self::Fail(atom, _) | Self::Switch { subject: atom, .. } => slice::from_ref(atom),
            Self::Jump(_, arguments) => arguments,
            Self::Unreachable => &[],
        }
    }

    pub fn operands_mut(&mut self) -> &mut [Atom] {
        match self {
            Self::Return(atom) | Self::Fail(atom, _) | Self::Switch { subject: atom, .. } => slice::from_mut(atom),
            Self::Jump(_, arguments) => arguments,
            Self::Unreachable => &mut [],
        }
    }

    /// A block comes once for each edge to it.
    pub fn successors(&self) -> impl DoubleEndedIterator<Item = BlockId> + '_ {
        let (cases, last) = match self {
            Self::Jump(target, _) => (&[][..], Some(*target)),
            Self::Switch { cases, default, .. } => (&cases[..], *default),
            _ => (&[][..], None),
        };
        cases.iter().map(|(_, target)| *target).chain(last)
    }

    pub fn successors_mut(&mut self) -> impl Iterator<Item = &mut BlockId> {
        match self {
            Self::Switch { cases, default, .. } => {
                Either::Left(cases.iter_mut().map(|(_, target)| target).chain(default))
            }
            Self::Jump(target, _) => Either::Right(Some(target).into_iter()),
            _ => Either::Right(None.into_iter()),
        }
    }

    pub fn redirect(&mut self, from: BlockId, to: BlockId) {
        self.successors_mut().filter(|target| **target == from).for_each(|target| *target = to);
    }

    /// The condition and the targets for true and false, however the switch spells them.
    pub fn as_branch(&self) -> Option<(Atom, BlockId, BlockId)> {
        let Self::Switch { subject, cases, default } = self else { return None };
        let &(Case::Bool(value), first) = cases.first()? else { return None };
        let second = cases.get(1).map(|(_, target)| *target).or(*default)?;
        Some(if value { (*subject, first, second) } else { (*subject, second, first) })
    }
}

impl Block {
    /// The last statement, if the block returns its result and it is a call.
    pub fn tail_call(&self) -> Option<&Statement> {
        let last = self.statements.last()?;
        let returned = matches!(self.exit, Exit::Return(atom) if atom == last.result.into());
        (returned && matches!(last.operation, Operation::Call(_) | Operation::Apply)).then_some(last)
    }

    pub fn ends_with(&self, call: &Statement) -> bool {
        self.tail_call().is_some_and(|last| last.result == call.result)
    }

    pub fn operands(&self) -> impl Iterator<Item = Atom> + '_ {
        self.statements.iter().flat_map(|statement| &statement.operands).chain(self.exit.operands()).copied()
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Atom> {
        self.statements.iter_mut().flat_map(|statement| &mut statement.operands).chain(self.exit.operands_mut())
    }

    /// The variables that it binds.
    pub fn definitions(&self) -> impl Iterator<Item = Variable> + '_ {
        self.parameters.iter().copied().chain(self.statements.iter().map(|statement| statement.result))
    }

    pub fn definitions_mut(&mut self) -> impl Iterator<Item = &mut Variable> {
        self.parameters.iter_mut().chain(self.statements.iter_mut().map(|statement| &mut statement.result))
    }
}

impl Function {
    pub fn parameters(&self) -> &[Variable] {
        &self.blocks[START].parameters
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.blocks.iter().flat_map(|block| &block.statements)
    }

    /// Each statement with its block and its index there.
    pub fn positions(&self) -> impl Iterator<Item = (BlockId, usize, &Statement)> {
        let blocks = self.blocks.iter_enumerated();
        blocks.flat_map(|(id, block)| block.statements.iter().enumerate().map(move |(index, it)| (id, index, it)))
    }

    /// The blocks that return, and what they return.
    pub fn returns(&self) -> Vec<(BlockId, Atom)> {
        let returned = |(id, block): (BlockId, &Block)| match block.exit {
            Exit::Return(value) => Some((id, value)),
            _ => None,
        };
        self.blocks.iter_enumerated().filter_map(returned).collect()
    }

    pub fn statements_mut(&mut self) -> impl Iterator<Item = &mut Statement> {
        self.blocks.iter_mut().flat_map(|block| &mut block.statements)
    }

    pub fn operands(&self) -> impl Iterator<Item = Atom> + '_ {
        self.blocks.iter().flat_map(Block::operands)
    }

    pub fn operands_mut(&mut self) -> impl Iterator<Item = &mut Atom> {
        self.blocks.iter_mut().flat_map(Block::operands_mut)
    }

    /// A measure of its code, for budgets.
    pub fn size(&self) -> usize {
        self.blocks.iter().map(Block::size).sum()
    }

    pub fn size_of<'a>(&self, blocks: impl IntoIterator<Item = &'a BlockId>) -> usize {
        blocks.into_iter().map(|&block| self.blocks[block].size()).sum()
    }

    /// Adds the blocks of a copy of another function, and gives the one that it starts at.
    pub fn append(&mut self, other: Self) -> BlockId {
        let start = self.blocks.next_idx();
        for mut block in other.blocks {
            block.exit.successors_mut().for_each(|target| *target += start.index());
            self.blocks.push(block);
        }
        start
    }

    /// Adds a copy of each block, which binds the same variables. Their edges among themselves lead to the copies.
    pub fn copy_blocks(&mut self, blocks: impl IntoIterator<Item = BlockId>) -> FxHashMap<BlockId, BlockId> {
        let copies: FxHashMap<_, _> =
            blocks.into_iter().map(|it| (it, self.blocks.push(self.blocks[it].clone()))).collect();
        for &copy in copies.values() {
            self.blocks[copy].exit.successors_mut().for_each(|it| *it = copies.get(it).copied().unwrap_or(*it));
        }
        copies
    }

    /// Leaves an empty function behind, so that a pass can change this one and the program's tables at once.
    pub fn take(&mut self) -> Self {
        Self { name: self.name, site: self.site, blocks: std::mem::take(&mut self.blocks) }
    }
}

impl Block {
    pub fn size(&self) -> usize {
        let statements: usize = self.statements.iter().map(|statement| 1 + statement.operands.len() / 4).sum();
        let exit = match &self.exit {
            Exit::Switch { cases, .. } => 1 + cases.len() / 3,
            other => other.operands().len() / 3,
        };
        statements + exit
    }
}

impl Program {
    pub fn size(&self) -> usize {
        self.functions.iter().map(Function::size).sum()
    }

    /// A copy of a closed function that binds new variables.
    pub fn copy_of(&mut self, function: FunctionId) -> Function {
        let mut copy = self.functions[function].clone();
        self.rename(copy.blocks.as_raw_slice_mut());
        copy
    }

    /// Gives new variables to all that these blocks bind.
    pub fn rename(&mut self, blocks: &mut [Block]) {
        let mut renamed = FxHashMap::default();
        renamed.reserve(blocks.iter().map(|block| block.parameters.len() + block.statements.len()).sum());
        for variable in blocks.iter_mut().flat_map(Block::definitions_mut) {
            let fresh = self.variable_like(*variable);
            renamed.insert(std::mem::replace(variable, fresh), fresh);
        }
        for operand in blocks.iter_mut().flat_map(Block::operands_mut) {
            *operand = operand.variable().and_then(|old| renamed.get(&old)).map_or(*operand, |&fresh| fresh.into());
        }
    }
}
