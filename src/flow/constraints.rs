//! How each statement moves values.

use rustc_hash::FxHashMap;

use super::solver::{Place, Solver};
use super::{Flow, Kinds, Slot};
use crate::ir::{Atom, ConstructorId, Entry, Exit, Form, FunctionId, Kind, Operation, Passing, Program, Routine};
use crate::ir::{Statement, Structural, Variable, atoms};

pub fn solve(program: &Program) -> Flow {
    let first_result = Place::RESERVED + program.variables.len() as u32;
    let first_global = first_result + program.functions.len() as u32;
    let solver = Solver::new(first_global as usize + program.globals.len());
    let flow = Flow { solver, first_result, first_global, subjects: FxHashMap::default() };
    let mut constraints = Constraints { program, flow };
    constraints.flow.solver.add_kinds(Place::WORLD, Kinds::FOREIGN);
    program.entries.iter().for_each(|entry| constraints.entry(entry));
    program.functions.indices().for_each(|function| constraints.function(function));
    constraints.flow.solver.finish();
    constraints.flow
}

struct Constraints<'a> {
    program: &'a Program,
    flow: Flow,
}

impl Constraints<'_> {
    fn entry(&mut self, entry: &Entry) {
        for (passing, &parameter) in entry.parameters.iter().zip(self.program.functions[entry.function].parameters()) {
            self.receive(passing, Flow::variable_place(parameter));
        }
        if entry.result == Passing::Value {
            self.connect(self.flow.result_place(entry.function), Place::WORLD);
        }
    }

    fn function(&mut self, id: FunctionId) {
        let function = &self.program.functions[id];
        for block in &function.blocks {
            block.statements.iter().for_each(|statement| self.statement(statement));
            match &block.exit {
                Exit::Return(value) => self.put(*value, self.flow.result_place(id)),
                Exit::Jump(target, arguments) => self.pass(arguments, &function.blocks[*target].parameters),
                _ => {}
            }
        }
    }

    fn statement(&mut self, statement: &Statement) {
        let (result, operands) = (Flow::variable_place(statement.result), &statement.operands[..]);
        match statement.operation {
            Operation::Binary(operator) => self.give(result, operator.result_kind()),
            Operation::Call(callee) => self.call(callee, operands, result),
            Operation::Attempt { fast, plain } => {
                self.call(fast, operands, result);
                // A constant operand is spelt once, so both must expect it alike.
                self.call(plain, &atoms(self.program.functions[fast].parameters()), result);
            }
            Operation::Routine(routine) => self.routine(self.program.routine(routine), operands, result),
            Operation::Construct(constructor) => self.construct(constructor, operands, result),
            Operation::Rebuild(constructor) => {
                self.construct(constructor, &operands[..operands.len() - 1], result);
                self.put(operands[operands.len() - 1], result);
            }
            Operation::Field(constructor, index) | Operation::Load(constructor, index) => {
                self.read(operands[0], Slot::Field(constructor, index), result);
            }
            Operation::Store(constructor, index) => {
                let object = self.place(operands[0]);
                self.write(operands[1], object, Slot::Field(constructor, index));
                self.give(result, Kind::Unit);
            }
            Operation::ReadCell(_) => self.give(result, Kind::Int),
            Operation::WriteCell(_) => self.give(result, Kind::Unit),
            Operation::Global(global) => self.connect(self.flow.global_place(global), result),
            Operation::SetGlobal(global) => {
                self.put(operands[0], self.flow.global_place(global));
                self.give(result, Kind::Unit);
            }
            Operation::Force => self.read(operands[0], Slot::Forced, result),
            Operation::Demand => {
                let operand = self.place(operands[0]);
                self.flow.solver.connect(operand, result, Kinds::ALL - Kind::Thunk.into());
                let demanded = self.flow.solver.slot(operand, Slot::Demanded);
                self.flow.solver.connect(demanded, result, Kinds::ALL - Kind::Thunk.into());
            }
            Operation::Apply => {
                let closure = self.subject(statement.result, &operands[..1]);
                self.write(operands[1], closure, Slot::Argument);
                let applied = self.flow.solver.slot(closure, Slot::Applied);
                self.connect(applied, result);
            }
            Operation::Structural(operator) => {
                self.subject(statement.result, operands);
                self.give(result, structural_kind(operator));
            }
            Operation::Define(_) | Operation::Function(_) | Operation::Delay(..) => {
                unreachable!("closure conversion comes first")
            }
        }
    }

    fn call(&mut self, callee: FunctionId, arguments: &[Atom], result: Place) {
        self.pass(arguments, self.program.functions[callee].parameters());
        self.connect(self.flow.result_place(callee), result);
    }

    fn routine(&mut self, routine: &Routine, arguments: &[Atom], result: Place) {
        for (_, &argument) in routine.parameters.iter().zip(arguments).filter(|(way, _)| **way == Passing::Value) {
            self.put(argument, Place::WORLD);
        }
        self.receive(&routine.result, result);
    }

    fn receive(&mut self, passing: &Passing, place: Place) {
        match passing {
            Passing::Value | Passing::Borrowed => self.connect(Place::WORLD, place),
            _ => self.flow.solver.add_kinds(place, passing.kinds()),
        }
    }

    fn construct(&mut self, constructor: ConstructorId, fields: &[Atom], place: Place) {
        let form = self.program.constructors[constructor].form;
        self.give(place, form.kind());
        self.flow.solver.add_constructor(place, constructor);
        if let Form::Promise(function, _) = form {
            let slot = if form.kind() == Kind::Thunk { Slot::Demanded } else { Slot::Forced };
            let value = self.flow.solver.slot(place, slot);
            self.call(function, fields, value);
            if slot == Slot::Demanded {
                self.flow.solver.connect(value, place, Kinds::NONE);
            }
            return;
        }
        let slots = (0..fields.len() as u32).map(|index| Slot::Field(constructor, index));
        slots.clone().zip(fields).for_each(|(slot, &field)| self.write(field, place, slot));
        if let Form::Closure(Some(function)) = form {
            self.closure(function, place, slots);
        }
    }

    fn closure(&mut self, function: FunctionId, place: Place, captures: impl Iterator<Item = Slot>) {
        for (slot, &parameter) in captures.chain([Slot::Argument]).zip(self.program.functions[function].parameters()) {
            let source = self.flow.solver.slot(place, slot);
            self.connect(source, Flow::variable_place(parameter));
        }
        let applied = self.flow.solver.slot(place, Slot::Applied);
        self.connect(self.flow.result_place(function), applied);
    }

    fn subject(&mut self, result: Variable, operands: &[Atom]) -> Place {
        let place = self.flow.solver.new_place();
        operands.iter().for_each(|&operand| self.put(operand, place));
        self.flow.subjects.insert(result, place);
        place
    }

    fn read(&mut self, object: Atom, slot: Slot, result: Place) {
        let object = self.place(object);
        let source = self.flow.solver.slot(object, slot);
        self.connect(source, result);
    }

    fn write(&mut self, value: Atom, object: Place, slot: Slot) {
        let target = self.flow.solver.slot(object, slot);
        self.put(value, target);
    }

    fn pass(&mut self, arguments: &[Atom], parameters: &[Variable]) {
        for (&argument, &parameter) in arguments.iter().zip(parameters) {
            self.put(argument, Flow::variable_place(parameter));
        }
    }

    fn place(&mut self, atom: Atom) -> Place {
        atom.variable().map(Flow::variable_place).unwrap_or_else(|| {
            let place = self.flow.solver.new_place();
            self.put(atom, place);
            place
        })
    }

    /// A constant has no place of its own, so that `[]` does not join all the lists of a program.
    fn put(&mut self, atom: Atom, place: Place) {
        match atom {
            Atom::Variable(variable) => self.connect(Flow::variable_place(variable), place),
            Atom::Nullary(constructor) => self.construct(constructor, &[], place),
            constant => self.flow.solver.add_kinds(place, Kinds::of_constant(self.program, constant)),
        }
    }

    fn give(&mut self, place: Place, kind: Kind) {
        self.flow.solver.add_kinds(place, kind.into());
    }

    fn connect(&mut self, from: Place, to: Place) {
        self.flow.solver.connect(from, to, Kinds::ALL);
    }
}

fn structural_kind(operator: Structural) -> Kind {
    match operator {
        Structural::Show => Kind::String,
        Structural::Equal => Kind::Bool,
        Structural::Compare | Structural::Hash => Kind::Int,
    }
}
