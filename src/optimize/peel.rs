//! Copies a loop's first round in front of it, where that lets simplification do more.
//!
//! A pure call that every round repeats is then made once, and fails where it did. A loop over a list that is written
//! out, as in `fold f 0 [a, b, c]`, is peeled until neither the loop nor the list is left.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::Optimizer;
use super::analysis::{Definitions, Loop, Relation, loops};
use super::repair::repair;
use crate::ir::{Atom, BlockId, Dominators, Effect, Form, Function, Operation, Program, Statement};

const FUNCTION_LIMIT: usize = 400;
const LOOP_LIMIT: usize = 150;
const PEELS: usize = 3;
/// The size of all the rounds of a loop over a written list.
const UNROLLED_LIMIT: usize = 120;
const UNROLLINGS: usize = 8;

pub fn peel_loops(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        optimizer.edit(id, |optimizer, function| {
            for _ in 0..PEELS {
                let Some(cycle) = loop_with_repeated_call(optimizer, function) else { break };
                if !optimizer.afford(LOOP_LIMIT) {
                    break;
                }
                copy_first_round(function, &cycle);
                repair(optimizer.program, function);
                optimizer.simplify_function(function);
                optimizer.count("hoist a call out of a loop");
            }
        });
    }
}

pub fn unroll_written_lists(optimizer: &mut Optimizer) {
    for id in optimizer.program.functions.indices() {
        optimizer.edit(id, |optimizer, function| {
            for _ in 0..UNROLLINGS {
                let Some((cycle, length)) = loop_over_written_list(optimizer.program, function) else { break };
                if !optimizer.afford(length * function.size_of(&cycle.blocks)) {
                    break;
                }
                // Each copy goes between the one before it and the loop. The last only tests the empty list.
                (0..=length).for_each(|_| copy_first_round(function, &cycle));
                repair(optimizer.program, function);
                optimizer.simplify_function(function);
                optimizer.count("unroll a loop over a written list");
            }
        });
    }
}

fn loop_over_written_list(program: &Program, function: &Function) -> Option<(Loop, usize)> {
    let builds = |it: &Statement| {
        matches!(it.operation, Operation::Construct(_)) && matches!(it.operands[..], [_, Atom::Nullary(_)])
    };
    let is_candidate = function.statements().any(builds) && function.has_loop() && function.size() <= FUNCTION_LIMIT;
    let (dominators, definitions) = is_candidate.then(|| (Dominators::new(function), Definitions::new(function)))?;
    let predecessors = function.predecessors();
    loops(function, &dominators)?.into_iter().rev().find_map(|cycle| {
        let header = &function.blocks[cycle.header];
        let (index, &list) = header.parameters.iter().find_position(|&&it| header.exit.operands() == [it.into()])?;
        let passed = |block: BlockId| function.blocks[block].exit.operands()[index];
        let entry = predecessors[cycle.header].iter().filter(|&&it| !cycle.contains(it)).exactly_one().ok()?;
        let length = written_length(program, &definitions, passed(*entry))?;
        let walks = cycle.latches.iter().all(|&latch| definitions.relation(passed(latch), list) == Relation::Part);
        (walks && length * function.size_of(&cycle.blocks) <= UNROLLED_LIMIT).then_some((cycle, length))
    })
}

fn written_length(program: &Program, definitions: &Definitions, mut list: Atom) -> Option<usize> {
    let mut length = 0;
    while let Some((constructor, &[_, rest])) = definitions.value_construction(program, list)
        && program.constructors[constructor].form == Form::Cons
    {
        (list, length) = (rest, length + 1);
    }
    matches!(list, Atom::Nullary(_)).then_some(length)
}

fn loop_with_repeated_call(optimizer: &Optimizer, function: &Function) -> Option<Loop> {
    let dominators = (function.has_loop() && function.size() <= FUNCTION_LIMIT).then(|| Dominators::new(function))?;
    let is_fit = |cycle: &Loop| {
        function.size_of(&cycle.blocks) <= LOOP_LIMIT && repeats_a_call(optimizer, function, &dominators, cycle)
    };
    loops(function, &dominators)?.into_iter().rev().find(is_fit)
}

fn repeats_a_call(optimizer: &Optimizer, function: &Function, dominators: &Dominators, cycle: &Loop) -> bool {
    let in_every_round =
        cycle.blocks.iter().filter(|&&block| cycle.latches.iter().all(|&it| dominators.dominates(block, it)));
    let mut unchanging: FxHashSet<Atom> = FxHashSet::default();
    in_every_round.flat_map(|&block| &function.blocks[block].statements).any(|statement| {
        let repeats = optimizer.effects.of_operation(optimizer.program, statement.operation) < Effect::Impure
            && statement.operands.iter().all(|operand| cycle.is_invariant(*operand) || unchanging.contains(operand));
        if repeats {
            unchanging.insert(statement.result.into());
        }
        repeats && matches!(statement.operation, Operation::Call(_) | Operation::Attempt { .. })
    })
}

fn copy_first_round(function: &mut Function, cycle: &Loop) {
    let originals = function.blocks.indices();
    let copies = function.copy_blocks(cycle.blocks.iter().copied());
    copies.values().for_each(|&copy| function.blocks[copy].exit.redirect(copies[&cycle.header], cycle.header));
    for outside in originals.filter(|&block| !cycle.contains(block)) {
        function.blocks[outside].exit.redirect(cycle.header, copies[&cycle.header]);
    }
}
