//! One walk over a function that folds constants, known constructors, known tests and repeated work.

use super::arithmetic::{self, Rewritten};
use super::arrivals::{Arrival, Arrivals};
use super::knowledge::Knowledge;
use super::thread;
use crate::ir::{Atom, Atoms, Binary, BlockId, Case, ConstructorId, Dominators, Effect, Exit, Form, Function, Kind};
use crate::ir::{Operation, Site, Statement, Variable};
use crate::lower::routines;
use crate::optimize::Optimizer;

/// Says whether it has left tests for another walk to fold.
pub fn fold(optimizer: &mut Optimizer, function: &mut Function) -> bool {
    let mut predecessors = function.predecessors();
    let known = Knowledge::new(function, Dominators::of(&mut predecessors));
    let mut folder = Folder { optimizer, known, output: Vec::new(), site: function.site, changed: false };
    let (mut arrivals, mut threads) = (Arrivals::new(predecessors), Vec::new());
    for id in folder.known.dominators.preorder() {
        folder.known.block = id;
        match arrivals.enter(id, &folder.known.dominators) {
            Arrival::Never => continue,
            Arrival::OnlyFrom(source) => folder.arrive(function, source, id),
            Arrival::Several => {}
        }
        folder.block(function, id);
        arrivals.leave(id, &function.blocks[id].exit);
        if thread::is_worthwhile(function, &arrivals.predecessors, &folder.known, id) {
            threads.push(id);
        }
    }
    if folder.changed && threads.is_empty() {
        function.sort_blocks();
    }
    thread::copy_targets(optimizer, function, &threads)
}

struct Folder<'a, 'b> {
    optimizer: &'a mut Optimizer<'b>,
    known: Knowledge,
    output: Vec<Statement>,
    site: Site,
    changed: bool,
}

impl Folder<'_, '_> {
    /// Learns what the only way into a block says.
    fn arrive(&mut self, function: &Function, source: BlockId, target: BlockId) {
        match &function.blocks[source].exit {
            Exit::Jump(_, arguments) => {
                for (&parameter, &argument) in function.blocks[target].parameters.iter().zip(arguments) {
                    self.known.substitution.insert(parameter, argument);
                }
            }
            Exit::Switch { subject, cases, default } if *default == Some(target) => {
                cases.iter().for_each(|&(case, _)| self.known.exclude(*subject, case));
            }
            Exit::Switch { subject, cases, .. } => {
                // Targets are usually in the order of their cases, which keeps a wide switch from being quadratic.
                let found = cases.binary_search_by_key(&target, |&(_, it)| it).ok();
                if let Some(index) = found.or_else(|| cases.iter().position(|&(_, it)| it == target)) {
                    self.known.learn(*subject, cases[index].0);
                }
            }
            _ => {}
        }
    }

    fn block(&mut self, function: &mut Function, id: BlockId) {
        let block = &mut function.blocks[id];
        for Statement { result, operation, mut operands, site } in block.statements.drain(..) {
            operands.iter_mut().for_each(|operand| *operand = self.known.resolve(*operand));
            self.site = site;
            let value = self.emit(Some(result), operation, operands);
            if value != result.into() {
                self.known.substitution.insert(result, value);
            }
        }
        block.statements.append(&mut self.output);
        block.exit.operands_mut().iter_mut().for_each(|operand| *operand = self.known.resolve(*operand));
        self.switch(&mut block.exit);
    }

    /// Gives the operation's value, adding statements only for what is not known.
    fn emit(&mut self, result: Option<Variable>, operation: Operation, operands: Atoms) -> Atom {
        if let Some(value) = self.rewrite(result, operation, &operands) {
            return value;
        }
        let repeatable = self.is_repeatable(operation);
        if let Some(earlier) = repeatable.then(|| self.known.computed(operation, &operands)).flatten() {
            if matches!(operation, Operation::Call(_)) {
                self.optimizer.count("share a pure call");
            }
            return earlier;
        }
        let result = result.unwrap_or_else(|| self.optimizer.program.temporary());
        self.known.define(result, operation, &operands, repeatable);
        self.output.push(Statement { result, operation, operands, site: self.site });
        result.into()
    }

    /// Whether a second run on the same operands is sure to give the same value and do nothing else.
    fn is_repeatable(&self, operation: Operation) -> bool {
        let Optimizer { program, effects, values_change, .. } = &self.optimizer;
        match operation {
            Operation::Binary(_) => true,
            _ if *values_change => false,
            Operation::Force | Operation::Demand => !effects.has_name_thunks,
            _ => effects.of_operation(program, operation) < Effect::Impure,
        }
    }

    fn rewrite(&mut self, result: Option<Variable>, operation: Operation, operands: &[Atom]) -> Option<Atom> {
        match (operation, operands) {
            (Operation::Binary(operator), &[left, right]) => self.binary(result, operator, left, right),
            (Operation::Field(constructor, index), &[object]) => self.field(constructor, index, object),
            (Operation::Construct(constructor), _) => self.existing_object(constructor, operands),
            (Operation::Apply, &[closure, argument]) => self.apply(result, closure, argument),
            (Operation::Demand, &[value]) => self.is_evaluated(value).then_some(value),
            (Operation::Routine(routine), &[Atom::String(left), Atom::String(right)]) => {
                (*self.optimizer.program.routine(routine) == routines::STRING_EQUAL)
                    .then_some(Atom::Bool(left == right))
            }
            // Such a test only saves work, and it would keep a new object from being taken apart.
            (Operation::Routine(routine), &[left, right]) if self.is_new(left) || self.is_new(right) => {
                (*self.optimizer.program.routine(routine) == routines::IS_SAME).then_some(Atom::Bool(false))
            }
            _ => None,
        }
    }

    fn is_new(&self, object: Atom) -> bool {
        matches!(self.known.definition(object), Some((Operation::Construct(_), _)))
    }

    fn binary(&mut self, result: Option<Variable>, operator: Binary, left: Atom, right: Atom) -> Option<Atom> {
        let (operator, left, right) = match arithmetic::rewrite(&self.known, operator, left, right)? {
            Rewritten::Value(value) => return Some(value),
            Rewritten::Operator(operator, left, right) => (operator, left, right),
            Rewritten::BitTest(value, mask, expected) => {
                self.optimizer.count("test bits for a remainder");
                let bits = self.emit(None, Operation::Binary(Binary::BitAnd), [value, Atom::Int(mask)].into());
                (Binary::Equal, bits, Atom::Int(expected))
            }
        };
        Some(self.emit(result, Operation::Binary(operator), [left, right].into()))
    }

    fn field(&self, constructor: ConstructorId, index: u32, object: Atom) -> Option<Atom> {
        let (operation, fields) = self.known.definition(object)?;
        (operation == Operation::Construct(constructor)).then(|| self.known.resolve(fields[index as usize]))
    }

    /// An object that these fields were read from. With one field it is often of another type, and
    /// using it would make the flow analysis merge the two.
    fn existing_object(&self, constructor: ConstructorId, fields: &[Atom]) -> Option<Atom> {
        if !self.optimizer.program.constructors[constructor].form.is_value() {
            return None;
        } else if fields.is_empty() {
            return Some(Atom::Nullary(constructor));
        }
        let source = fields.iter().find_map(|&field| match self.known.definition(field)? {
            (Operation::Field(read, _), &[source]) if read == constructor => Some(source),
            _ => None,
        })?;
        let same = |(index, &field): (usize, &Atom)| {
            self.known.computed(Operation::Field(constructor, index as u32), &[source]) == Some(field)
        };
        (fields.len() > 1 && fields.iter().enumerate().all(same)).then_some(source)
    }

    fn apply(&mut self, result: Option<Variable>, closure: Atom, argument: Atom) -> Option<Atom> {
        let constructor = self.known.constructor(closure)?;
        let definition = &self.optimizer.program.constructors[constructor];
        let Form::Closure(Some(code)) = definition.form else { return None };
        let captures = (0..definition.fields.len() as u32).map(|index| Operation::Field(constructor, index));
        let mut arguments: Atoms = captures.map(|read| self.emit(None, read, [closure][..].into())).collect();
        arguments.push(argument);
        self.optimizer.count("call a known closure");
        Some(self.emit(result, Operation::Call(code), arguments))
    }

    fn is_evaluated(&self, atom: Atom) -> bool {
        self.kind(atom).is_some_and(|kind| kind != Kind::Thunk)
            || matches!(self.known.definition(atom), Some((Operation::Demand | Operation::Force, _)))
    }

    fn kind(&self, atom: Atom) -> Option<Kind> {
        match (atom, self.known.case(atom), self.known.definition(atom)) {
            (Atom::Unit, ..) => Some(Kind::Unit),
            (Atom::String(_), ..) => Some(Kind::String),
            (_, Some(Case::Int(_)), _) => Some(Kind::Int),
            (_, Some(Case::Bool(_)), _) => Some(Kind::Bool),
            (_, Some(Case::Kind(kind)), _) => Some(kind),
            (_, Some(Case::Constructor(it)), _) => Some(self.optimizer.program.constructors[it].form.kind()),
            (.., Some((Operation::Binary(operator), _))) => Some(operator.result_kind()),
            _ => None,
        }
    }

    fn switch(&mut self, exit: &mut Exit) {
        while let Some((condition, then, otherwise)) = exit.as_branch()
            && let Some((Operation::Binary(Binary::Same), &[negated, Atom::Bool(false)])) =
                self.known.definition(condition)
        {
            *exit = Exit::branch(self.known.resolve(negated), otherwise, then);
        }
        let Exit::Switch { subject, cases, default } = exit else { return };
        let by_kind = matches!(cases.first(), Some((Case::Kind(_), _)));
        let taken = match self.known.case(*subject) {
            _ if by_kind => self.kind(*subject).map(Case::Kind),
            case => case.filter(|case| !matches!(case, Case::Kind(_))),
        };
        let count = cases.len();
        cases.retain(|&(case, _)| taken.map_or_else(|| !self.known.excludes(*subject, case), |taken| taken == case));
        self.changed |= cases.len() != count;
        let only = match (&cases[..], *default) {
            ([], default) => default,
            (&[(_, target)], default) if taken.is_some() || default.is_none() => Some(target),
            _ => return,
        };
        self.changed = true;
        *exit = only.map_or(Exit::Unreachable, |target| Exit::Jump(target, Atoms::new()));
    }
}
