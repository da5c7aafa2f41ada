//! Removes the parameters, results, fields and globals whose values the whole program never needs.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Optimizer;
use super::substitution::Substitution;
use crate::ir::{Atom, ConstructorId, Exit, Form, Function, FunctionId, GlobalId, Operation, Program, START};
use crate::ir::{Statement, Variable};
use crate::reach::reach;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    /// Stands for all that is needed whatever happens.
    Root,
    Variable(Variable),
    Result(FunctionId),
    Field(ConstructorId, u32),
    Global(GlobalId),
}

/// The program must be first-order.
pub fn remove(optimizer: &mut Optimizer) {
    let needed = needed_places(optimizer);
    let program = &*optimizer.program;
    let fixed: FxHashSet<FunctionId> = program.roots().chain(program.attempted()).collect();
    let signatures: Vec<Vec<Variable>> = program.functions.iter().map(|it| it.parameters().to_vec()).collect();
    let remover = Remover { needed, fixed, signatures };
    optimizer.rewrite_each(|optimizer, id| {
        let changed = optimizer.edit(id, |optimizer, function| remover.function(optimizer.program, id, function));
        if changed {
            optimizer.count("remove a useless value");
        }
        changed || remover.has_dead_code(optimizer, id)
    });
}

fn needed_places(optimizer: &Optimizer) -> FxHashSet<Place> {
    let edges = FxHashMap::with_capacity_and_hasher(optimizer.program.variables.len() / 2, FxBuildHasher);
    let mut needs = Needs { optimizer, edges };
    optimizer.program.functions.indices().for_each(|id| needs.function(id));
    optimizer.program.roots().for_each(|root| needs.link(Place::Root, Place::Result(root)));
    reach([Place::Root], &needs.edges)
}

/// The places whose values are needed if this one's is.
struct Needs<'a> {
    optimizer: &'a Optimizer<'a>,
    edges: FxHashMap<Place, smallvec::SmallVec<[Place; 2]>>,
}

impl Needs<'_> {
    fn function(&mut self, id: FunctionId) {
        let function = &self.optimizer.program.functions[id];
        for block in &function.blocks {
            block.statements.iter().for_each(|statement| self.statement(statement));
            match &block.exit {
                Exit::Return(value) => self.read(Place::Result(id), *value),
                Exit::Jump(target, arguments) => self.pass(&function.blocks[*target].parameters, arguments),
                other => other.operands().iter().for_each(|&operand| self.read(Place::Root, operand)),
            }
        }
    }

    fn statement(&mut self, statement: &Statement) {
        let (program, operands) = (&*self.optimizer.program, &statement.operands);
        let result = Place::Variable(statement.result);
        match statement.operation {
            Operation::Call(_) | Operation::Attempt { .. } => statement.operation.callees().for_each(|callee| {
                self.link(result, Place::Result(callee));
                self.pass(program.functions[callee].parameters(), operands);
            }),
            Operation::Construct(constructor) => match program.constructors[constructor].form {
                Form::Promise(code, _) => self.pass(program.functions[code].parameters(), operands),
                _ => (0..).zip(operands).for_each(|(index, &it)| self.read(Place::Field(constructor, index), it)),
            },
            Operation::Field(constructor, index) | Operation::Load(constructor, index) => {
                self.link(result, Place::Field(constructor, index));
                self.read(result, operands[0]);
            }
            Operation::Global(global) => self.link(result, Place::Global(global)),
            Operation::SetGlobal(global) => self.read(Place::Global(global), operands[0]),
            _ => {
                let user = if self.optimizer.effects.can_drop(program, statement) { result } else { Place::Root };
                operands.iter().for_each(|&operand| self.read(user, operand));
            }
        }
    }

    fn pass(&mut self, parameters: &[Variable], arguments: &[Atom]) {
        parameters.iter().zip(arguments).for_each(|(&parameter, &it)| self.read(Place::Variable(parameter), it));
    }

    fn read(&mut self, user: Place, atom: Atom) {
        if let Some(variable) = atom.variable() {
            self.link(user, Place::Variable(variable));
        }
    }

    fn link(&mut self, user: Place, used: Place) {
        self.edges.entry(user).or_default().push(used);
    }
}

struct Remover {
    needed: FxHashSet<Place>,
    /// The functions whose parameter lists cannot change.
    fixed: FxHashSet<FunctionId>,
    signatures: Vec<Vec<Variable>>,
}

impl Remover {
    /// Cuts the links to useless values; simplification then drops what made them.
    fn function(&self, program: &Program, id: FunctionId, function: &mut Function) -> bool {
        let mut changed = false;
        for block in &mut function.blocks {
            block.statements.iter_mut().for_each(|statement| changed |= self.statement(program, statement));
            if !self.needed.contains(&Place::Result(id))
                && block.tail_call().is_none()
                && let Exit::Return(value) = &mut block.exit
            {
                changed |= std::mem::replace(value, Atom::Unit) != Atom::Unit;
            }
        }
        if !self.fixed.contains(&id) && !function.parameters().iter().all(|&parameter| self.is_needed(parameter)) {
            let useless = function.parameters().iter().filter(|&&parameter| !self.is_needed(parameter));
            useless.map(|&parameter| (parameter, Atom::Unset)).collect::<Substitution>().apply_throughout(function);
            function.blocks[START].parameters.retain(|&parameter| self.is_needed(parameter));
            changed = true;
        }
        changed
    }

    fn statement(&self, program: &Program, statement: &mut Statement) -> bool {
        let before = statement.operands.clone();
        let operation = statement.operation;
        let is_wanted = |index: usize| match (operation, program.code_of(operation)) {
            (_, Some(code)) => self.is_needed(self.signatures[code.index()][index]),
            (Operation::Construct(constructor), _) => self.needed.contains(&Place::Field(constructor, index as u32)),
            (Operation::SetGlobal(global), _) => self.needed.contains(&Place::Global(global)),
            (Operation::Attempt { .. }, _) => {
                operation.callees().any(|it| self.is_needed(self.signatures[it.index()][index]))
            }
            _ => true,
        };
        let can_shorten = matches!(operation, Operation::Call(callee) if !self.fixed.contains(&callee));
        let kept = before
            .iter()
            .enumerate()
            .filter_map(|(index, &it)| if is_wanted(index) { Some(it) } else { (!can_shorten).then_some(Atom::Unset) });
        statement.operands = kept.collect();
        statement.operands != before
    }

    /// It must go now: if it read a value that is now unset, narrowing would take its block to be unreachable.
    fn has_dead_code(&self, optimizer: &Optimizer, id: FunctionId) -> bool {
        let is_dead = |it: &Statement| !self.is_needed(it.result) && optimizer.effects.can_drop(optimizer.program, it);
        optimizer.program.functions[id].statements().any(is_dead)
    }

    fn is_needed(&self, variable: Variable) -> bool {
        self.needed.contains(&Place::Variable(variable))
    }
}
