//! Rewrites a function to name the JVM classes and constants that stand for its constructors.

use super::classes::Classes;
use crate::flow::{Flow, Values};
use crate::ir::{Atom, Case, ConstructorId, Exit, Form, Function, FunctionId, Operation, Passing, Program, Statement};

pub struct Rewriter<'a> {
    pub program: &'a Program,
    pub flow: &'a Flow,
    pub classes: &'a Classes<'a>,
}

impl Rewriter<'_> {
    pub fn function(&self, id: FunctionId) -> Function {
        let original = &self.program.functions[id];
        let mut function = original.clone();
        for block in &mut function.blocks {
            block.statements.iter_mut().for_each(|statement| self.statement(statement));
            match &mut block.exit {
                Exit::Return(value) => self.constants(std::slice::from_mut(value), |_| Some(self.flow.result(id))),
                Exit::Jump(target, arguments) => {
                    self.constants(arguments, |index| {
                        Some(self.flow.variable(original.blocks[*target].parameters[index]))
                    });
                }
                Exit::Switch { subject, cases, .. } => cases.iter_mut().for_each(|(case, _)| self.case(*subject, case)),
                Exit::Fail(..) | Exit::Unreachable => {}
            }
        }
        function
    }

    fn statement(&self, statement: &mut Statement) {
        let owner = match statement.operation {
            Operation::Construct(_) => Some(statement.result),
            _ => statement.operands.first().and_then(|object| object.variable()),
        };
        let owner = owner.map(|owner| self.flow.variable(owner));
        let operation = statement.operation;
        self.constants(&mut statement.operands, |index| self.destination(operation, owner, index));
        if let Some((constructor, owner)) = statement.operation.constructor_mut().zip(owner) {
            *constructor = self.classes.object(owner.class, *constructor);
        }
    }

    /// Where an operand goes, if anything can read it there. `owner` is the object that is built or changed.
    fn destination(&self, operation: Operation, owner: Option<Values>, index: usize) -> Option<Values> {
        let parameter = |function: FunctionId| self.flow.variable(self.program.functions[function].parameters()[index]);
        let field = |constructor: ConstructorId, index: usize| Some(self.flow.field(owner?.class, constructor, index));
        match operation {
            Operation::Call(callee) | Operation::Attempt { fast: callee, .. } => Some(parameter(callee)),
            Operation::Construct(constructor) => match self.program.constructors[constructor].form {
                Form::Promise(function, _) => Some(parameter(function)),
                _ => field(constructor, index),
            },
            Operation::Store(constructor, changed) => field(constructor, changed as usize),
            Operation::SetGlobal(global) => Some(self.flow.global(global)),
            Operation::Routine(routine) => {
                (self.program.routine(routine).parameters[index] == Passing::Value).then(|| self.flow.world())
            }
            _ => None,
        }
    }

    fn constants(&self, operands: &mut [Atom], destination: impl Fn(usize) -> Option<Values>) {
        for (index, operand) in operands.iter_mut().enumerate() {
            if let Atom::Nullary(constructor) = *operand {
                *operand = destination(index).map_or(Atom::Null, |Values { class, .. }| {
                    let singleton = || Atom::Nullary(self.classes.object(class, constructor));
                    self.classes.constant(class, constructor).unwrap_or_else(singleton)
                });
            }
        }
    }

    fn case(&self, subject: Atom, case: &mut Case) {
        let (Case::Constructor(constructor), Atom::Variable(subject)) = (*case, subject) else { return };
        let class = self.flow.variable(subject).class;
        *case = match self.classes.constant(class, constructor) {
            Some(Atom::Int(number)) => Case::Int(number),
            Some(Atom::Bool(value)) => Case::Bool(value),
            Some(_) => Case::Null,
            None => Case::Constructor(self.classes.object(class, constructor)),
        };
    }
}
