//! Returns the old node where a rewrite has changed nothing below it, as most substitutions do in most places.

use rustc_hash::FxHashSet;

use super::Optimizer;
use super::analysis::{Definitions, Guard};
use crate::flow::{Class, Flow};
use crate::ir::{Atom, BlockId, Builder, Dominators, Exit, Function, FunctionId, Operation, Program, Statement};
use crate::lower::routines::IS_SAME;

const SIZE_LIMIT: usize = 200;

/// A returned node that is built from the fields of an old one, some of them through recursive calls.
struct Copy {
    block: BlockId,
    original: Atom,
    /// The result of each such call, and the field that it was given.
    rewritten: Vec<[Atom; 2]>,
}

pub fn share_unchanged_nodes(optimizer: &mut Optimizer) {
    let (program, flow) = (&*optimizer.program, Flow::new(optimizer.program));
    let nested = nested_classes(program, &flow);
    let chosen: Vec<_> = program.functions.indices().map(|id| worthwhile_copies(program, &flow, &nested, id)).collect();
    optimizer.rewrite_each(|optimizer, id| {
        let mut builder = Builder::resume(optimizer.program.functions[id].take());
        for copy in &chosen[id.index()] {
            return_original_if_same(optimizer.program, &mut builder, copy);
            optimizer.count("share an unchanged node");
        }
        optimizer.program.functions[id] = builder.function;
        !chosen[id.index()].is_empty()
    });
}

/// The classes that are elements of lists or trees. Such lists tend to be short.
fn nested_classes(program: &Program, flow: &Flow) -> FxHashSet<Class> {
    let recursive = flow.classes().filter(|&class| flow.is_recursive(program, class));
    recursive.flat_map(|class| flow.field_classes(program, class).filter(move |&field| field != class)).collect()
}

/// Rewrites of whole trees that can leave a leaf alone, and removals from short lists.
/// An update along one path always changes something, and a long list is better built in a loop.
fn worthwhile_copies(program: &Program, flow: &Flow, nested: &FxHashSet<Class>, id: FunctionId) -> Vec<Copy> {
    let function = &program.functions[id];
    if !function.calls(id) || function.size() > SIZE_LIMIT {
        return Vec::new();
    }
    let (definitions, returns) = (Definitions::new(function), function.returns());
    let class = |atom: Atom| atom.variable().map(|variable| flow.variable(variable).class);
    let copy = |&(block, node): &(BlockId, Atom)| {
        as_copy(&definitions, id, block, definitions.get(node)?).filter(|it| class(it.original) == class(node))
    };
    let copies: Vec<Copy> = returns.iter().filter_map(copy).collect();
    let returns_original = |copy: &Copy| returns.iter().any(|&(_, value)| value == copy.original);
    let keeps_leaves = copies.iter().any(|copy| copy.rewritten.is_empty() || returns_original(copy));
    let rewrites_tree = keeps_leaves && copies.iter().any(|copy| copy.rewritten.len() > 1);
    let is_short_list = |copy: &Copy| class(copy.original).is_some_and(|it| nested.contains(&it));
    let removes = copies.iter().any(is_short_list) && skips_only_equals(function, &definitions);
    if rewrites_tree || removes { copies } else { Vec::new() }
}

fn as_copy(definitions: &Definitions, id: FunctionId, block: BlockId, node: &Statement) -> Option<Copy> {
    let Operation::Construct(constructor) = node.operation else { return None };
    let (mut originals, mut rewritten) = (FxHashSet::default(), Vec::new());
    for (index, &value) in (0..).zip(&node.operands) {
        let read =
            |atom: &Atom| definitions.get(*atom).filter(|it| it.operation == Operation::Field(constructor, index));
        let field = match definitions.get(value)? {
            call if call.operation == Operation::Call(id) => call.operands.iter().find_map(read)?,
            _ => read(&value)?,
        };
        originals.insert(field.operands[0]);
        if value != field.result.into() {
            rewritten.push([value, field.result.into()]);
        }
    }
    let original = itertools::Itertools::exactly_one(originals.into_iter()).ok()?;
    Some(Copy { block, original, rewritten })
}

/// Whether the function's own loop goes round only after a test for equality, which is rarely true.
fn skips_only_equals(function: &Function, definitions: &Definitions) -> bool {
    let guards = super::analysis::Guards::new(function, definitions, &Dominators::new(function));
    let latches =
        function.blocks.iter_enumerated().filter(|(id, block)| block.exit.successors().any(|next| next <= *id));
    let mut latches = latches.map(|(id, _)| id).peekable();
    latches.peek().is_some() && latches.all(|latch| matches!(guards.above(latch).next(), Some(Guard::Equal(..))))
}

fn return_original_if_same(program: &mut Program, builder: &mut Builder, copy: &Copy) {
    let changed = builder.block(Vec::new());
    builder.function.blocks[changed].exit = std::mem::take(&mut builder.function.blocks[copy.block].exit);
    builder.current = copy.block;
    for pair in &copy.rewritten {
        let is_same = builder.routine(program, IS_SAME, pair);
        builder.require(is_same, changed);
    }
    builder.exit(Exit::Return(copy.original));
    move_construction(&mut builder.function, copy.block, changed);
}

/// The new node is needed only if something changed.
fn move_construction(function: &mut Function, from: BlockId, to: BlockId) {
    let (node, uses) = (function.blocks[to].exit.operands()[0], function.use_counts());
    let position =
        function.blocks[from].statements.iter().position(|it| node == it.result.into() && uses[&it.result] == 1);
    if let Some(position) = position {
        let construction = function.blocks[from].statements.remove(position);
        function.blocks[to].statements.push(construction);
    }
}
