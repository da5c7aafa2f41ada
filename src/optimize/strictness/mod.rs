//! Strictness: under a lazy strategy, evaluates at once what is certain to be demanded.
//!
//! Nothing moves past an effect, and what may fail never changes places with what may not end.
//! When no thunk reaches a place any more, the flow analysis unboxes it.

mod demands;
mod hazards;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use super::inline::{Stage, inline};
use crate::flow::Flow;
use crate::ir::{Atom, Atoms, BlockId, Form, FunctionId, Kind, Operation, Program, Promise, Statement, Variable};
use demands::DemandTable;
use hazards::{HazardTable, Hazards};

/// Once a counter is evaluated, its loop can be shown to end, and more can move.
const ROUNDS: usize = 6;

pub fn evaluate_early(optimizer: &mut Optimizer) {
    if optimizer.effects.has_thunks {
        super::narrow(optimizer);
    }
    for _ in 0..ROUNDS {
        if !optimizer.effects.has_thunks || !round(optimizer) {
            break;
        }
        inline(optimizer, Stage::BeforeFusion);
        optimizer.refresh();
        // Drops the demands that have no thunks left, which would hide a counter from the other passes.
        super::narrow(optimizer);
        optimizer.infer_effects();
    }
}

fn round(optimizer: &mut Optimizer) -> bool {
    let (program, flow) = (&*optimizer.program, Flow::new(optimizer.program));
    let hazards = HazardTable::new(program, &flow);
    let planner = Planner { program, flow: &flow, hazards: &hazards, demands: DemandTable::new(program, &hazards) };
    let plans: Vec<Moves> = program.functions.indices().map(|id| planner.moves(id)).collect();
    optimizer.rewrite_each(|optimizer, id| {
        plans[id.index()].carry_out(optimizer, id);
        call_thunks_demanded_in_place(optimizer.program, id);
        true
    });
    plans.iter().any(|moves| !moves.eager.is_empty() || !moves.demanded.is_empty())
}

struct Planner<'a> {
    program: &'a Program,
    flow: &'a Flow,
    hazards: &'a HazardTable<'a>,
    demands: DemandTable<'a>,
}

#[derive(Default)]
struct Moves {
    /// The thunks that become calls.
    eager: FxHashSet<Variable>,
    /// The operands that are demanded before a call, so that the callee gets no thunk: its result, and their index.
    demanded: FxHashSet<(Variable, usize)>,
}

impl Planner<'_> {
    fn moves(&self, id: FunctionId) -> Moves {
        let mut moves = Moves::default();
        self.demands.visit(id, |statement, passed| {
            if let Some((code, passed)) = thunk_code(self.program, statement).zip(passed)
                && self.hazards.of_function(code).commutes_with(passed)
            {
                moves.eager.insert(statement.result);
            } else if let Operation::Call(callee) = statement.operation {
                let can_move = |&index: &usize| {
                    self.can_demand(statement.operands[index], self.demands.of_parameter(callee, index))
                };
                moves
                    .demanded
                    .extend((0..statement.operands.len()).filter(can_move).map(|index| (statement.result, index)));
            }
        });
        moves
    }

    fn can_demand(&self, argument: Atom, passed: Option<Hazards>) -> bool {
        let Some((values, passed)) = argument.variable().map(|it| self.flow.variable(it)).zip(passed) else {
            return false;
        };
        values.kinds.contains(Kind::Thunk) && self.hazards.of_demand(values.class).commutes_with(passed)
    }
}

impl Moves {
    fn carry_out(&self, optimizer: &mut Optimizer, id: FunctionId) {
        optimizer.rebuild_statements(id, |optimizer, builder, mut statement| {
            for (index, operand) in statement.operands.iter_mut().enumerate() {
                if self.demanded.contains(&(statement.result, index)) {
                    *operand = builder.emit(optimizer.program, Operation::Demand, [*operand]);
                }
            }
            if let Some(code) =
                thunk_code(optimizer.program, &statement).filter(|_| self.eager.contains(&statement.result))
            {
                statement.operation = Operation::Call(code);
                optimizer.count("evaluate a thunk early");
            }
            statement
        });
    }
}

/// A thunk whose demand can be a call.
struct Callable {
    code: FunctionId,
    captures: Atoms,
    /// The block that the demand must be in, if elsewhere it might run twice.
    home: Option<BlockId>,
}

/// A thunk that runs at each demand, or has just one, needs no object. Nothing moves.
fn call_thunks_demanded_in_place(program: &mut Program, id: FunctionId) {
    let thunks = callable_thunks(program, id);
    for (block_id, block) in program.functions[id].blocks.iter_mut_enumerated() {
        for demand in block.statements.iter_mut().filter(|statement| statement.operation == Operation::Demand) {
            if let Some(thunk) =
                thunks.get(&demand.operands[0]).filter(|it| it.home.is_none_or(|home| home == block_id))
            {
                (demand.operation, demand.operands) = (Operation::Call(thunk.code), thunk.captures.clone());
            }
        }
    }
}

fn callable_thunks(program: &Program, id: FunctionId) -> FxHashMap<Atom, Callable> {
    let function = &program.functions[id];
    let (uses, has_loop) = (function.use_counts(), function.has_loop());
    let callable = |(block, _, statement): (BlockId, usize, &Statement)| {
        let Operation::Construct(constructor) = statement.operation else { return None };
        let (code, home) = match program.constructors[constructor].form {
            Form::Promise(code, Promise::Name) => (code, None),
            Form::Promise(code, Promise::Need) if uses.get(&statement.result) == Some(&1) => {
                (code, has_loop.then_some(block))
            }
            _ => return None,
        };
        Some((statement.result.into(), Callable { code, captures: statement.operands.clone(), home }))
    };
    function.positions().filter_map(callable).collect()
}

fn thunk_code(program: &Program, statement: &Statement) -> Option<FunctionId> {
    let Operation::Construct(constructor) = statement.operation else { return None };
    let form = program.constructors[constructor].form;
    form.function().filter(|_| form.kind() == Kind::Thunk)
}
