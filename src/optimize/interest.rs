//! Which parameters a function would gain from knowing.

use rustc_hash::FxHashMap;

use super::analysis::{Definitions, Relation};
use crate::ir::{Atom, Binary, Case, Components, Exit, Form, Function, FunctionId, Operation, PerFunction, Program};
use crate::ir::{Statement, Variable};

/// Interest spreads from callees to callers, at least one call further each round.
const ROUNDS: usize = 4;
const CALL_LIMIT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    None,
    /// Nested recursion keeps it in some calls and lowers it in others, so each value gives simpler recursion.
    Countdown,
    /// It is a divisor or a flag.
    Constant,
    /// It, or something inside it, is applied.
    Code,
}

pub struct Interests(FxHashMap<FunctionId, Vec<Interest>>);

impl Interests {
    pub fn new(program: &Program, reachable: &PerFunction<bool>) -> Self {
        let references = Components::of_references(program);
        let mut interests = Self(FxHashMap::default());
        for members in references.members.iter().filter(|members| reachable[members[0]]) {
            for _ in 0..members.len().min(ROUNDS) {
                members.iter().for_each(|&id| drop(interests.0.insert(id, interests.infer(program, id))));
            }
        }
        interests
    }

    pub fn of(&mut self, program: &Program, id: FunctionId) -> &[Interest] {
        if !self.0.contains_key(&id) {
            self.0.insert(id, self.infer(program, id));
        }
        &self.0[&id]
    }

    fn infer(&self, program: &Program, id: FunctionId) -> Vec<Interest> {
        let function = &program.functions[id];
        let uses = self.uses(program, function);
        let calls: Vec<&Statement> = function.statements().filter(|it| it.operation == Operation::Call(id)).collect();
        let definitions = (!calls.is_empty()).then(|| Definitions::new(function));
        let interest = |(index, &parameter): (usize, &Variable)| {
            let relation =
                |call: &&Statement| definitions.as_ref().map(|it| it.relation(call.operands[index], parameter));
            let relations: Vec<Relation> = calls.iter().filter_map(relation).collect();
            if relations.iter().all(|&relation| relation == Relation::Same) {
                return uses.get(&parameter.into()).copied().unwrap_or(Interest::None);
            }
            let counts_down = relations.iter().all(|it| matches!(it, Relation::Same | Relation::Offset(-1)));
            let is_nested =
                calls.iter().any(|call| calls.iter().any(|inner| call.operands.contains(&inner.result.into())));
            if counts_down && is_nested && relations.contains(&Relation::Same) {
                Interest::Countdown
            } else {
                Interest::None
            }
        };
        if calls.len() > CALL_LIMIT {
            Vec::from_iter(function.parameters().iter().map(|_| Interest::None))
        } else {
            function.parameters().iter().enumerate().map(interest).collect()
        }
    }

    /// Goes backwards, so that a field's interest is known before its object's.
    fn uses(&self, program: &Program, function: &Function) -> FxHashMap<Atom, Interest> {
        let mut uses: FxHashMap<Atom, Interest> = FxHashMap::default();
        for block in function.blocks.iter().rev() {
            if let Exit::Switch { subject, cases, .. } = &block.exit
                && cases.iter().all(|&(case, _)| is_flag(program, case))
            {
                raise(&mut uses, *subject, Interest::Constant);
            }
            block.statements.iter().rev().for_each(|statement| self.statement(program, statement, &mut uses));
        }
        uses
    }

    fn statement(&self, program: &Program, statement: &Statement, uses: &mut FxHashMap<Atom, Interest>) {
        let operands = &statement.operands;
        let gives_code = uses.get(&statement.result.into()) == Some(&Interest::Code);
        match statement.operation {
            Operation::Apply => raise(uses, operands[0], Interest::Code),
            Operation::Field(..) | Operation::Demand if gives_code => raise(uses, operands[0], Interest::Code),
            Operation::Binary(Binary::Divide | Binary::Remainder) => raise(uses, operands[1], Interest::Constant),
            operation => {
                let passed_on = program.code_of(operation).and_then(|code| self.0.get(&code)).into_iter().flatten();
                let passed_on = operands.iter().zip(passed_on).filter(|&(_, &interest)| interest > Interest::Countdown);
                passed_on.for_each(|(&operand, &interest)| raise(uses, operand, interest));
            }
        }
    }
}

fn is_flag(program: &Program, case: Case) -> bool {
    match case {
        Case::Constructor(it) => {
            let constructor = &program.constructors[it];
            constructor.fields.is_empty() && constructor.form != Form::Nil
        }
        _ => matches!(case, Case::Bool(_)),
    }
}

fn raise(uses: &mut FxHashMap<Atom, Interest>, atom: Atom, interest: Interest) {
    let known = uses.entry(atom).or_insert(interest);
    *known = interest.max(*known);
}
