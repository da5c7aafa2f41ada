//! Statements.

use super::Writer;
use super::branches::is_comparison;
use crate::ir::{Atom, Binary, ConstructorId, Effect, FunctionId, GlobalId, Operation, RoutineId};
use crate::ir::{Site, Statement};
use crate::jvm::assembler::{Code, Instruction};
use crate::jvm::convert::{java_descriptor, representation_of};
use crate::jvm::runtime::{ATTEMPTS, FORCING, LAZY, PRIMITIVES, REGISTERS, SHARED_FORCING};
use crate::layout::Representation::{self, Boolean, Cells, Instance, Lazy, Long, Object, Void};

const FILE_AND_LINE: &str = "Ljava/lang/String;I";

impl Writer<'_, '_> {
    /// Leaves the result on the stack, and gives its representation there.
    pub(super) fn operation(&mut self, statement: &Statement) -> Representation {
        let result = self.instructions(statement);
        if self.plan.recursion.recurs(self.plan.prepared, self.id, statement.operation) {
            // What follows is on the way back up: see `warm_up`.
            self.code.note_classes(true);
        }
        result
    }

    fn instructions(&mut self, statement: &Statement) -> Representation {
        let (operands, site) = (&statement.operands[..], statement.site);
        match statement.operation {
            _ if is_comparison(statement) => self.comparison_value(statement),
            Operation::Binary(operator) => self.arithmetic(operator, operands[0], operands[1], site),
            Operation::Call(function) => self.call(function, operands, site),
            Operation::Routine(routine) => self.routine(routine, operands, site),
            Operation::Construct(constructor) => self.construct(constructor, operands),
            Operation::Field(constructor, index) | Operation::Load(constructor, index) => {
                self.field(constructor, index as usize, operands)
            }
            Operation::Store(constructor, index) => self.field(constructor, index as usize, operands),
            Operation::ReadCell(offset) | Operation::WriteCell(offset) => self.cell(offset, operands),
            Operation::Global(global) | Operation::SetGlobal(global) => self.global(global, operands.first()),
            Operation::Force => self.force(("force", "Lpcf/runtime/Promise;"), operands[0], Lazy, site),
            Operation::Demand => self.force(("demand", "Ljava/lang/Object;"), operands[0], Object, site),
            Operation::Attempt { fast, plain } => self.attempt(fast, plain, statement),
            other => unreachable!("{other:?} is removed before code generation"),
        }
    }

    fn arithmetic(&mut self, operator: Binary, left: Atom, right: Atom, site: Site) -> Representation {
        let is_narrow = matches!(operator, Binary::NarrowDivide | Binary::NarrowRemainder);
        self.number(left, is_narrow);
        self.number(right, is_narrow || operator == Binary::ShiftRight);
        let cannot_fail = matches!(right, Atom::Int(divisor) if divisor != 0 && divisor != -1);
        match operator {
            Binary::Add => self.exactly("addExact", site),
            Binary::Subtract => self.exactly("subtractExact", site),
            Binary::Multiply => self.exactly("multiplyExact", site),
            Binary::Divide if !cannot_fail => {
                self.push_site(site);
                self.code.invoke_static(PRIMITIVES, "divide", "(JJLjava/lang/String;I)J");
            }
            Binary::Remainder if !cannot_fail => {
                self.guarded("divisionByZero", site, |code| code.compute(Instruction::Lrem));
            }
            _ => self.code.compute(instruction(operator)),
        }
        if is_narrow {
            self.code.compute(Instruction::I2l);
        }
        Long
    }

    fn number(&mut self, operand: Atom, as_int: bool) {
        if let (Atom::Int(value), true) = (operand, as_int) {
            return self.code.int(value as i32);
        }
        self.push(operand, Long);
        if as_int {
            self.code.compute(Instruction::L2i);
        }
    }

    fn exactly(&mut self, method: &str, site: Site) {
        self.guarded("overflow", site, |code| code.invoke_static("java/lang/Math", method, "(JJ)J"));
    }

    /// A handler costs nothing until it runs. A stack trace would not do: hot code may throw without one.
    fn guarded(&mut self, fault: &'static str, site: Site, write: impl FnOnce(&mut Code)) {
        let handler = *self.faults.entry((fault, site)).or_insert_with(|| self.code.label());
        let start = self.code.offset();
        write(self.code);
        self.code.catch(start, "java/lang/ArithmeticException", handler);
    }

    fn call(&mut self, function: FunctionId, arguments: &[Atom], site: Site) -> Representation {
        self.push_arguments(function, arguments);
        if self.plan.recursion.lasts(self.plan.prepared, Operation::Call(function)) {
            self.locals.clear_dead_references(self.code);
        }
        self.line(site);
        self.plan.invoke(self.code, function)
    }

    fn push_arguments(&mut self, function: FunctionId, arguments: &[Atom]) {
        for (&argument, wanted) in arguments.iter().zip(self.plan.prepared.parameters(function)) {
            self.push(argument, wanted);
        }
        if self.plan.takes_budget[function] {
            self.push_budget();
        }
    }

    fn routine(&mut self, id: RoutineId, arguments: &[Atom], site: Site) -> Representation {
        let routine = self.plan.program.routine(id);
        for (&argument, passing) in arguments.iter().zip(routine.parameters.iter()) {
            self.push(argument, representation_of(passing));
            self.plan.pass(self.code, representation_of(passing), passing);
        }
        let mut extra = "";
        if self.plan.prepared.finishes_bounces(id) {
            self.locals.clear_dead_references(self.code);
            self.push_budget();
            extra = "I";
        } else if routine.effect == Effect::MayFail {
            self.push_site(site);
            extra = FILE_AND_LINE;
        }
        self.line(site);
        let descriptor = java_descriptor(&routine.parameters, extra, &routine.result);
        self.code.invoke_static(&routine.class, &routine.method, &descriptor);
        representation_of(&routine.result)
    }

    fn construct(&mut self, constructor: ConstructorId, values: &[Atom]) -> Representation {
        if self.plan.is_singleton(constructor) {
            return self.constant(Atom::Nullary(constructor));
        }
        let object = &self.plan.objects[constructor];
        self.code.allocate(&object.class);
        values.iter().zip(&object.fields).for_each(|(&value, &(_, held))| self.push(value, held));
        self.code.initialize(&object.class, &self.plan.constructor_descriptor(object));
        Instance(constructor)
    }

    /// Reads a field, or writes it if a value follows the object.
    fn field(&mut self, constructor: ConstructorId, index: usize, operands: &[Atom]) -> Representation {
        let object = &self.plan.objects[constructor];
        let (name, held) = (&object.fields[index].0, object.fields[index].1);
        self.push(operands[0], if held == Void { Void } else { Instance(constructor) });
        let writes = self.push_any(operands.get(1), held);
        if held != Void {
            let access = if writes { Code::put_field } else { Code::get_field };
            access(self.code, &object.class, name, self.plan.descriptor(held));
        }
        if writes { Void } else { held }
    }

    /// `cells[(int) place + offset]`, which is written if a value follows the place.
    fn cell(&mut self, offset: u32, operands: &[Atom]) -> Representation {
        self.push(operands[0], Cells);
        self.number(operands[1], true);
        if offset > 0 {
            self.code.int(offset as i32);
            self.code.compute(Instruction::Iadd);
        }
        let Some(&value) = operands.get(2) else {
            self.code.load_long_element();
            return Long;
        };
        if self.plan.prepared.representation(value) == Boolean {
            self.push(value, Boolean);
            self.code.compute(Instruction::I2l);
        } else {
            self.push(value, Long);
        }
        self.code.store_long_element();
        Void
    }

    /// Reads a global, or writes it if there is a value.
    fn global(&mut self, global: GlobalId, value: Option<&Atom>) -> Representation {
        let (member, held) = (&self.plan.globals[global], self.plan.layout.globals[global]);
        let writes = self.push_any(value, held);
        match self.plan.program.globals[global].register.filter(|_| self.plan.program.has_scouts) {
            _ if held == Void => {}
            Some(register) => self.register(register, held, writes),
            None => {
                let access = if writes { Code::put_static } else { Code::get_static };
                access(self.code, self.plan.class_of(member), &member.name, self.plan.descriptor(held));
            }
        }
        if writes { Void } else { held }
    }

    /// `Registers.set(value, register)`, or `Registers.getLong(register)`.
    fn register(&mut self, register: u8, held: Representation, writes: bool) {
        let (kind, getter) = (self.plan.descriptor(held), if held == Long { "getLong" } else { "getBoolean" });
        let (method, descriptor) = if writes { ("set", format!("({kind}I)V")) } else { (getter, format!("(I){kind}")) };
        self.code.int(register.into());
        self.code.invoke_static(REGISTERS, method, &descriptor);
    }

    fn push_any(&mut self, operand: Option<&Atom>, wanted: Representation) -> bool {
        operand.inspect(|&&operand| self.push(operand, wanted)).is_some()
    }

    /// `Forcing.force(promise, stack, file, line)`, or `demand`.
    fn force(
        &mut self,
        (method, takes): (&str, &str),
        operand: Atom,
        wanted: Representation,
        site: Site,
    ) -> Representation {
        self.push(operand, wanted);
        self.locals.clear_dead_references(self.code);
        self.push_budget();
        self.push_site(site);
        let class = if self.plan.program.embedded { SHARED_FORCING } else { FORCING };
        self.code.invoke_static(class, method, &format!("({takes}I{FILE_AND_LINE})Ljava/lang/Object;"));
        Object
    }

    /// `try { fast(...) } catch (Throwable failure) { plain(...) }`, which is sound as `fast` is pure.
    fn attempt(&mut self, fast: FunctionId, plain: FunctionId, statement: &Statement) -> Representation {
        let (wanted, failed, done) = (self.locals.kept_as(statement.result), self.code.label(), self.code.label());
        self.locals.clear_dead_references(self.code);
        self.locals.read_again(&statement.operands);
        self.count_attempt(1);
        self.push_arguments(fast, &statement.operands);
        if self.plan.takes_budget[fast] && self.plan.program.functions[plain].is_retreat() {
            self.limit_to_trial();
        }
        let start = self.code.offset();
        let result = self.plan.invoke(self.code, fast);
        self.code.catch(start, "java/lang/Throwable", failed);
        self.count_attempt(-1);
        self.keep_as(result, wanted);
        self.code.jump(Instruction::Goto, done);

        self.code.bind(failed);
        self.code.pop();
        self.count_attempt(-1);
        self.push_arguments(plain, &statement.operands);
        let result = self.plan.invoke(self.code, plain);
        self.keep_as(result, wanted);
        self.code.bind(done);
        wanted
    }

    /// Converts a result that meets another at a label, where the verifier must see one class for both.
    fn keep_as(&mut self, result: Representation, wanted: Representation) {
        self.plan.convert(self.code, result, wanted);
        if wanted == Lazy {
            self.code.cast(LAZY);
        }
    }

    /// Tells the runtime whether a failure ends the program.
    fn count_attempt(&mut self, change: i32) {
        if !self.plan.program.embedded {
            self.code.int(change);
            self.code.invoke_static(ATTEMPTS, "count", "(I)V");
        }
    }

    fn comparison_value(&mut self, comparison: &Statement) -> Representation {
        let (otherwise, done) = (self.code.label(), self.code.label());
        self.jump_on_comparison(comparison, false, otherwise);
        self.code.int(1);
        self.code.jump(Instruction::Goto, done);
        self.code.bind(otherwise);
        self.code.int(0);
        self.code.bind(done);
        Boolean
    }
}

/// The instruction for an operator that needs no check.
fn instruction(operator: Binary) -> Instruction {
    match operator {
        Binary::WrappingAdd => Instruction::Ladd,
        Binary::WrappingSubtract => Instruction::Lsub,
        Binary::WrappingMultiply => Instruction::Lmul,
        Binary::Divide | Binary::UncheckedDivide => Instruction::Ldiv,
        Binary::Remainder | Binary::UncheckedRemainder => Instruction::Lrem,
        Binary::NarrowDivide => Instruction::Idiv,
        Binary::NarrowRemainder => Instruction::Irem,
        Binary::BitAnd => Instruction::Land,
        Binary::ShiftRight => Instruction::Lshr,
        _ => unreachable!("{operator:?} is not one instruction"),
    }
}
