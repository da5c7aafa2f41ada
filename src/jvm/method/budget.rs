//! Counts the stack that a recursive function uses, and acts when the budget is spent.

use rustc_hash::FxHashSet;

use super::Writer;
use crate::ir::{Atom, Block, BlockId, Dominators, Operation, START};
use crate::jvm::assembler::{Instruction, Label};
use crate::jvm::convert::is_reference;
use crate::jvm::entries::program_budget;
use crate::jvm::runtime::{FAILURE, STACK};
use crate::layout::Representation;

// A frame's size is estimated in words, as one for each variable that is live at once, and these.
const FRAME_WORDS: usize = 4;
const FORCING_WORDS: usize = 6;
/// Forcing takes more frames in a library, and a small stack is full before they are compiled.
const SHARED_FORCING_WORDS: usize = 30;
const LEAST_WORDS: usize = 12;
/// An exception takes a microsecond or two for each frame that it leaves.
const TRIAL_BUDGET: i32 = 600_000;

pub struct Check {
    /// The block that starts with the check.
    pub block: BlockId,
    slot: u16,
    exhausted: Label,
}

impl Writer<'_, '_> {
    /// `stack -= words;` in a function that counts its stack.
    pub(super) fn spend_budget(&mut self) -> Option<Check> {
        let slot = self.locals.budget.filter(|_| self.plan.recursion.is_counted(self.id))?;
        self.code.increment(slot, -self.frame_words());
        // A library makes the call again with more stack, so nothing may have run yet.
        let block = if self.plan.program.embedded { START } else { self.before_recursion() };
        Some(Check { block, slot, exhausted: self.code.label() })
    }

    pub(super) fn check_budget(&mut self, check: &Check) {
        self.code.load(check.slot);
        self.code.jump(Instruction::Iflt, check.exhausted);
    }

    pub(super) fn exhausted(&mut self, check: &Check) {
        self.code.bind(check.exhausted);
        if self.plan.program.embedded {
            return self.extend_stack(check.slot);
        }
        self.code.assume_locals([]);
        self.code.invoke_static(FAILURE, "stackExhausted", "()Ljava/lang/RuntimeException;");
        self.code.throw();
    }

    pub(super) fn push_budget(&mut self) {
        match self.locals.budget {
            Some(slot) => self.code.load(slot),
            None => program_budget(self.code),
        }
    }

    /// Follows the budget of an attempt that may retreat, and so need not go deep.
    pub(super) fn limit_to_trial(&mut self) {
        self.code.int(TRIAL_BUDGET);
        self.code.invoke_static("java/lang/Math", "min", "(II)I");
    }

    /// `return Stack.extend(new f$call(parameters), stack);`
    fn extend_stack(&mut self, budget: u16) {
        let call = &self.plan.suspensions[&self.id];
        self.code.allocate(&call.class);
        for &parameter in self.function.parameters() {
            let Some(slot) = self.locals.slot(parameter.into()) else { continue };
            self.code.load(slot);
            if is_reference(self.plan.layout.variables[parameter]) {
                self.code.null();
                self.code.store(slot);
            }
        }
        self.code.initialize(&call.class, &self.plan.constructor_descriptor(call));
        self.code.load(budget);
        self.code.invoke_static(STACK, "extend", "(Lpcf/runtime/Promise;I)Ljava/lang/Object;");
        self.plan.convert(self.code, Representation::Object, self.plan.layout.results[self.id]);
        self.code.return_();
    }

    /// The last block that every recursive call comes after, so that base cases go unchecked.
    fn before_recursion(&self) -> BlockId {
        let recurs = |operation| self.plan.recursion.recurs(self.plan.prepared, self.id, operation);
        let has_recursion = |&id: &BlockId| self.function.blocks[id].statements.iter().any(|it| recurs(it.operation));
        let dominators = Dominators::new(self.function);
        let common = |mut above, below| {
            while !dominators.dominates(above, below) {
                above = dominators.parent[above];
            }
            above
        };
        self.function.blocks.indices().filter(has_recursion).reduce(common).unwrap_or(START)
    }

    /// An even number, which leaves the budget's lowest bit to `pcf.runtime.Stack`.
    fn frame_words(&self) -> i16 {
        let variables = self.function.blocks.iter().map(|block| self.most_live(block)).max().unwrap_or_default();
        let forces = self.function.statements().any(|it| matches!(it.operation, Operation::Force | Operation::Demand));
        let forcing = if self.plan.program.embedded { SHARED_FORCING_WORDS } else { FORCING_WORDS };
        let words = FRAME_WORDS + variables + if forces { forcing } else { 0 };
        words.clamp(LEAST_WORDS, i16::MAX as usize - 1).next_multiple_of(2) as i16
    }

    fn most_live(&self, block: &Block) -> usize {
        let later = block.exit.successors().flat_map(|successor| self.locals.live_in[successor].iter().copied());
        let mut live: FxHashSet<Atom> = later.map(Atom::from).chain(block.exit.operands().iter().copied()).collect();
        let mut most = live.len();
        for statement in block.statements.iter().rev() {
            live.remove(&statement.result.into());
            live.extend(statement.operands.iter().filter(|operand| operand.variable().is_some()));
            most = most.max(live.len());
        }
        most
    }
}
