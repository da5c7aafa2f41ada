//! Finds the results that can stay on the operand stack until their one use.
//!
//! A statement is nested in the one that reads it only if nothing else runs between them, so no effect moves.

use rustc_hash::FxHashMap;

use crate::ir::{Atom, Block, Exit, Function, Operation, Statement, Variable};
use crate::jvm::plan::Plan;
use crate::stack::deep;

pub struct Trees<'a> {
    nested: FxHashMap<Variable, &'a Statement>,
}

impl<'a> Trees<'a> {
    pub fn new(plan: &Plan, function: &'a Function, use_counts: &FxHashMap<Variable, u32>) -> Self {
        let mut finder = Finder { plan, use_counts, unplaced: &[], nested: FxHashMap::default() };
        function.blocks.iter().for_each(|block| finder.block(block));
        Self { nested: finder.nested }
    }

    /// The statement that is written in place of this operand.
    pub fn nested(&self, operand: Atom) -> Option<&'a Statement> {
        self.nested.get(&operand.variable()?).copied()
    }
}

struct Finder<'a, 'p> {
    plan: &'p Plan<'p>,
    use_counts: &'p FxHashMap<Variable, u32>,
    /// The block's statements before those that have been placed.
    unplaced: &'a [Statement],
    nested: FxHashMap<Variable, &'a Statement>,
}

impl<'a> Finder<'a, '_> {
    fn block(&mut self, block: &'a Block) {
        self.unplaced = &block.statements;
        let reads_subject_often = matches!(block.exit, Exit::Switch { .. }) && block.exit.successors().count() > 2;
        if !reads_subject_often {
            self.operands(block.exit.operands(), true);
        }
        while let Some(root) = self.unplaced.split_off_last() {
            self.statement(root, true);
        }
    }

    fn statement(&mut self, statement: &Statement, may_last: bool) {
        match statement.operation {
            // It reads its operands twice.
            Operation::Attempt { .. } => {}
            // The object is allocated before its operands are computed, and should not wait in a deep stack.
            Operation::Construct(_) => self.operands(&statement.operands, false),
            _ => self.operands(&statement.operands, may_last),
        }
    }

    fn operands(&mut self, operands: &[Atom], may_last: bool) {
        for &operand in operands.iter().rev() {
            if let Some((last, earlier)) = self.unplaced.split_last()
                && operand == last.result.into()
                && self.can_nest(last, may_last)
            {
                self.unplaced = earlier;
                self.nested.insert(last.result, last);
                deep(|| self.statement(last, may_last));
            }
        }
    }

    fn can_nest(&self, statement: &Statement, may_last: bool) -> bool {
        // Catching an exception empties the stack.
        let catches = matches!(statement.operation, Operation::Attempt { .. });
        let lasts = || self.plan.recursion.lasts(self.plan.prepared, statement.operation);
        self.use_counts[&statement.result] == 1 && !catches && (may_last || !lasts())
    }
}
