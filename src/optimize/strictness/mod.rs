//! Strictness: under a lazy strategy, evaluates at once what is certain to be demanded.
//!
//! Nothing moves past an effect. Work that might not end also stays behind any failure but overflow.
//! When no thunk reaches a place any more, the flow analysis unboxes it.

mod demands;
mod noise;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Optimizer;
use crate::flow::Flow;
use crate::ir::{Atom, Form, Function, FunctionId, Kind, Operation, Program, Promise, Statement, Variable};
use demands::{Certainty, Demands};
use noise::{Noise, Noises};

/// With fewer thunks, fewer demands can fail or print, and more becomes certain.
const ROUNDS: usize = 4;

pub fn evaluate_early(optimizer: &mut Optimizer) {
    for _ in 0..ROUNDS {
        if !optimizer.effects.has_thunks || !round(optimizer) {
            break;
        }
        super::inline_before_fusion(optimizer);
        optimizer.refresh();
        optimizer.infer_effects();
    }
}

fn round(optimizer: &mut Optimizer) -> bool {
    let flow = Flow::new(optimizer.program);
    crate::flow::narrow(optimizer.program, &flow);
    let program = &*optimizer.program;
    let noises = Noises::new(program, &flow);
    let demands = Demands::new(program, &noises);
    let plans: Vec<Plan> = program.functions.indices().map(|id| Plan::new(program, &flow, &demands, id)).collect();
    optimizer.rewrite_each(|optimizer, id| {
        plans[id.index()].carry_out(optimizer, id);
        call_thunks_demanded_in_place(optimizer, id);
        true
    });
    plans.iter().any(|plan| !plan.eager.is_empty() || !plan.demanded.is_empty())
}

#[derive(Default)]
struct Plan {
    /// The thunks that become calls.
    eager: FxHashSet<Variable>,
    /// For a call, the operands that are demanded before it, so that the callee gets no thunk.
    demanded: FxHashMap<Variable, Vec<usize>>,
}

impl Plan {
    fn new(program: &Program, flow: &Flow, demands: &Demands, id: FunctionId) -> Self {
        let mut plan = Self::default();
        demands.visit(id, |statement, certainty| match (thunk_code(program, statement), statement.operation) {
            (Some(code), _) => {
                let needed = if is_brief(&program.functions[code]) { Certainty::Sure } else { Certainty::Prompt };
                if certainty >= Some(needed) && demands.noises.of_function(code) < Noise::Loud {
                    plan.eager.insert(statement.result);
                }
            }
            (_, Operation::Call(callee)) => {
                let is_quiet_thunk = |&index: &usize| {
                    let values = statement.operands[index].variable().map(|it| flow.variable(it));
                    values.is_some_and(|it| {
                        it.kinds.contains(Kind::Thunk) && demands.noises.of_demand(it.class) < Noise::Loud
                    })
                };
                let operands: Vec<usize> = demands.prompt_parameters(callee).filter(is_quiet_thunk).collect();
                plan.demanded.extend((!operands.is_empty()).then_some((statement.result, operands)));
            }
            _ => {}
        });
        plan
    }

    fn carry_out(&self, optimizer: &mut Optimizer, id: FunctionId) {
        optimizer.rebuild_statements(id, |optimizer, builder, mut statement| {
            for &index in self.demanded.get(&statement.result).into_iter().flatten() {
                statement.operands[index] =
                    builder.emit(optimizer.program, Operation::Demand, [statement.operands[index]]);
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

/// A thunk that runs at each demand, or has just one, needs no object: the demand is a call. Nothing moves.
fn call_thunks_demanded_in_place(optimizer: &mut Optimizer, id: FunctionId) {
    let (program, function) = (&*optimizer.program, &optimizer.program.functions[id]);
    let (uses, has_loop) = (function.use_counts(), function.has_loop());
    let mut thunks: FxHashMap<Atom, _> = FxHashMap::default();
    for (block, _, statement) in function.positions() {
        if let (Some(code), Operation::Construct(constructor)) = (thunk_code(program, statement), statement.operation) {
            let repeats = matches!(program.constructors[constructor].form, Form::Promise(_, Promise::Name));
            let home = (has_loop && !repeats).then_some(block);
            thunks.extend(
                (repeats || uses.get(&statement.result) == Some(&1))
                    .then(|| (statement.result.into(), (code, statement.operands.clone(), home))),
            );
        }
    }
    for (block_id, block) in optimizer.program.functions[id].blocks.iter_mut_enumerated() {
        for demand in block.statements.iter_mut().filter(|statement| statement.operation == Operation::Demand) {
            if let Some((code, captures, _)) =
                thunks.get(&demand.operands[0]).filter(|it| it.2.is_none_or(|home| home == block_id))
            {
                (demand.operation, demand.operands) = (Operation::Call(*code), captures.clone());
            }
        }
    }
}

fn thunk_code(program: &Program, statement: &Statement) -> Option<FunctionId> {
    let Operation::Construct(constructor) = statement.operation else { return None };
    let form = program.constructors[constructor].form;
    form.function().filter(|_| form.kind() == Kind::Thunk)
}

/// It has no loop or call of its own.
fn is_brief(function: &Function) -> bool {
    let calls =
        |statement: &Statement| matches!(statement.operation, Operation::Call(_) | Operation::Apply | Operation::Force);
    !function.has_loop() && !function.statements().any(calls)
}
