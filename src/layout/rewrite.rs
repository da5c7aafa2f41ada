//! Rewrites a function to name the JVM classes and constants that stand for its constructors.

use super::classes::Classes;
use crate::flow::{Flow, Values};
use crate::ir::{Atom, Case, Exit, Function, FunctionId, Operation, Passing, Program, Statement};

pub struct Rewriter<'a> {
    pub program: &'a Program,
    pub flow: &'a Flow,
    pub classes: &'a Classes<'a>,
}

impl Rewriter<'_> {
    pub fn function(&self, id: FunctionId) -> Function {
        let mut function = self.program.functions[id].clone();
        function.statements_mut().for_each(|statement| self.drop_borrowed_constructors(statement));
        self.flow.visit_moves(self.program, id, &mut function, |operand, place| self.constant(operand, place));
        for block in &mut function.blocks {
            block.statements.iter_mut().for_each(|statement| self.name_class(statement));
            if let Exit::Switch { subject, cases, .. } = &mut block.exit {
                cases.iter_mut().for_each(|(case, _)| self.case(*subject, case));
            }
        }
        function
    }

    /// A constant that Java only borrows is in no class, and is only compared by identity. Its name stands in.
    fn drop_borrowed_constructors(&self, statement: &mut Statement) {
        let Operation::Routine(routine) = statement.operation else { return };
        for (operand, passing) in statement.operands.iter_mut().zip(self.program.routine(routine).parameters.iter()) {
            if let (Atom::Nullary(constructor), Passing::Borrowed) = (*operand, passing) {
                *operand = Atom::String(self.program.constructors[constructor].name);
            }
        }
    }

    fn constant(&self, operand: &mut Atom, Values { class, .. }: Values) {
        if let Atom::Nullary(constructor) = *operand {
            let singleton = || Atom::Nullary(self.classes.object(class, constructor));
            *operand = self.classes.constant(class, constructor).unwrap_or_else(singleton);
        }
    }

    fn name_class(&self, statement: &mut Statement) {
        let owner = match statement.operation {
            Operation::Construct(_) => Some(statement.result),
            _ => statement.operands.first().and_then(|object| object.variable()),
        };
        if let Some((constructor, owner)) = statement.operation.constructor_mut().zip(owner) {
            *constructor = self.classes.object(self.flow.variable(owner).class, *constructor);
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
