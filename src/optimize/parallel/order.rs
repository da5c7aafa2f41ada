//! Whether the program's own thread may run the free part of a round before the rest.
//!
//! It then shares the scouts' code, so that the JIT has only one version to compile. If the free part fails, the whole
//! round runs again. But nothing limits how long it takes, so long work may pass only arithmetic, and only if it ends.

use super::dependence::Dependence;
use crate::ir::{BlockId, Effect, FunctionId, Operation, Statement};
use crate::optimize::Optimizer;
use crate::optimize::analysis::{Patience, ends};

struct Order<'a> {
    optimizer: &'a Optimizer<'a>,
    dependence: &'a Dependence<'a>,
    loops_end: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Length {
    Brief,
    Ending,
    Unknown,
}

pub fn free_part_may_go_first(optimizer: &Optimizer, dependence: &Dependence, free_part: FunctionId) -> bool {
    let loops_end = ends(free_part, &optimizer.program.functions[free_part], Patience::Practical);
    let order = Order { optimizer, dependence, loops_end };
    dependence.round.blocks.iter().all(|&block| order.can_be_passed(block))
}

impl Order<'_> {
    fn can_be_passed(&self, id: BlockId) -> bool {
        let Dependence { function, round, .. } = self.dependence;
        let (block, later) = (&function.blocks[id], self.work_after(id));
        let may_leave = (self.dependence.hides_way(id) || self.dependence.is_uncertain(id))
            && block.exit.successors().any(|next| !round.continues(next) && next != round.header);
        let is_passed_safely = |(index, statement): (usize, &Statement)| {
            let rest = block.statements[index..].iter().map(|it| self.length(it));
            !self.dependence.waits(statement.result.into())
                || rest.fold(later, Length::max) <= self.tolerance(statement)
        };
        (!may_leave || later == Length::Brief) && block.statements.iter().enumerate().all(is_passed_safely)
    }

    /// The longest free work that may go ahead of a statement that waits.
    fn tolerance(&self, statement: &Statement) -> Length {
        match statement.operation {
            Operation::Construct(_) | Operation::Load(..) | Operation::Store(..) => Length::Unknown,
            _ if self.effect(statement) == Effect::Total => Length::Unknown,
            Operation::Binary(_) => Length::Ending,
            _ => Length::Brief,
        }
    }

    fn work_after(&self, block: BlockId) -> Length {
        let later = self.dependence.reached(block, |_| true);
        let mut headers = self.dependence.round.inner_loops.iter().map(|cycle| cycle.header);
        let looping = match headers.any(|it| later.contains(&it) && !self.dependence.is_uncertain(it)) {
            false => Length::Brief,
            true if self.loops_end => Length::Ending,
            true => Length::Unknown,
        };
        let statements = later.iter().flat_map(|&it| &self.dependence.function.blocks[it].statements);
        statements.map(|statement| self.length(statement)).fold(looping, Length::max)
    }

    /// Of the free work in a statement.
    fn length(&self, statement: &Statement) -> Length {
        if self.dependence.waits(statement.result.into()) || !self.dependence.sharing.lasts(statement.operation) {
            Length::Brief
        } else if self.effect(statement) <= Effect::MayFail {
            Length::Ending
        } else {
            Length::Unknown
        }
    }

    fn effect(&self, statement: &Statement) -> Effect {
        self.optimizer.effects.of_operation(self.optimizer.program, statement.operation)
    }
}
