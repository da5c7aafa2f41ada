//! Simplifies the parameters of blocks.

use std::cell::LazyCell;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Atom, Atoms, Block, BlockId, ConstructorId, Exit, Function, Operation, PerBlock, Statement};
use crate::ir::{Variable, atoms};
use crate::optimize::Optimizer;
use crate::optimize::analysis::Definitions;
use crate::optimize::substitution::Substitution;

/// The most fields that are passed in place of one object.
const UNPACK_LIMIT: usize = 8;

/// Removes each parameter that only ever has one value. It assumes so until shown otherwise, to see through loops.
pub fn remove_redundant(function: &mut Function) -> bool {
    let incoming = incoming(function);
    if incoming.is_empty() {
        return false;
    }
    let mut values: FxHashMap<Variable, Option<Atom>> = incoming.iter().map(|&(it, _)| (it, None)).collect();
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (parameter, arguments) in &incoming {
            let value_of = |&atom: &Atom| atom.variable().and_then(|it| values.get(&it).copied()).unwrap_or(Some(atom));
            let own = Some(Atom::Variable(*parameter));
            if values[parameter] != own {
                let value = arguments.iter().filter_map(value_of).all_equal_value().ok().or(own);
                changed |= values.insert(*parameter, value) != Some(value);
            }
        }
    }
    let redundant = values.iter().filter_map(|(&it, value)| Some((it, value.filter(|&value| value != it.into())?)));
    let substitution: Substitution = redundant.collect();
    let removed = retain(function, |parameter| substitution.get(parameter.into()) == parameter.into());
    substitution.apply_throughout(function);
    removed
}

/// Keeps some parameters of the blocks after the first, and their arguments. Says whether any went.
pub fn retain(function: &mut Function, keep: impl Fn(Variable) -> bool) -> bool {
    if function.blocks.iter().skip(1).flat_map(|block| &block.parameters).all(|&parameter| keep(parameter)) {
        return false;
    }
    for id in function.blocks.indices() {
        if let Exit::Jump(target, arguments) = &function.blocks[id].exit {
            let kept = function.blocks[*target].parameters.iter().zip(arguments).filter(|&(&it, _)| keep(it));
            function.blocks[id].exit = Exit::Jump(*target, kept.map(|(_, &argument)| argument).collect());
        }
    }
    function.blocks.iter_mut().skip(1).for_each(|block| block.parameters.retain(|&parameter| keep(parameter)));
    true
}

/// Each parameter of the blocks after the first, with all that is passed for it.
pub fn incoming(function: &Function) -> Vec<(Variable, Atoms)> {
    let count = function.blocks.iter().skip(1).map(|block| block.parameters.len()).sum();
    let mut incoming = Vec::with_capacity(count);
    if count == 0 {
        return incoming;
    }
    let mut firsts = PerBlock::with_capacity(function.blocks.len());
    firsts.push(0);
    for block in function.blocks.iter().skip(1) {
        firsts.push(incoming.len());
        block.parameters.iter().for_each(|&parameter| incoming.push((parameter, Atoms::new())));
    }
    for block in &function.blocks {
        if let Exit::Jump(target, arguments) = &block.exit {
            incoming[firsts[*target]..].iter_mut().zip(arguments).for_each(|((_, passed), &it)| passed.push(it));
        }
    }
    incoming
}

/// Where every jump builds an object just for a block to take it apart, passes the fields instead.
pub fn unpack(optimizer: &mut Optimizer, function: &mut Function) -> bool {
    let packed = packed_parameters(optimizer, function);
    if packed.is_empty() {
        return false;
    }
    let definitions = Definitions::new(function);
    let fields_passed = |block: &Block| -> Atoms {
        let Exit::Jump(target, arguments) = &block.exit else { return Atoms::new() };
        let pairs = function.blocks[*target].parameters.iter().zip(arguments);
        let objects = pairs.filter(|(parameter, _)| packed.contains_key(parameter));
        objects.filter_map(|(_, &object)| definitions.get(object)).flat_map(|built| built.operands.clone()).collect()
    };
    let passed: Vec<Atoms> = function.blocks.iter().map(fields_passed).collect();
    for (id, fields) in function.blocks.indices().zip(passed) {
        crate::optimize::repair::extend_edges(function, id, |_| fields.clone());
        rebuild_objects(optimizer, function, id, &packed);
    }
    retain(function, |parameter| !packed.contains_key(&parameter))
}

fn packed_parameters(optimizer: &Optimizer, function: &Function) -> FxHashMap<Variable, ConstructorId> {
    let parameters: FxHashSet<Variable> =
        function.blocks.iter().skip(1).flat_map(|block| &block.parameters).copied().collect();
    let inspections =
        function.statements().filter(|it| matches!(it.operation, Operation::Field(..) | Operation::Apply));
    let inspected: FxHashSet<Variable> =
        inspections.filter_map(|it| it.operands[0].variable()).filter(|it| parameters.contains(it)).collect();
    if inspected.is_empty() {
        return FxHashMap::default();
    }
    let mut candidates = incoming(function);
    candidates.retain(|(parameter, _)| inspected.contains(parameter));
    let (definitions, uses) = (Definitions::new(function), LazyCell::new(|| function.use_counts()));
    let built_for_the_jump = |&argument: &Atom| {
        let (constructor, fields) = definitions.value_construction(optimizer.program, argument)?;
        (uses[&argument.variable()?] == 1 && fields.len() <= UNPACK_LIMIT).then_some(constructor)
    };
    let common = |arguments: &Atoms| arguments.iter().map(built_for_the_jump).all_equal_value().ok().flatten();
    candidates.iter().filter_map(|(parameter, arguments)| Some((*parameter, common(arguments)?))).collect()
}

fn rebuild_objects(
    optimizer: &mut Optimizer,
    function: &mut Function,
    id: BlockId,
    packed: &FxHashMap<Variable, ConstructorId>,
) {
    let (site, block) = (function.site, &mut function.blocks[id]);
    for result in block.parameters.clone() {
        let Some(&constructor) = packed.get(&result) else { continue };
        let fields = optimizer.program.field_variables(constructor);
        let operation = Operation::Construct(constructor);
        block.statements.insert(0, Statement { result, operation, operands: atoms(&fields), site });
        block.parameters.extend(fields);
        optimizer.count("unpack a block parameter");
    }
}
