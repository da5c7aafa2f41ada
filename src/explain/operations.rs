//! Statements as PCF expressions.

use itertools::Itertools;

use super::Writer;
use super::term::{Step, Symbol, Term, TermId};
use crate::ir::{Atom, Binary, ConstructorId, Form, FunctionId, GroupId, Operation, Promise, Routine};
use crate::ir::{Statement, Structural};
use crate::lower::routines;
use crate::syntax::Operator;
use crate::typed::Builtin;

const OPERATORS: [(Routine, Operator); 13] = [
    (routines::CONCATENATE, Operator::Concatenate),
    (routines::CONCATENATE_3, Operator::Concatenate),
    (routines::CONCATENATE_4, Operator::Concatenate),
    (routines::STRING_EQUAL, Operator::Equal),
    (routines::NUMBER_ADD, Operator::Add),
    (routines::NUMBER_SUBTRACT, Operator::Subtract),
    (routines::NUMBER_MONUS, Operator::Subtract),
    (routines::NUMBER_MULTIPLY, Operator::Multiply),
    (routines::NUMBER_DIVIDE, Operator::Divide),
    (routines::NUMBER_REMAINDER, Operator::Remainder),
    (routines::NUMBER_EQUAL, Operator::Equal),
    (routines::NUMBER_LESS, Operator::Less),
    (routines::NUMBER_LESS_OR_EQUAL, Operator::LessOrEqual),
];

const BUILTINS: [(Routine, Builtin); 8] = [
    (routines::PRINT_LINE, Builtin::Print),
    (routines::STRING_COMPARE, Builtin::Compare),
    (routines::NUMBER_COMPARE, Builtin::Compare),
    (routines::SHOW_STRING, Builtin::Show),
    (routines::SHOW_LONG, Builtin::Show),
    (routines::SHOW_NUMBER, Builtin::Show),
    (routines::ORD, Builtin::Ord),
    (routines::CHR, Builtin::Chr),
];

impl Writer<'_> {
    pub(super) fn statements(&mut self, steps: &mut Vec<Step>, mut statements: &[Statement]) {
        while let Some(statement) = statements.first() {
            let mut done = 1;
            match statement.operation {
                Operation::Define(group) => steps.extend(self.group(group, statements.get(1))),
                Operation::Field(constructor, _) => {
                    let pattern;
                    (pattern, done) = self.pattern(constructor, statement.operands[0], statements);
                    let object = self.operand(steps, statement.operands[0], done);
                    steps.push(Step::Let(pattern, object));
                }
                _ => {
                    let operands = self.operands(steps, &statement.operands);
                    let value = self.operation(statement, operands);
                    self.bind(steps, &[statement.result], value);
                }
            }
            statements = &statements[done..];
        }
    }

    pub(super) fn atom(&mut self, atom: Atom) -> TermId {
        match atom {
            Atom::Variable(variable) => self.terms.symbol(Symbol::Variable(variable)),
            Atom::Int(number) if number < 0 => self.terms.text(format!("({number})")),
            Atom::Int(number) => self.terms.text(number),
            Atom::Bool(value) => self.terms.text(value),
            Atom::String(text) => self.terms.string(self.program.text(text)),
            Atom::Nullary(constructor) => self.constructed(constructor, Vec::new()),
            Atom::Unit | Atom::Unset | Atom::Null => self.terms.unit(),
        }
    }

    /// A closure is a partial application of its code, until it becomes data.
    pub(super) fn constructed(&mut self, constructor: ConstructorId, mut fields: Vec<TermId>) -> TermId {
        match self.program.constructors[constructor].form {
            Form::Nil => self.terms.text("[]"),
            Form::Cons => self.infix(Operator::Cons, &fields),
            Form::Tuple => self.terms.add(Term::Tuple(fields)),
            Form::Closure(Some(code)) => self.terms.apply(Symbol::Function(code), fields),
            Form::Promise(code, promise) => {
                let waiting = self.terms.apply(Symbol::Function(code), fields.clone());
                fields.push(self.terms.unit());
                let running = self.terms.apply(Symbol::Function(code), fields);
                self.promise(code, promise, running, waiting)
            }
            Form::Record if !self.constructors.declared.contains(&constructor) => self.terms.call("cell", fields),
            _ => self.terms.apply(self.constructors.symbol(constructor), fields),
        }
    }

    /// An anonymous function that only the next statement uses is written there instead.
    fn group(&mut self, group: GroupId, next: Option<&Statement>) -> Option<Step> {
        let members = self.program.groups[group].clone();
        let is_used_at_once = next.is_some_and(|next| match next.operation {
            Operation::Function(function) | Operation::Delay(function, _) => function == members[0],
            _ => false,
        });
        if is_used_at_once && self.references[&members[0]] == 1 && !self.origins.named.contains(&members[0]) {
            self.references.remove(&members[0]);
            return None;
        }
        let members = members.into_iter().filter(|member| !self.origins.builtins.contains_key(member));
        let definitions = members.map(|member| self.definition(member)).collect_vec();
        (!definitions.is_empty()).then(|| self.terms.functions(definitions))
    }

    fn operation(&mut self, statement: &Statement, operands: Vec<TermId>) -> TermId {
        match statement.operation {
            Operation::Binary(Binary::Same) if statement.operands[1] == Atom::Bool(false) => {
                self.terms.call("not", &operands[..1])
            }
            Operation::Binary(binary) => self.infix(operator(binary), &operands),
            Operation::Call(callee) => self.call(callee, operands),
            Operation::Routine(routine) => self.routine(self.program.routine(routine).clone(), statement, operands),
            Operation::Construct(constructor) => self.constructed(constructor, operands),
            Operation::Load(..) => self.terms.call("read", operands),
            Operation::Store(..) => self.terms.call("write", operands),
            Operation::Global(global) => self.terms.symbol(Symbol::Global(global)),
            Operation::SetGlobal(global) => {
                let global = self.terms.symbol(Symbol::Global(global));
                self.terms.add(Term::Assign([global, operands[0]]))
            }
            Operation::Force => self.terms.call("force", operands),
            Operation::Demand => self.terms.call("demand", operands),
            Operation::Apply => self.terms.add(Term::Apply(operands[0], vec![operands[1]])),
            Operation::Structural(structural) => self.structural(structural, operands),
            Operation::Function(code) if self.references.contains_key(&code) => {
                self.terms.symbol(Symbol::Function(code))
            }
            Operation::Function(code) => {
                let definition = self.definition(code);
                self.terms.add(Term::Function(definition.parameters, definition.body))
            }
            Operation::Delay(code, promise) => {
                let definition = self.definition(code);
                let waiting = self.terms.add(Term::Function(definition.parameters, definition.body));
                self.promise(code, promise, definition.body, waiting)
            }
            Operation::Field(..) | Operation::Define(_) => unreachable!("it is a step of its own"),
            Operation::Attempt { .. } | Operation::Rebuild(_) | Operation::ReadCell(_) | Operation::WriteCell(_) => {
                unreachable!("only the optimiser writes it")
            }
        }
    }

    fn infix(&mut self, operator: Operator, operands: &[TermId]) -> TermId {
        let (&last, others) = operands.split_last().expect("an operator has operands");
        others.iter().rfold(last, |right, &left| self.terms.add(Term::Infix(operator, [left, right])))
    }

    fn call(&mut self, callee: FunctionId, mut arguments: Vec<TermId>) -> TermId {
        let Some(&builtin) = self.origins.builtins.get(&callee) else {
            return self.terms.apply(Symbol::Function(callee), arguments);
        };
        if let (Builtin::Print | Builtin::Join, Some(walked)) = (builtin, arguments.last_mut()) {
            *walked = self.settled(*walked);
        }
        self.terms.call(builtin.name(), arguments)
    }

    fn routine(&mut self, routine: Routine, statement: &Statement, operands: Vec<TermId>) -> TermId {
        if let Some(&(_, operator)) = OPERATORS.iter().find(|(known, _)| *known == routine) {
            return self.infix(operator, &operands);
        }
        if let Some(&(_, builtin)) = BUILTINS.iter().find(|(known, _)| *known == routine) {
            return self.terms.call(builtin.name(), operands);
        }
        match statement.operands[0] {
            Atom::String(digits) if routine == routines::PARSE_NUMBER => {
                self.terms.text(format!("({})", self.program.text(digits)))
            }
            // What is left only changes how a number is held.
            _ => operands[0],
        }
    }

    fn structural(&mut self, structural: Structural, operands: Vec<TermId>) -> TermId {
        let order = |this: &mut Self| {
            let parts = this.terms.symbol(Symbol::Word("parts"));
            this.terms.call("order", [parts, operands[0], operands[1]])
        };
        match structural {
            Structural::Equal if self.is_lazy() => {
                let operands = [order(self), self.terms.text(0)];
                self.infix(Operator::Equal, &operands)
            }
            Structural::Equal => self.infix(Operator::Equal, &operands),
            Structural::Compare if self.is_lazy() => order(self),
            Structural::Compare => self.terms.call("compare", operands),
            Structural::Show | Structural::Hash => {
                let shown = self.settled(operands[0]);
                self.terms.call("show", [shown])
            }
        }
    }

    fn settled(&mut self, value: TermId) -> TermId {
        if self.is_lazy() { self.terms.call("settle", [value]) } else { value }
    }

    /// `running` evaluates its body, and `waiting` is a function of `()` that does so.
    fn promise(&mut self, code: FunctionId, promise: Promise, running: TermId, waiting: TermId) -> TermId {
        match promise {
            Promise::Once => self.terms.add(Term::Delay(running)),
            Promise::Need => {
                let delayed = self.terms.add(Term::Delay(running));
                self.terms.call("ByNeed", [delayed])
            }
            Promise::Name => self.terms.call("ByName", [waiting]),
            Promise::Reentrant => self.terms.call("reentrant", [waiting]),
            Promise::Recursive => {
                let name = self.terms.string(self.program.text(self.program.functions[code].name));
                self.terms.call("recursively", [name, waiting])
            }
        }
    }
}

fn operator(binary: Binary) -> Operator {
    match binary {
        Binary::Add | Binary::WrappingAdd => Operator::Add,
        Binary::Subtract => Operator::Subtract,
        Binary::Multiply => Operator::Multiply,
        Binary::Divide => Operator::Divide,
        Binary::Remainder => Operator::Remainder,
        Binary::Equal | Binary::Same => Operator::Equal,
        Binary::Less => Operator::Less,
        Binary::LessOrEqual => Operator::LessOrEqual,
        _ => unreachable!("{binary:?} is the optimiser's"),
    }
}
