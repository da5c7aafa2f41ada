//! Drops what the entries cannot reach, and numbers the rest afresh.

use index_vec::{Idx, IndexVec, index_vec};

use super::{Atom, Block, Form, FunctionId, GlobalId, Operation, PerFunction, Program, Variable};

impl Program {
    /// Gives the new id of each function that stays. Constructors keep theirs.
    pub fn prune(&mut self) -> PerFunction<Option<FunctionId>> {
        let reachable = self.reachable_functions();
        let new_ids = retain(&mut self.functions, &reachable);
        if self.functions.len() < new_ids.len() {
            self.renumber_functions(&new_ids);
        }
        self.prune_globals();
        // Tables indexed by variable stay near the size of the program.
        let blocks = self.functions.iter().flat_map(|function| &function.blocks);
        if self.variables.len() > 2 * blocks.map(|it| it.parameters.len() + it.statements.len()).sum::<usize>() {
            self.renumber_variables();
        }
        new_ids
    }

    pub fn reachable_functions(&self) -> PerFunction<bool> {
        let mut reachable: PerFunction<bool> = index_vec![false; self.functions.len()];
        let mut pending: Vec<FunctionId> = self.entries.iter().map(|entry| entry.function).collect();
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut reachable[id], true) {
                self.references(&self.functions[id]).for_each(|referred| pending.push(referred));
            }
        }
        reachable
    }

    fn renumber_functions(&mut self, new_ids: &PerFunction<Option<FunctionId>>) {
        let renumber = |id: &mut FunctionId| *id = new_ids[*id].expect("a reachable function");
        self.entries.iter_mut().for_each(|entry| renumber(&mut entry.function));
        for statement in self.functions.iter_mut().flat_map(|function| function.statements_mut()) {
            statement.operation.callees_mut().for_each(renumber);
        }
        for constructor in &mut self.constructors {
            constructor.form = match constructor.form {
                Form::Closure(function) => Form::Closure(function.and_then(|id| new_ids[id])),
                Form::Promise(id, promise) => new_ids[id].map_or(Form::Record, |id| Form::Promise(id, promise)),
                data => data,
            };
        }
    }

    fn prune_globals(&mut self) {
        let mut mentioned: IndexVec<GlobalId, bool> = index_vec![false; self.globals.len()];
        globals_mut(&mut self.functions).for_each(|global| mentioned[*global] = true);
        let new_ids = retain(&mut self.globals, &mentioned);
        globals_mut(&mut self.functions).for_each(|global| *global = new_ids[*global].expect("a mentioned global"));
    }

    fn renumber_variables(&mut self) {
        let names = std::mem::take(&mut self.variables);
        let mut new_ids: IndexVec<Variable, Variable> = index_vec![Variable::new(0); names.len()];
        for function in &mut self.functions {
            for variable in function.blocks.iter_mut().flat_map(Block::definitions_mut) {
                new_ids[*variable] = self.variables.push(names[*variable]);
                *variable = new_ids[*variable];
            }
            for operand in function.operands_mut() {
                *operand = operand.variable().map_or(*operand, |variable| Atom::Variable(new_ids[variable]));
            }
        }
    }
}

fn globals_mut(functions: &mut PerFunction<super::Function>) -> impl Iterator<Item = &mut GlobalId> {
    let statements = functions.iter_mut().flat_map(|function| function.statements_mut());
    statements.filter_map(|statement| match &mut statement.operation {
        Operation::Global(global) | Operation::SetGlobal(global) => Some(global),
        _ => None,
    })
}

fn retain<Id: Idx, T>(table: &mut IndexVec<Id, T>, keep: &IndexVec<Id, bool>) -> IndexVec<Id, Option<Id>> {
    let items = std::mem::take(table).into_iter().zip(keep);
    items.map(|(item, &kept)| kept.then(|| table.push(item))).collect()
}
