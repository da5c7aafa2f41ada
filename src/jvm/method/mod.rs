//! Writes one function's bytecode.

mod branches;
mod budget;
mod inlining;
mod locals;
mod operations;
mod trees;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::assembler::{Code, Label};
use super::classes::CONSTANT;
use super::convert::{is_reference, zero};
use super::plan::Plan;
use super::runtime::{FAILURE, LOOKOUT};
use crate::ir::{Atom, Block, BlockId, Exit, Function, FunctionId, Operation, PerBlock, START, Site, Statement};
use crate::ir::{TextId, Variable};
use crate::layout::Representation;
use crate::stack::deep;
use locals::Locals;
use trees::Trees;

pub fn write(plan: &Plan, id: FunctionId, code: &mut Code) {
    let function = &plan.program.functions[id];
    let locals = Locals::new(plan, id);
    let trees = Trees::new(plan, function, locals.use_counts());
    let labels = function.blocks.iter().map(|_| code.label()).collect();
    Writer { plan, id, function, code, locals, trees, labels, next: None, faults: IndexMap::default() }.function();
}

struct Writer<'a, 'c> {
    plan: &'a Plan<'a>,
    id: FunctionId,
    function: &'a Function,
    code: &'a mut Code<'c>,
    locals: Locals<'a>,
    trees: Trees<'a>,
    labels: PerBlock<Label>,
    /// The block that is written after this one.
    next: Option<BlockId>,
    /// The handlers for arithmetic, by their method of `Failure` and their line.
    faults: IndexMap<(&'static str, Site), Label, FxBuildHasher>,
}

impl Writer<'_, '_> {
    fn function(mut self) {
        let blocks = &self.function.blocks;
        let is_cold = |&id: &BlockId| id != START && never_returns(&blocks[id]);
        let (cold, mut order): (Vec<_>, Vec<_>) = blocks.indices().partition(is_cold);
        order.extend(cold);
        let predecessors = self.function.predecessors();
        self.line(self.function.site);
        let check = self.spend_budget();
        for (position, &id) in order.iter().enumerate() {
            self.next = order.get(position + 1).copied();
            self.enter(id, predecessors[id].iter().any(|&source| source >= id));
            check.iter().filter(|check| check.block == id).for_each(|check| self.check_budget(check));
            self.block(id);
        }
        self.code.note_classes(false);
        check.into_iter().for_each(|check| self.exhausted(&check));
        self.fault_handlers();
        self.limit_inlining();
    }

    fn enter(&mut self, id: BlockId, is_loop: bool) {
        if is_loop {
            self.code.bind_loop(self.labels[id])
        } else {
            self.code.bind(self.labels[id])
        }
        self.locals.enter(id, self.code);
    }

    fn block(&mut self, id: BlockId) {
        let block = &self.function.blocks[id];
        if never_returns(block) {
            self.code.note_classes(false);
        }
        if self.plan.program.has_scouts && block.statements.iter().any(|statement| self.allocates(statement)) {
            self.code.invoke_static(LOOKOUT, "heed", "()V");
        }
        for statement in &block.statements {
            if self.trees.nested(statement.result.into()).is_none() {
                self.root(statement);
            }
        }
        self.exit(&block.exit);
    }

    fn allocates(&self, statement: &Statement) -> bool {
        matches!(statement.operation, Operation::Construct(_) | Operation::Routine(_))
            && is_reference(self.plan.layout.variables[statement.result])
    }

    fn root(&mut self, statement: &Statement) {
        let (result, wanted) = (self.operation(statement), self.locals.kept_as(statement.result));
        self.plan.convert(self.code, result, wanted);
        self.locals.define(statement.result, self.code);
    }

    /// Leaves an operand on the stack.
    fn push(&mut self, atom: Atom, wanted: Representation) {
        let given = match atom {
            Atom::Variable(variable) => self.variable(variable, wanted),
            Atom::Unset | Atom::Null => return zero(self.code, wanted),
            _ if wanted == Representation::Void => return,
            _ => self.constant(atom),
        };
        self.plan.convert(self.code, given, wanted);
    }

    fn variable(&mut self, variable: Variable, wanted: Representation) -> Representation {
        match self.trees.nested(variable.into()) {
            Some(statement) => deep(|| self.operation(statement)),
            None => self.locals.read(variable, wanted, self.code),
        }
    }

    fn constant(&mut self, atom: Atom) -> Representation {
        match atom {
            Atom::Int(value) => self.code.long(value),
            Atom::Bool(value) => self.code.int(value.into()),
            Atom::String(text) => self.plan.text(self.code, text),
            Atom::Nullary(id) => {
                let object = &self.plan.objects[id];
                self.code.get_static(&object.class, CONSTANT, &object.descriptor);
            }
            _ => {}
        }
        self.plan.prepared.representation(atom)
    }

    /// A class has one source file, so code inlined from another keeps the line before it.
    fn line(&mut self, site: Site) {
        if site.source == self.plan.homes[self.plan.methods[self.id].home].source {
            self.code.line(site.line);
        }
    }

    /// Leaves the file's name and the line on the stack.
    fn push_site(&mut self, site: Site) {
        self.code.string(&self.plan.program.file_names[site.source]);
        self.code.int(site.line as i32);
        self.line(site);
    }

    /// `catch (ArithmeticException e) { throw Failure.overflow(file, line); }`
    fn fault_handlers(&mut self) {
        for ((method, site), label) in std::mem::take(&mut self.faults) {
            self.code.bind(label);
            self.code.assume_locals([]);
            self.push_site(site);
            self.code.invoke_static(FAILURE, method, "(Ljava/lang/String;I)Ljava/lang/RuntimeException;");
            self.code.throw();
        }
    }
}

fn never_returns(block: &Block) -> bool {
    matches!(block.exit, Exit::Fail(..) | Exit::Unreachable)
}

impl Plan<'_> {
    /// Leaves a string of any length on the stack.
    pub fn text(&self, code: &mut Code, text: TextId) {
        match self.long_texts.get(&text) {
            Some(class) => code.get_static(class, CONSTANT, "Ljava/lang/String;"),
            None => code.string(self.program.text(text)),
        }
    }
}
