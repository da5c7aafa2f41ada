//! Turns the typed AST into code for the machine, one function at a time and only those that are reached.

mod call;
mod control;
mod expression;
mod pattern;
mod statement;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::captures;
use super::closure::{Body, Closures, Home};
use super::code::{Address, Code, Constant, Function, Instruction, Register};
use super::value::{ConstantId, FunctionId};
use crate::source::Span;
use crate::typed::{BindingId, Builtin, ConstructorId, Literal, PRELUDE, Program};

#[derive(Default)]
pub(super) struct Translation {
    pub code: Code,
    closures: Closures,
    /// A function of the prelude is translated again for each place that names it, which its failures are blamed on.
    functions: IndexMap<(Callee, Option<Span>), FunctionId, FxBuildHasher>,
    accepted: Progress,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    WholeProgram,
    /// Later entries can use its top-level names.
    Entry,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    statements: usize,
    bodies: usize,
    functions: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Callee {
    Body(Body),
    Builtin(Builtin),
    Constructor(ConstructorId),
}

impl Translation {
    /// Gives a function of `()` that runs the statements not yet accepted, and then the result.
    pub fn translate(&mut self, program: &Program, extent: Extent) -> FunctionId {
        let Progress { statements, bodies, functions } = self.accepted;
        // A failed entry's ids are handed out again.
        self.closures.bodies.truncate(bodies);
        self.functions.truncate(functions);
        let statements = &program.statements[statements..];
        captures::analyze(program, statements, &mut self.closures);

        let main = self.code.functions.push(Function::default());
        let kept = Translator::new(self, program, None).main(main, statements, extent);
        let mut translated = functions;
        while let Some((&(callee, site), &id)) = self.functions.get_index(translated) {
            Translator::new(self, program, site).define(id, callee);
            translated += 1;
        }
        kept.into_iter().for_each(|(name, constant)| self.closures.variables[name].home = Home::Constant(constant));
        main
    }

    /// Notes that the last translation ran, so that the next builds on it.
    pub fn accept(&mut self, program: &Program) {
        let (bodies, functions) = (self.closures.bodies.len(), self.functions.len());
        self.accepted = Progress { statements: program.statements.len(), bodies, functions };
    }

    /// Where a top-level name's value is, unless it is a function that needs no storing.
    pub fn kept(&self, binding: BindingId) -> Option<ConstantId> {
        match self.closures.variables[binding].home {
            Home::Constant(constant) => Some(constant),
            Home::Frame | Home::Nowhere => None,
        }
    }
}

/// Writes one function. Registers are handed out as a stack.
struct Translator<'a> {
    program: &'a Program,
    closures: &'a Closures,
    code: &'a mut Code,
    functions: &'a mut IndexMap<(Callee, Option<Span>), FunctionId, FxBuildHasher>,
    /// What stands in for places in the prelude.
    site: Option<Span>,
    registers: IndexMap<BindingId, Register, FxBuildHasher>,
    /// The first free register.
    height: Register,
}

/// Where an expression's value goes. A register is written last, so it may be free or be read by the expression.
#[derive(Clone, Copy, PartialEq, Eq)]
enum To {
    Register(Register),
    Return,
    Nowhere,
}

/// Jumps whose destination is still to come.
type Jumps = Vec<Address>;

const UNKNOWN: Address = Address::MAX;

impl<'a> Translator<'a> {
    fn new(translation: &'a mut Translation, program: &'a Program, site: Option<Span>) -> Self {
        let Translation { code, closures, functions, .. } = translation;
        Self { program, closures, code, functions, site, registers: IndexMap::default(), height: 0 }
    }

    fn emit(&mut self, instruction: Instruction) -> Address {
        self.code.instructions.push(instruction);
        self.code.sites.push(None);
        self.here() - 1
    }

    /// Emits an instruction that can fail.
    fn emit_at(&mut self, span: Span, instruction: Instruction) -> Address {
        let address = self.emit(instruction);
        self.code.sites[address as usize] = self.blame(span);
        address
    }

    fn blame(&self, span: Span) -> Option<Span> {
        if span.source == PRELUDE { self.site } else { Some(span) }
    }

    fn here(&self) -> Address {
        self.code.instructions.len() as Address
    }

    /// Points jumps at the next instruction.
    fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let here = self.here();
        for jump in jumps {
            *self.code.instructions[jump as usize].destination().expect("only jumps land") = here;
        }
    }

    fn reserve(&mut self) -> Register {
        self.height += 1;
        // The first free register is used without being reserved.
        self.code.widest = self.code.widest.max(self.height + 1);
        self.height - 1
    }

    /// Frees the registers that `translate` reserves, and forgets the names that it declares.
    fn scoped<T>(&mut self, translate: impl FnOnce(&mut Self) -> T) -> T {
        let (height, names) = (self.height, self.registers.len());
        let result = translate(self);
        self.registers.truncate(names);
        self.height = height;
        result
    }

    /// Reserves a register for what `translate` computes.
    fn push_with(&mut self, translate: impl FnOnce(&mut Self, To)) -> Register {
        self.scoped(|this| translate(this, To::Register(this.height)));
        self.reserve()
    }

    /// Emits an instruction that can put its value in any register.
    fn produce(&mut self, to: To, span: Option<Span>, instruction: impl FnOnce(Register) -> Instruction) {
        let target = if let To::Register(target) = to { target } else { self.height };
        match span {
            Some(span) => self.emit_at(span, instruction(target)),
            None => self.emit(instruction(target)),
        };
        self.deliver(target, to);
    }

    fn deliver(&mut self, source: Register, to: To) {
        match to {
            To::Register(target) if target != source => _ = self.emit(Instruction::Move { target, source }),
            To::Return => _ = self.emit(Instruction::Return { source }),
            To::Register(_) | To::Nowhere => {}
        }
    }

    fn load(&mut self, constant: Constant, to: To) {
        if to != To::Nowhere {
            let constant = self.code.constants.push(constant);
            self.produce(to, None, |target| Instruction::Load { target, constant });
        }
    }

    fn literal(&mut self, literal: Literal, to: To) {
        self.load(Constant::Literal(literal), to);
    }

    /// Queues a function for translation, as it is when named at `span`.
    fn function(&mut self, callee: Callee, span: Span) -> FunctionId {
        let site = match callee {
            Callee::Body(body) if self.program.expressions[body.expression()].span.source != PRELUDE => None,
            Callee::Constructor(_) => None,
            Callee::Body(_) | Callee::Builtin(_) => self.blame(span),
        };
        *self.functions.entry((callee, site)).or_insert_with(|| self.code.functions.push(Function::default()))
    }
}
