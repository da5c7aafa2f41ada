//! Whether the program's own thread may run the free part of a round before the rest.
//!
//! It then shares the scouts' code, so that the JIT has only one version to compile. If the free part fails, the whole
//! round runs again. But nothing could stop it if it never ended, so it must not pass anything that could be seen.

use super::dependence::Dependence;
use crate::ir::{BlockId, Effect, FunctionId, Operation, Statement};
use crate::optimize::Optimizer;
use crate::optimize::analysis::{Patience, ends};

pub fn free_part_may_go_first(optimizer: &Optimizer, dependence: &Dependence, free_part: FunctionId) -> bool {
    let (program, blocks) = (&*optimizer.program, &dependence.function.blocks);
    let effect = |statement: &Statement| optimizer.effects.of_operation(program, statement.operation);
    let loops_end = ends(free_part, &program.functions[free_part], Patience::Practical);
    let is_long = |it: &&Statement| !dependence.waits(it.result.into()) && dependence.sharing.lasts(it.operation);
    // Only a failure may be put off, and only for work that ends.
    let is_passed = |block: BlockId, next: usize, is_visible: bool| {
        let later = dependence.reached(block, |_| true);
        let statements = later.iter().flat_map(|&it| &blocks[it].statements).chain(&blocks[block].statements[next..]);
        let mut inner = dependence.round.inner_loops.iter().map(|cycle| cycle.header);
        let has_loop = inner.any(|header| later.contains(&header) && !dependence.is_uncertain(header));
        has_loop && (is_visible || !loops_end)
            || statements.filter(is_long).any(|work| is_visible || effect(work) > Effect::MayFail)
    };
    !dependence.round.blocks.iter().any(|&id| {
        let waiting = blocks[id].statements.iter().enumerate().filter(|(_, it)| dependence.waits(it.result.into()));
        let mut seen = waiting.filter(|(_, it)| effect(it) > Effect::Total && !only_touches_objects(it.operation));
        let may_fail = (dependence.hides_way(id) || dependence.is_uncertain(id))
            && blocks[id].exit.successors().any(|it| !dependence.round.continues(it) && it != dependence.round.header);
        seen.any(|(index, it)| is_passed(id, index + 1, effect(it) > Effect::MayFail))
            || may_fail && is_passed(id, blocks[id].statements.len(), false)
    })
}

fn only_touches_objects(operation: Operation) -> bool {
    matches!(operation, Operation::Construct(_) | Operation::Load(..) | Operation::Store(..))
}
