//! The IR as text, for `pcf explain --stage optimized`.

use std::fmt::{self, Write};

use itertools::Itertools;

use super::{Atom, Block, BlockId, Case, ConstructorId, Exit, FunctionId, Operation, Program, START};
use super::{Statement, Variable, atoms};

impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for entry in &self.entries {
            writeln!(out, "entry {:?} = {}", entry.role, self.function_name(entry.function))?;
        }
        self.functions.indices().try_for_each(|function| write!(out, "\n{}", self.show_function(function)))
    }
}

impl Program {
    pub fn show_function(&self, id: FunctionId) -> String {
        let mut text = String::new();
        for (block_id, block) in self.functions[id].blocks.iter_enumerated() {
            let head = match block_id {
                START => format!("function {}", self.function_name(id)),
                _ => format!("  {}", label(block_id)),
            };
            let _ = writeln!(text, "{head}({}):\n{}", self.show_variables(&block.parameters), self.show_body(block));
        }
        text
    }

    pub(super) fn show_statement(&self, statement: &Statement) -> String {
        let (result, operands) = (self.show_atom(statement.result.into()), self.show_atoms(&statement.operands));
        format!("{result} = {}({operands})", self.show_operation(statement.operation))
    }

    pub(super) fn show_atom(&self, atom: Atom) -> String {
        match atom {
            Atom::Variable(id) => format!("{}_{}", self.variables[id].map_or("", |name| self.text(name)), id.index()),
            Atom::Int(number) => number.to_string(),
            Atom::Bool(value) => value.to_string(),
            Atom::Unit => "()".into(),
            Atom::String(text) => format!("{:?}", self.text(text)),
            Atom::Nullary(constructor) => self.constructor_name(constructor),
            Atom::Unset => "unset".into(),
            Atom::Null => "null".into(),
        }
    }

    fn show_body(&self, block: &Block) -> String {
        let statements = block.statements.iter().map(|statement| self.show_statement(statement));
        statements.chain([self.show_exit(&block.exit)]).map(|line| format!("    {line}")).join("\n")
    }

    fn show_operation(&self, operation: Operation) -> String {
        match operation {
            Operation::Binary(operator) => format!("{operator:?}"),
            Operation::Structural(operator) => format!("Structural{operator:?}"),
            Operation::Call(callee) => self.function_name(callee),
            Operation::Routine(id) => format!("{}.{}", self.routine(id).class, self.routine(id).method),
            Operation::Construct(constructor) => format!("new {}", self.constructor_name(constructor)),
            Operation::Rebuild(constructor) => format!("rebuild {}", self.constructor_name(constructor)),
            Operation::Field(constructor, index) => format!("{}.{index}", self.constructor_name(constructor)),
            Operation::Load(constructor, index) => format!("load {}.{index}", self.constructor_name(constructor)),
            Operation::Store(constructor, index) => format!("store {}.{index}", self.constructor_name(constructor)),
            Operation::ReadCell(offset) => format!("read cell {offset}"),
            Operation::WriteCell(offset) => format!("write cell {offset}"),
            Operation::Global(id) => format!("global {}@{}", self.text(self.globals[id].name), id.index()),
            Operation::SetGlobal(id) => format!("set global {}@{}", self.text(self.globals[id].name), id.index()),
            Operation::Attempt { fast, plain } => {
                format!("attempt {} else {}", self.function_name(fast), self.function_name(plain))
            }
            Operation::Function(function) => format!("function {}", self.function_name(function)),
            Operation::Delay(function, _) => format!("delay {}", self.function_name(function)),
            Operation::Force | Operation::Demand | Operation::Apply | Operation::Define(_) => format!("{operation:?}"),
        }
    }

    fn show_exit(&self, exit: &Exit) -> String {
        match exit {
            Exit::Return(value) => format!("return {}", self.show_atom(*value)),
            Exit::Jump(target, arguments) => format!("{}({})", label(*target), self.show_atoms(arguments)),
            Exit::Switch { subject, cases, default } => {
                let cases = cases.iter().map(|(case, target)| (self.show_case(*case), *target));
                let arms = cases.chain(default.map(|target| ("_".into(), target)));
                let arms = arms.map(|(case, target)| format!("{case} -> {}", label(target))).join(" | ");
                format!("switch {}: {arms}", self.show_atom(*subject))
            }
            Exit::Fail(message, site) => format!("fail {} at line {}", self.show_atom(*message), site.line),
            Exit::Unreachable => "unreachable".into(),
        }
    }

    fn show_case(&self, case: Case) -> String {
        match case {
            Case::Int(number) => number.to_string(),
            Case::Bool(value) => value.to_string(),
            Case::Constructor(constructor) => self.constructor_name(constructor),
            Case::Kind(kind) => format!("any {kind:?}"),
            Case::Null => "null".into(),
        }
    }

    fn show_variables(&self, variables: &[Variable]) -> String {
        self.show_atoms(&atoms(variables))
    }

    fn show_atoms(&self, atoms: &[Atom]) -> String {
        atoms.iter().map(|&atom| self.show_atom(atom)).join(", ")
    }

    fn function_name(&self, id: FunctionId) -> String {
        format!("{}@{}", self.text(self.functions[id].name), id.index())
    }

    fn constructor_name(&self, id: ConstructorId) -> String {
        format!("{}#{}", self.text(self.constructors[id].name), id.index())
    }
}

fn label(block: BlockId) -> String {
    format!("block{}", block.index())
}
