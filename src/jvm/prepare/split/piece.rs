//! Writes the pieces of a function.

use rustc_hash::FxHashMap;

use super::frame::{Access, Frame};
use super::partition::Partition;
use super::{FINISHED, start_part};
use crate::ir::{Atom, BlockId, Builder, Case, Exit, Function, FunctionId, START, Variable};
use crate::jvm::prepare::Prepared;
use crate::layout::Representation::{self, Long};

pub fn write_all(
    prepared: &mut Prepared,
    id: FunctionId,
    function: &Function,
    partition: &Partition,
    frame: &Frame,
) -> Vec<FunctionId> {
    let result = prepared.layout.results[id];
    let write = |blocks: &Vec<BlockId>| {
        let (mut builder, [object, label]) = start_part(prepared, function, "piece");
        let copies = blocks.iter().map(|&id| (id, builder.block(function.blocks[id].parameters.clone()))).collect();
        let (frame, restored) = (frame.through(object), FxHashMap::default());
        Piece { prepared, function, result, partition, frame, builder, copies, restored }.write(blocks, label)
    };
    partition.pieces.iter().map(write).collect()
}

struct Piece<'a> {
    prepared: &'a mut Prepared,
    function: &'a Function,
    result: Representation,
    partition: &'a Partition,
    frame: Access<'a>,
    builder: Builder,
    /// Where a jump to each block of the function now goes: to its copy, or to a return of its label.
    copies: FxHashMap<BlockId, BlockId>,
    /// What the current block has read from the frame.
    restored: FxHashMap<Variable, Atom>,
}

impl Piece<'_> {
    fn write(mut self, blocks: &[BlockId], label: Atom) -> FunctionId {
        let entries = blocks.iter().filter(|&&block| self.partition.is_entry[block]);
        let cases = entries.map(|&block| (Case::Int(self.partition.labels[block]), self.entry(block))).collect();
        self.builder.function.blocks[START].exit = Exit::Switch { subject: label, cases, default: None };
        blocks.iter().for_each(|&block| self.copy(block));
        self.prepared.add_function(self.builder.function, Long)
    }

    fn entry(&mut self, target: BlockId) -> BlockId {
        self.builder.current = self.builder.block(Vec::new());
        let parameters = self.function.blocks[target].parameters.iter().enumerate();
        let arguments = parameters.map(|(index, &parameter)| {
            let held = self.prepared.layout.variables[parameter];
            self.frame.receive(self.prepared, &mut self.builder, index, held)
        });
        let jump = Exit::Jump(self.copies[&target], arguments.collect());
        self.builder.exit(jump);
        self.builder.current
    }

    fn copy(&mut self, id: BlockId) {
        let block = &self.function.blocks[id];
        self.builder.current = self.copies[&id];
        self.restored.clear();
        block.parameters.iter().for_each(|&parameter| self.frame.save(self.prepared, &mut self.builder, parameter));
        for mut statement in block.statements.iter().cloned() {
            self.restore(&mut statement.operands, id);
            let result = statement.result;
            self.builder.function.blocks[self.builder.current].statements.push(statement);
            self.frame.save(self.prepared, &mut self.builder, result);
        }
        let mut exit = block.exit.clone();
        self.restore(exit.operands_mut(), id);
        let exit = self.exit(exit, id);
        self.builder.exit(exit);
    }

    fn restore(&mut self, operands: &mut [Atom], reader: BlockId) {
        for operand in operands {
            if let Some(variable) = operand.variable().filter(|&it| self.partition.is_foreign(it, reader)) {
                let restore = || self.frame.restore(self.prepared, &mut self.builder, variable, reader);
                *operand = *self.restored.entry(variable).or_insert_with(restore);
            }
        }
    }

    fn exit(&mut self, mut exit: Exit, from: BlockId) -> Exit {
        match exit {
            Exit::Return(value) => {
                self.frame.set(self.prepared, &mut self.builder, 0, self.result, value);
                Exit::Return(Atom::Int(FINISHED))
            }
            Exit::Jump(target, arguments) if !self.partition.are_together(from, target) => {
                self.frame.send(self.prepared, &mut self.builder, &self.function.blocks[target].parameters, &arguments);
                Exit::Return(Atom::Int(self.partition.labels[target]))
            }
            _ => {
                exit.successors_mut().for_each(|target| *target = self.destination(*target));
                exit
            }
        }
    }

    fn destination(&mut self, target: BlockId) -> BlockId {
        *self.copies.entry(target).or_insert_with(|| {
            let leave = self.builder.block(Vec::new());
            self.builder.function.blocks[leave].exit = Exit::Return(Atom::Int(self.partition.labels[target]));
            leave
        })
    }
}
