//! Where each function and variable is defined.

use index_vec::{IndexVec, index_vec};

use crate::ir::{FunctionId, GroupId, Operation, PerFunction, Program, Variable};

pub(super) struct Nesting {
    /// The outermost function is in no group.
    pub group_of: PerFunction<Option<GroupId>>,
    /// The function that defines each group. An empty group has none.
    pub definer: IndexVec<GroupId, Option<FunctionId>>,
    pub owner: IndexVec<Variable, Option<FunctionId>>,
}

impl Nesting {
    pub fn new(program: &Program) -> Self {
        let mut nesting = Self {
            group_of: index_vec![None; program.functions.len()],
            definer: index_vec![None; program.groups.len()],
            owner: index_vec![None; program.variables.len()],
        };
        for (group, members) in program.groups.iter_enumerated() {
            members.iter().for_each(|&member| nesting.group_of[member] = Some(group));
        }
        for (id, function) in program.functions.iter_enumerated() {
            function.blocks.iter().flat_map(|block| block.definitions()).for_each(|it| nesting.owner[it] = Some(id));
            for statement in function.statements() {
                if let Operation::Define(group) = statement.operation {
                    nesting.definer[group] = Some(id);
                }
            }
        }
        nesting
    }

    pub fn parent(&self, group: GroupId) -> Option<GroupId> {
        self.group_of[self.definer[group]?]
    }

    /// The group whose function binds a variable.
    pub fn home(&self, variable: Variable) -> Option<GroupId> {
        self.group_of[self.owner[variable]?]
    }
}
