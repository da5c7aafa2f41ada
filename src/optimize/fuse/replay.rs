//! Keeps failures exact after pure work has been reordered.
//!
//! Reordered code does the same operations, so it fails exactly when the plain code fails or never ends, but
//! perhaps at another place. Where impure code calls it, a failure runs the plain code to find the right one.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Effect, Function, FunctionId, Operation, PerFunction, Program};
use crate::optimize::Optimizer;
use crate::reach::reach;

pub struct Replay {
    /// Each function as it was before fusion; for a fused one, its two calls in turn.
    plain: PerFunction<Function>,
    roots: FxHashSet<FunctionId>,
    reordered: FxHashSet<FunctionId>,
}

impl Replay {
    pub fn new(program: &Program) -> Self {
        Self { plain: program.functions.clone(), roots: program.roots().collect(), reordered: FxHashSet::default() }
    }

    /// A root has no caller that could guard it.
    pub fn may_reorder(&self, optimizer: &Optimizer, id: FunctionId) -> bool {
        optimizer.effects.of_function(id) < Effect::Impure && !self.roots.contains(&id)
    }

    pub fn is_reordered(&self, id: FunctionId) -> bool {
        self.reordered.contains(&id)
    }

    pub fn note_reordered(&mut self, id: FunctionId) {
        self.reordered.insert(id);
    }

    /// For the newest function. Any others since the last are its helpers, which the plain code never calls.
    pub fn note_new(&mut self, program: &Program, plain: Function, is_reordered: bool) {
        let id = program.functions.last_idx();
        self.plain.extend(program.functions[self.plain.next_idx()..id].iter().cloned());
        self.plain.push(plain);
        if is_reordered {
            self.note_reordered(id);
        }
    }

    pub fn guard(self, optimizer: &mut Optimizer) {
        let inexact = self.inexact(optimizer);
        let first_twin = optimizer.program.functions.next_idx();
        let twins: FxHashMap<FunctionId, FunctionId> =
            inexact.iter().zip(0..).map(|(&id, index)| (id, first_twin + index)).collect();
        for id in optimizer.program.functions.indices().filter(|id| !twins.contains_key(id)) {
            for statement in optimizer.program.functions[id].statements_mut() {
                if let Operation::Call(fast) = statement.operation
                    && let Some(&plain) = twins.get(&fast)
                {
                    statement.operation = Operation::Attempt { fast, plain };
                    *optimizer.statistics.entry("replay on failure").or_default() += 1;
                }
            }
        }
        for id in inexact {
            let mut twin = self.plain[id].clone();
            optimizer.program.rename(twin.blocks.as_raw_slice_mut());
            let callees = twin.statements_mut().flat_map(|statement| statement.operation.callees_mut());
            callees.for_each(|callee| *callee = twins.get(callee).copied().unwrap_or(*callee));
            optimizer.program.functions.push(twin);
        }
    }

    /// The reordered functions and their pure callers, which leave the replay to their own callers.
    fn inexact(&self, optimizer: &Optimizer) -> Vec<FunctionId> {
        let mut callers: FxHashMap<FunctionId, Vec<FunctionId>> = FxHashMap::default();
        for (id, function) in
            optimizer.program.functions.iter_enumerated().filter(|&(id, _)| self.may_reorder(optimizer, id))
        {
            function.callees().for_each(|callee| callers.entry(callee).or_default().push(id));
        }
        itertools::sorted(reach(self.reordered.iter().copied(), &callers)).collect()
    }
}
