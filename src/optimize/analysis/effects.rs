//! Effect analysis: which functions are total, may fail, may not end, or are impure.

use super::{Patience, ends};
use crate::ir::{Components, Effect, Exit, Form, FunctionId, Operation, PerFunction, Program, Promise};
use crate::ir::{Statement, Structural};

#[derive(Default)]
pub struct Effects {
    functions: PerFunction<Effect>,
    /// Whether a demand can have a different outcome each time.
    pub has_name_thunks: bool,
    pub has_thunks: bool,
}

impl Effects {
    /// The blocks of every function must be sorted.
    pub fn new(program: &Program) -> Self {
        let has =
            |wanted| program.constructors.iter().any(|it| matches!(it.form, Form::Promise(_, kind) if kind == wanted));
        let has_name_thunks = has(Promise::Name);
        let mut effects =
            Self { has_name_thunks, has_thunks: has_name_thunks || has(Promise::Need), ..Self::default() };
        for members in Components::of_calls(program).members {
            effects.infer(program, &members);
        }
        effects
    }

    /// For functions that call only each other and those whose effect is known.
    fn infer(&mut self, program: &Program, members: &[FunctionId]) {
        members.iter().for_each(|&member| self.set(member, Effect::Total));
        let mut effect = members.iter().map(|&member| self.of_body(program, member)).max().unwrap_or(Effect::Total);
        if effect < Effect::MayNotEnd
            && !matches!(*members, [only] if ends(only, &program.functions[only], Patience::Practical))
        {
            effect = Effect::MayNotEnd;
        }
        members.iter().for_each(|&member| self.set(member, effect));
    }

    pub fn renumber(&mut self, new_ids: &PerFunction<Option<FunctionId>>) {
        let kept = new_ids.iter_enumerated().filter(|(_, new_id)| new_id.is_some());
        self.functions = kept.map(|(id, _)| self.of_function(id)).collect();
    }

    pub fn set(&mut self, function: FunctionId, effect: Effect) {
        if self.functions.len() <= function.index() {
            self.functions.resize(function.index() + 1, Effect::Impure);
        }
        self.functions[function] = effect;
    }

    pub fn of_function(&self, function: FunctionId) -> Effect {
        self.functions.get(function).copied().unwrap_or(Effect::Impure)
    }

    /// Making a cell or a promise is impure: two of them are not the same as one.
    pub fn of_operation(&self, program: &Program, operation: Operation) -> Effect {
        match operation {
            Operation::Binary(operator) if operator.may_fail() => Effect::MayFail,
            Operation::Binary(_) | Operation::Field(..) => Effect::Total,
            Operation::Global(_) => Effect::Total,
            Operation::Construct(constructor) if program.constructors[constructor].form.is_value() => Effect::Total,
            Operation::Call(callee) | Operation::Attempt { plain: callee, .. } => self.of_function(callee),
            Operation::Routine(routine) => program.routine(routine).effect,
            Operation::Structural(Structural::Equal | Structural::Compare) if !self.has_thunks && !program.embedded => {
                Effect::MayFail
            }
            _ => Effect::Impure,
        }
    }

    /// Whether the statement can go if nothing reads its result.
    pub fn can_drop(&self, program: &Program, statement: &Statement) -> bool {
        matches!(statement.operation, Operation::Construct(_) | Operation::Load(..))
            || self.of_operation(program, statement.operation) == Effect::Total
    }

    fn of_body(&self, program: &Program, id: FunctionId) -> Effect {
        let function = &program.functions[id];
        let statements = function.statements().map(|statement| self.of_operation(program, statement.operation));
        let failures = function.blocks.iter().filter(|block| matches!(block.exit, Exit::Fail(..)));
        statements.chain(failures.map(|_| Effect::MayFail)).max().unwrap_or(Effect::Total)
    }
}
