//! The function being written, and the statements that go into it.
//!
//! After a failure, or at a label that nothing reaches, the code is dead and nothing is written.

use std::mem;

use super::Lowerer;
use super::control::Control;
use super::templates::Instance;
use crate::ir::{self, Atom, Binary, Builder, Exit, FunctionId, GroupId, Operation, Routine, Site, TextId, Variable};
use crate::source::Span;
use crate::stack::deep;
use crate::typed::PRELUDE;

pub(super) struct Frame {
    pub builder: Builder,
    pub live: bool,
    pub control: Control,
    /// What anonymous functions in it are called.
    pub name: TextId,
    /// Instances of the templates that it defines, which are lowered when it ends.
    pub pending: Vec<Instance>,
}

impl Frame {
    pub fn new(name: TextId, site: Site, parameters: Vec<Variable>) -> Self {
        let builder = Builder::new(name, site, parameters);
        Self { builder, live: true, control: Control::default(), name, pending: Vec::new() }
    }
}

impl Lowerer<'_> {
    /// Prelude code takes the site of the user's mention of it, which is that of its function.
    pub(super) fn site(&self, span: Span) -> Site {
        match span.source {
            PRELUDE => self.frame.builder.function.site,
            source => Site { source, line: self.source.sources[source].line(span.start) },
        }
    }

    /// Sets the line that the next statements report if they fail.
    pub(super) fn at(&mut self, span: Span) {
        self.frame.builder.site = self.site(span);
    }

    pub(super) fn emit(&mut self, operation: Operation, operands: impl AsRef<[Atom]>) -> Atom {
        if self.frame.live { self.frame.builder.emit(&mut self.program, operation, operands) } else { Atom::Unset }
    }

    pub(super) fn binary(&mut self, operator: Binary, left: Atom, right: Atom) -> Atom {
        self.emit(Operation::Binary(operator), [left, right])
    }

    pub(super) fn routine(&mut self, routine: Routine, operands: impl AsRef<[Atom]>) -> Atom {
        let routine = self.program.intern_routine(routine);
        self.emit(Operation::Routine(routine), operands)
    }

    pub(super) fn string(&mut self, text: &str) -> Atom {
        Atom::String(self.program.intern(text))
    }

    pub(super) fn exit(&mut self, exit: Exit) {
        if mem::take(&mut self.frame.live) {
            self.frame.builder.exit(exit);
        }
    }

    pub(super) fn fail(&mut self, message: &str) {
        let message = self.string(message);
        self.exit(Exit::Fail(message, self.frame.builder.site));
    }

    /// Brings a new group of functions into scope here.
    pub(super) fn define_group(&mut self) -> GroupId {
        let group = self.program.groups.push(Vec::new());
        self.emit(Operation::Define(group), []);
        group
    }

    pub(super) fn declare_function(&mut self, name: TextId, site: Site) -> FunctionId {
        self.program.functions.push(ir::Function { name, site, blocks: Default::default() })
    }

    /// Defines and writes a function here, unless the code is dead.
    pub(super) fn nested_function(
        &mut self,
        name: TextId,
        arity: usize,
        body: impl FnOnce(&mut Self, &[Atom]) -> Atom,
    ) -> Option<FunctionId> {
        self.frame.live.then(|| {
            let (group, function) = (self.define_group(), self.declare_function(name, self.frame.builder.site));
            self.program.groups[group].push(function);
            self.write_function(function, arity, body);
            function
        })
    }

    /// `body` gives the result, unless it has ended every block itself.
    pub(super) fn write_function(
        &mut self,
        id: FunctionId,
        arity: usize,
        body: impl FnOnce(&mut Self, &[Atom]) -> Atom,
    ) {
        let parameters: Vec<Variable> = (0..arity).map(|_| self.program.temporary()).collect();
        let arguments = ir::atoms(&parameters);
        let frame = Frame::new(self.program.functions[id].name, self.program.functions[id].site, parameters);
        self.outer_frames.push(mem::replace(&mut self.frame, frame));
        let result = deep(|| body(self, &arguments));
        self.exit(Exit::Return(result));
        while let Some(instance) = self.frame.pending.pop() {
            self.write_instance(instance);
        }
        let outer = self.outer_frames.pop().expect("it was pushed above");
        let mut function = mem::replace(&mut self.frame, outer).builder.function;
        self.drop_empty_groups(&mut function);
        function.sort_blocks();
        self.program.functions[id] = function;
    }

    fn drop_empty_groups(&self, function: &mut ir::Function) {
        let is_empty = |operation| matches!(operation, Operation::Define(id) if self.program.groups[id].is_empty());
        for block in &mut function.blocks {
            block.statements.retain(|statement| !is_empty(statement.operation));
        }
    }
}
