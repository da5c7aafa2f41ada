//! Checks the IR's invariants, so that a faulty pass is caught where it runs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Atom, Block, BlockId, Dominators, Exit, Function, Operation, Program, START, Statement, Variable};

type Checked = Result<(), String>;

impl Program {
    /// Holds from closure conversion on. The error shows the faulty function.
    pub fn check(&self) -> Checked {
        let mut bound = FxHashSet::default();
        self.functions.iter_enumerated().try_for_each(|(id, function)| {
            let mut sorted = function.clone();
            sorted.sort_blocks();
            self.check_function(&sorted, &mut bound).map_err(|fault| format!("{fault} in\n{}", self.show_function(id)))
        })
    }

    fn check_function(&self, function: &Function, bound: &mut FxHashSet<Variable>) -> Checked {
        if let Some(twice) = function.blocks.iter().flat_map(Block::definitions).find(|&it| !bound.insert(it)) {
            return Err(format!("{} is bound twice", self.show_atom(twice.into())));
        }
        function.statements().try_for_each(|statement| self.check_operand_count(statement))?;
        function.blocks.iter().try_for_each(|block| check_exit(function, &block.exit))?;
        self.check_scopes(function)
    }

    fn check_scopes(&self, function: &Function) -> Checked {
        let dominators = Dominators::new(function);
        let mut homes: FxHashMap<Variable, BlockId> = FxHashMap::default();
        for (id, block) in function.blocks.iter_enumerated() {
            homes.extend(block.parameters.iter().map(|&parameter| (parameter, id)));
            let steps = block.statements.iter().map(|statement| (&statement.operands[..], Some(statement.result)));
            for (operands, result) in steps.chain([(block.exit.operands(), None)]) {
                let in_scope = |read: &Variable| homes.get(read).is_some_and(|&home| dominators.dominates(home, id));
                if let Some(stray) = operands.iter().copied().filter_map(Atom::variable).find(|read| !in_scope(read)) {
                    return Err(format!("{} is not in scope", self.show_atom(stray.into())));
                }
                homes.extend(result.map(|result| (result, id)));
            }
        }
        Ok(())
    }

    fn check_operand_count(&self, statement: &Statement) -> Checked {
        let expected = match statement.operation {
            Operation::Call(callee) | Operation::Attempt { fast: callee, .. } => {
                self.functions[callee].parameters().len()
            }
            Operation::Routine(routine) => self.routine(routine).parameters.len(),
            Operation::Construct(constructor) => self.constructors[constructor].fields.len(),
            Operation::WriteCell(_) => 3,
            Operation::Binary(_) | Operation::Store(..) | Operation::ReadCell(_) => 2,
            Operation::Field(..) | Operation::Load(..) | Operation::SetGlobal(_) => 1,
            Operation::Force | Operation::Demand => 1,
            _ => return Ok(()),
        };
        let right = statement.operands.len() == expected;
        right.then_some(()).ok_or_else(|| format!("{} needs {expected} operands", self.show_statement(statement)))
    }
}

fn check_exit(function: &Function, exit: &Exit) -> Checked {
    let passed = if let Exit::Jump(_, arguments) = exit { arguments.len() } else { 0 };
    match exit.successors().find(|&target| target == START || function.blocks[target].parameters.len() != passed) {
        Some(target) => Err(format!("a jump does not fit block {} in sorted order", target.index())),
        None => Ok(()),
    }
}
