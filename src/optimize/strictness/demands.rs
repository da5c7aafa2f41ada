//! Which variables are certain to be demanded from each point on, before any effect.

use index_vec::index_vec;

use super::hazards::{HazardTable, Hazards};
use super::thunk_code;
use crate::ir::{Atom, BlockId, Exit, FunctionId, Operation, PerBlock, PerFunction, Program, START};
use crate::ir::{Statement, Variable};

/// How many variables are followed at once.
const WIDTH_LIMIT: usize = 32;
/// A group of functions that has not settled by then is taken to demand nothing.
const ROUND_LIMIT: usize = 24;

/// Sorted variables, each with the hazards of what may run before its demand.
type Demands = Vec<(Variable, Hazards)>;
/// `None` where no way to an end has been seen, which agrees with any other answer.
type Demanded = Option<Demands>;

pub struct DemandTable<'a> {
    program: &'a Program,
    hazards: &'a HazardTable<'a>,
    at_start: PerFunction<PerBlock<Demanded>>,
}

impl<'a> DemandTable<'a> {
    pub fn new(program: &'a Program, hazards: &'a HazardTable<'a>) -> Self {
        let at_start = program.functions.iter().map(|function| index_vec![None; function.blocks.len()]).collect();
        let mut table = Self { program, hazards, at_start };
        hazards.components.members.iter().for_each(|members| table.solve(members));
        table
    }

    /// Shows each statement with what comes before the demand for its result, if one is certain.
    pub fn visit(&self, id: FunctionId, mut visitor: impl FnMut(&Statement, Option<Hazards>)) {
        for block in self.program.functions[id].blocks.indices() {
            self.block(id, block, &mut visitor);
        }
    }

    /// What comes before the demand for a parameter, if one is certain.
    pub fn of_parameter(&self, id: FunctionId, index: usize) -> Option<Hazards> {
        find(&self.at_start[id][START], self.program.functions[id].parameters()[index])
    }

    fn solve(&mut self, members: &[FunctionId]) {
        let settled = self.settle(members) && {
            // Code that never ends demands nothing.
            self.forget(members, Option::is_none);
            self.settle(members)
        };
        if !settled {
            self.forget(members, |_| true);
        }
    }

    fn forget(&mut self, members: &[FunctionId], is_chosen: impl Fn(&Demanded) -> bool) {
        for &id in members {
            self.at_start[id].iter_mut().filter(|it| is_chosen(it)).for_each(|it| *it = Some(Vec::new()));
        }
    }

    fn settle(&mut self, members: &[FunctionId]) -> bool {
        (0..ROUND_LIMIT).any(|_| !members.iter().fold(false, |changed, &id| self.update(id) | changed))
    }

    fn update(&mut self, id: FunctionId) -> bool {
        let mut changed = false;
        for block in self.program.functions[id].blocks.indices().rev() {
            let demanded = meet(self.block(id, block, &mut |_, _| {}), self.at_start[id][block].clone());
            changed |= demanded != self.at_start[id][block];
            self.at_start[id][block] = demanded;
        }
        changed
    }

    fn block(&self, id: FunctionId, block: BlockId, visitor: &mut impl FnMut(&Statement, Option<Hazards>)) -> Demanded {
        let blocks = &self.program.functions[id].blocks;
        let along = |target: BlockId| {
            let later = self.at_start[id][target].as_ref()?;
            Some(after(later, if target <= block && self.hazards.spins[id] { Hazards::ENDLESS } else { Hazards::NONE }))
        };
        let mut demanded = match &blocks[block].exit {
            Exit::Jump(target, arguments) => {
                along(*target).map(|it| passed(&it, &blocks[*target].parameters, arguments))
            }
            exit @ Exit::Switch { .. } => exit.successors().map(along).fold(None, meet),
            _ => Some(Vec::new()),
        };
        for statement in blocks[block].statements.iter().rev() {
            visitor(statement, find(&demanded, statement.result));
            demanded = self.before(id, statement, &demanded);
        }
        demanded
    }

    fn before(&self, id: FunctionId, statement: &Statement, later: &Demanded) -> Demanded {
        let hazards = self.hazards.of_statement(statement);
        let mut demands = if hazards.has(Hazards::EFFECTS) { Vec::new() } else { after(later.as_ref()?, hazards) };
        demands.retain(|&(variable, _)| variable != statement.result);
        match (statement.operation, thunk_code(self.program, statement).zip(find(later, statement.result))) {
            (Operation::Demand, _) => demands.extend(statement.operands[0].variable().map(|it| (it, Hazards::NONE))),
            (Operation::Call(callee), _) => demands.extend(self.by(id, callee, &statement.operands)?),
            (_, Some((code, first))) => demands.extend(after(&self.by(id, code, &statement.operands)?, first)),
            _ => {}
        }
        Some(normalize(demands))
    }

    /// The arguments that a callee demands.
    fn by(&self, caller: FunctionId, callee: FunctionId, arguments: &[Atom]) -> Demanded {
        let HazardTable { components, spins, .. } = self.hazards;
        let may_spin = components.of[caller] == components.of[callee] && spins[caller];
        let demands =
            passed(self.at_start[callee][START].as_ref()?, self.program.functions[callee].parameters(), arguments);
        Some(after(&demands, if may_spin { Hazards::ENDLESS } else { Hazards::NONE }))
    }
}

fn find(demanded: &Demanded, variable: Variable) -> Option<Hazards> {
    demanded.iter().flatten().find(|&&(it, _)| it == variable).map(|&(_, hazards)| hazards)
}

/// The same demands, once something else has run.
fn after(demands: &Demands, first: Hazards) -> Demands {
    demands.iter().map(|&(variable, hazards)| (variable, hazards | first)).collect()
}

/// The same demands, in terms of the arguments.
fn passed(demands: &Demands, parameters: &[Variable], arguments: &[Atom]) -> Demands {
    let argument = |variable| match parameters.iter().position(|&parameter| parameter == variable) {
        Some(index) => arguments[index].variable(),
        None => Some(variable),
    };
    normalize(demands.iter().filter_map(|&(variable, hazards)| Some((argument(variable)?, hazards))).collect())
}

/// Of two certain demands for one variable, either will do.
fn normalize(mut demands: Demands) -> Demands {
    demands.sort_unstable();
    demands.dedup_by_key(|&mut (variable, _)| variable);
    demands.truncate(WIDTH_LIMIT);
    demands
}

fn meet(left: Demanded, right: Demanded) -> Demanded {
    match (left, &right) {
        (None, _) => right,
        (left, None) => left,
        (Some(left), _) => Some(left.into_iter().filter_map(|(it, own)| Some((it, own | find(&right, it)?))).collect()),
    }
}
