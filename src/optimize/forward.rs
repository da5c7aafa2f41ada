//! Where a round of a loop builds a node that the next round only takes apart, passes its fields instead.
//!
//! So a work list's top item, as in `go (left :: right :: rest)`, is never built. The round gets its own copy of the
//! tests at the top of the loop, and then enters the branch for that constructor directly.

use itertools::Itertools;

use super::Optimizer;
use super::analysis::{Definitions, Loop, loops};
use super::repair::repair;
use crate::ir::{Atom, Block, BlockId, Builder, Case, ConstructorId, Dominators, Exit, Function, Operation, Program};
use crate::ir::{Variable, atoms};

const FUNCTION_LIMIT: usize = 600;
/// The size of the tests that are copied.
const PATH_LIMIT: usize = 8;
const LATCH_LIMIT: usize = 12;
const FIELD_LIMIT: usize = 6;

struct Shortcut {
    node: Variable,
    constructor: ConstructorId,
    /// From the header to the switch on the node.
    path: Vec<BlockId>,
    branch: BlockId,
    /// Those that build the node.
    latches: Vec<BlockId>,
}

pub fn forward_fields(optimizer: &mut Optimizer) {
    optimizer.rewrite_each(|optimizer, id| {
        let shortcuts = shortcuts(optimizer.program, &optimizer.program.functions[id]);
        let size = shortcuts.iter().map(|shortcut| shortcut.latches.len() * PATH_LIMIT).sum();
        if shortcuts.is_empty() || !optimizer.afford(size) {
            return false;
        }
        let mut builder = Builder::resume(optimizer.program.functions[id].take());
        shortcuts.iter().for_each(|shortcut| shortcut.take(optimizer.program, &mut builder));
        repair(optimizer.program, &mut builder.function);
        optimizer.program.functions[id] = builder.function;
        optimizer.count("pass a node's fields round a loop");
        true
    });
}

fn shortcuts(program: &Program, function: &Function) -> Vec<Shortcut> {
    if !function.has_loop() || function.size() > FUNCTION_LIMIT {
        return Vec::new();
    }
    let (dominators, definitions) = (Dominators::new(function), Definitions::new(function));
    let finder = Finder { program, function, dominators, definitions };
    loops(function, &finder.dominators).unwrap_or_default().iter().filter_map(|cycle| finder.shortcut(cycle)).collect()
}

struct Finder<'a> {
    program: &'a Program,
    function: &'a Function,
    dominators: Dominators,
    definitions: Definitions<'a>,
}

impl Finder<'_> {
    /// Follows the header's tests for as long as only one way stays in the loop.
    fn shortcut(&self, cycle: &Loop) -> Option<Shortcut> {
        let (mut path, mut size) = (vec![cycle.header], 0);
        loop {
            let block = &self.function.blocks[*path.last()?];
            size += block.size();
            let (Exit::Switch { subject, cases, .. }, ..=PATH_LIMIT) = (&block.exit, size) else { return None };
            if let Some(found) = cases.iter().find_map(|&case| self.shortcut_to(cycle, &path, *subject, case)) {
                return Some(found);
            }
            path.push(block.exit.successors().filter(|&next| cycle.contains(next)).exactly_one().ok()?);
        }
    }

    fn shortcut_to(&self, cycle: &Loop, path: &[BlockId], subject: Atom, case: (Case, BlockId)) -> Option<Shortcut> {
        let (Case::Constructor(constructor), branch) = case else { return None };
        let blocks = &self.function.blocks;
        let (index, &node) = blocks[cycle.header].parameters.iter().find_position(|&&it| subject == it.into())?;
        let builds = |&latch: &BlockId| {
            let built = self.definitions.value_construction(self.program, blocks[latch].exit.operands()[index]);
            built.is_some_and(|(it, fields)| it == constructor && fields.len() <= FIELD_LIMIT)
                && self.dominators.dominates(branch, latch)
        };
        let latches: Vec<BlockId> = cycle.latches.iter().copied().filter(builds).take(LATCH_LIMIT).collect();
        (!latches.is_empty() && self.is_only_read(subject, branch)).then(|| Shortcut {
            node,
            constructor,
            path: path.to_vec(),
            branch,
            latches,
        })
    }

    /// Whether, once in the branch, nothing needs the node itself.
    fn is_only_read(&self, node: Atom, branch: BlockId) -> bool {
        let needs = |block: &Block| {
            let mut others = block.statements.iter().filter(|it| !matches!(it.operation, Operation::Field(..)));
            others.any(|it| it.operands.contains(&node)) || block.exit.operands().contains(&node)
        };
        let live = self.function.live_among(|variable| node == variable.into());
        let after = self.function.blocks.iter_enumerated().filter(|&(id, _)| !live[id].is_empty());
        let is_entered_once = self.function.predecessors()[branch].len() == 1;
        is_entered_once && !after.filter(|&(id, _)| self.dominators.dominates(branch, id)).any(|(_, it)| needs(it))
    }
}

impl Shortcut {
    /// The branch binds the node again, from its fields, and simplification then cancels each read.
    /// The copies keep their variables, for `repair` to rename.
    fn take(&self, program: &mut Program, builder: &mut Builder) {
        let (fields, reader) = (program.field_variables(self.constructor), builder.block(Vec::new()));
        let (takes_fields, takes_node) = (builder.block(fields.clone()), builder.block(vec![self.node]));
        builder.current = reader;
        let read = builder.fields(program, self.constructor, self.node.into());
        builder.jump(takes_fields, read);
        builder.current = takes_fields;
        let rebuilt = builder.emit(program, Operation::Construct(self.constructor), atoms(&fields));
        builder.jump(takes_node, [rebuilt]);
        builder.current = takes_node;
        builder.jump(self.branch, []);

        let blocks = &mut builder.function.blocks;
        blocks[self.path[self.path.len() - 1]].exit.redirect(self.branch, reader);
        for &latch in &self.latches {
            let mut previous = latch;
            for &original in self.path.iter().chain([&reader]) {
                let copy = blocks.push(blocks[original].clone());
                blocks[std::mem::replace(&mut previous, copy)].exit.redirect(original, copy);
            }
        }
    }
}
