//! Where each operand goes, for the passes that change how a constant is spelt in a class.

use super::{Flow, Values};
use crate::ir::{Atom, ConstructorId, Exit, Form, Function, FunctionId, Operation, Passing, Program, Statement};

impl Flow {
    /// Shows each operand of a copy of a function that is moved somewhere, with what that place holds.
    pub fn visit_moves(
        &self,
        program: &Program,
        id: FunctionId,
        copy: &mut Function,
        mut visit: impl FnMut(&mut Atom, Values),
    ) {
        for block in &mut copy.blocks {
            for statement in &mut block.statements {
                for index in 0..statement.operands.len() {
                    if let Some(place) = self.destination(program, statement, index) {
                        visit(&mut statement.operands[index], place);
                    }
                }
            }
            match &mut block.exit {
                Exit::Return(value) => visit(value, self.result(id)),
                Exit::Jump(target, arguments) => {
                    let parameters = &program.functions[id].blocks[*target].parameters;
                    arguments.iter_mut().zip(parameters).for_each(|(argument, &it)| visit(argument, self.variable(it)));
                }
                _ => {}
            }
        }
    }

    fn destination(&self, program: &Program, statement: &Statement, index: usize) -> Option<Values> {
        let parameter = |function: FunctionId| self.variable(program.functions[function].parameters()[index]);
        let field = |object: Atom, constructor: ConstructorId, index: usize| {
            Some(self.field(self.variable(object.variable()?).class, constructor, index))
        };
        match statement.operation {
            Operation::Call(callee) | Operation::Attempt { fast: callee, .. } => Some(parameter(callee)),
            Operation::Construct(constructor) => match program.constructors[constructor].form {
                Form::Promise(function, _) => Some(parameter(function)),
                _ => field(statement.result.into(), constructor, index),
            },
            Operation::Rebuild(constructor) if index + 1 < statement.operands.len() => {
                field(statement.result.into(), constructor, index)
            }
            Operation::Store(constructor, changed) if index == 1 => {
                field(statement.operands[0], constructor, changed as usize)
            }
            Operation::SetGlobal(global) => Some(self.global(global)),
            Operation::Demand => Some(self.variable(statement.result)),
            Operation::Routine(routine) => {
                (program.routine(routine).parameters[index] == Passing::Value).then(|| self.world())
            }
            _ => None,
        }
    }
}
