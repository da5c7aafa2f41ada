//! Restores SSA form after a pass has copied blocks without renaming what they bind.

use rustc_hash::FxHashSet;

use super::substitution::Substitution;
use crate::ir::{Atoms, Block, BlockId, Exit, Function, PerBlock, Program, Variable};

/// Gives each binding of a variable that has several its own name, with new parameters where they meet.
pub fn repair(program: &mut Program, function: &mut Function) {
    function.sort_blocks();
    let mut seen = FxHashSet::default();
    let repeated: FxHashSet<Variable> =
        function.blocks.iter().flat_map(Block::definitions).filter(|&variable| !seen.insert(variable)).collect();
    let predecessors = function.predecessors();
    let live = function.live_among(|variable| repeated.contains(&variable));
    // What each variable is called at the end of each block.
    let mut names: PerBlock<Substitution> = PerBlock::new();
    for (id, block) in function.blocks.iter_mut_enumerated() {
        let mut current = Substitution::default();
        match predecessors[id][..] {
            [only] => live[id].iter().for_each(|&variable| current.insert(variable, names[only].get(variable.into()))),
            _ => block.parameters.extend(&live[id]),
        }
        rename(program, block, &repeated, &mut current);
        names.push(current);
    }
    for (source, names) in names.iter_enumerated() {
        let passed = |target: BlockId| -> Atoms {
            let wanted = if predecessors[target].len() > 1 { &live[target][..] } else { &[] };
            wanted.iter().map(|&variable| names.get(variable.into())).collect()
        };
        extend_edges(function, source, passed);
    }
    function.sort_blocks();
}

/// Adds arguments to each edge out of a block. An edge from a switch needs a block of its own for that.
pub fn extend_edges(function: &mut Function, source: BlockId, extra: impl Fn(BlockId) -> Atoms) {
    let mut exit = std::mem::take(&mut function.blocks[source].exit);
    if let Exit::Jump(target, arguments) = &mut exit {
        arguments.extend(extra(*target));
    } else {
        for target in exit.successors_mut() {
            let arguments = extra(*target);
            if !arguments.is_empty() {
                *target = function.blocks.push(Block { exit: Exit::Jump(*target, arguments), ..Block::default() });
            }
        }
    }
    function.blocks[source].exit = exit;
}

fn rename(program: &mut Program, block: &mut Block, repeated: &FxHashSet<Variable>, names: &mut Substitution) {
    let mut bind = |variable: &mut Variable, names: &mut Substitution| {
        if repeated.contains(variable) {
            let fresh = program.variable_like(*variable);
            names.insert(std::mem::replace(variable, fresh), fresh.into());
        }
    };
    block.parameters.iter_mut().for_each(|parameter| bind(parameter, names));
    for statement in &mut block.statements {
        names.apply(&mut statement.operands);
        bind(&mut statement.result, names);
    }
    names.apply(block.exit.operands_mut());
}
