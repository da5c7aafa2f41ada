//! Which variables are certain to be demanded from each point on, before any effect.

use index_vec::index_vec;

use super::noise::{Noise, Noises};
use super::thunk_code;
use crate::ir::{Atom, BlockId, Components, Exit, FunctionId, Operation, PerBlock, PerFunction, Program, START};
use crate::ir::{Statement, Variable};

/// How many variables are followed at once.
const WIDTH_LIMIT: usize = 32;
/// A group of functions that has not settled by then is taken to demand nothing.
const ROUND_LIMIT: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Unless something else that is certain to run fails first.
    Sure,
    /// Unless something overflows first.
    Prompt,
}

/// Sorted by variable. `None` where no way to an end has been seen, which agrees with any other answer.
type Demanded = Option<Vec<(Variable, Certainty)>>;

pub struct Demands<'a> {
    program: &'a Program,
    pub noises: &'a Noises<'a>,
    at_start: PerFunction<PerBlock<Demanded>>,
}

impl<'a> Demands<'a> {
    pub fn new(program: &'a Program, noises: &'a Noises<'a>) -> Self {
        let at_start = program.functions.iter().map(|function| index_vec![None; function.blocks.len()]).collect();
        let mut demands = Self { program, noises, at_start };
        for members in Components::new(program, |id| program.references(&program.functions[id])).members {
            let settled = demands.settle(&members);
            // Code that never ends demands nothing.
            let blocks =
                members.iter().flat_map(|&id| program.functions[id].blocks.indices().map(move |block| (id, block)));
            let endless: Vec<_> =
                blocks.filter(|&(id, block)| !settled || demands.at_start[id][block].is_none()).collect();
            endless.iter().for_each(|&(id, block)| demands.at_start[id][block] = Some(Vec::new()));
            if settled && !endless.is_empty() && !demands.settle(&members) {
                members.iter().for_each(|&id| demands.at_start[id].iter_mut().for_each(|it| *it = Some(Vec::new())));
            }
        }
        demands
    }

    /// Shows each statement with how certain it is that its result will be demanded.
    pub fn visit(&self, id: FunctionId, mut visitor: impl FnMut(&Statement, Option<Certainty>)) {
        self.program.functions[id].blocks.indices().for_each(|block| drop(self.block(id, block, &mut visitor)));
    }

    pub fn prompt_parameters(&self, id: FunctionId) -> impl Iterator<Item = usize> + '_ {
        let parameters = self.program.functions[id].parameters();
        (0..parameters.len())
            .filter(move |&index| certainty(&self.at_start[id][START], parameters[index]) == Some(Certainty::Prompt))
    }

    fn settle(&mut self, members: &[FunctionId]) -> bool {
        (0..ROUND_LIMIT).any(|_| {
            let mut changed = false;
            for &id in members {
                for block in self.program.functions[id].blocks.indices().rev() {
                    let demanded = meet(self.block(id, block, &mut |_, _| {}), self.at_start[id][block].clone());
                    changed |= demanded != self.at_start[id][block];
                    self.at_start[id][block] = demanded;
                }
            }
            !changed
        })
    }

    fn block(
        &self,
        id: FunctionId,
        block: BlockId,
        visitor: &mut impl FnMut(&Statement, Option<Certainty>),
    ) -> Demanded {
        let (blocks, at_start) = (&self.program.functions[id].blocks, &self.at_start[id]);
        let mut demanded = match &blocks[block].exit {
            Exit::Jump(target, arguments) => {
                at_start[*target].as_ref().map(|later| passed(later, &blocks[*target].parameters, arguments))
            }
            exit @ Exit::Switch { .. } => exit.successors().map(|target| at_start[target].clone()).fold(None, meet),
            _ => Some(Vec::new()),
        };
        for statement in blocks[block].statements.iter().rev() {
            let own = certainty(&demanded, statement.result);
            visitor(statement, own);
            demanded = self.before(statement, own, demanded);
        }
        demanded
    }

    fn before(&self, statement: &Statement, own: Option<Certainty>, after: Demanded) -> Demanded {
        let mut demanded = match self.noises.of_statement(statement) {
            Noise::Quiet => after?,
            Noise::Failing => after?.into_iter().map(|(variable, _)| (variable, Certainty::Sure)).collect(),
            Noise::Loud => Vec::new(),
        };
        demanded.retain(|&(variable, _)| variable != statement.result);
        let by = |code: FunctionId| {
            Some(passed(
                self.at_start[code][START].as_ref()?,
                self.program.functions[code].parameters(),
                &statement.operands,
            ))
        };
        match (statement.operation, thunk_code(self.program, statement).zip(own)) {
            (Operation::Demand, _) => {
                demanded.extend(statement.operands[0].variable().map(|it| (it, Certainty::Prompt)))
            }
            (Operation::Call(callee), _) => demanded.extend(by(callee)?),
            (_, Some((code, own))) => demanded.extend(by(code)?.into_iter().map(|(it, inner)| (it, inner.min(own)))),
            _ => {}
        }
        Some(normalize(demanded))
    }
}

fn certainty(demanded: &Demanded, variable: Variable) -> Option<Certainty> {
    demanded.iter().flatten().find(|&&(it, _)| it == variable).map(|&(_, certainty)| certainty)
}

/// The same demands, in terms of the arguments.
fn passed(
    demanded: &[(Variable, Certainty)],
    parameters: &[Variable],
    arguments: &[Atom],
) -> Vec<(Variable, Certainty)> {
    let argument = |variable| {
        parameters.iter().position(|&it| it == variable).map_or(Some(variable), |index| arguments[index].variable())
    };
    normalize(demanded.iter().filter_map(|&(variable, certainty)| Some((argument(variable)?, certainty))).collect())
}

fn normalize(mut demanded: Vec<(Variable, Certainty)>) -> Vec<(Variable, Certainty)> {
    demanded.sort_unstable_by_key(|&(variable, certainty)| (variable, std::cmp::Reverse(certainty)));
    demanded.dedup_by_key(|&mut (variable, _)| variable);
    demanded.truncate(WIDTH_LIMIT);
    demanded
}

fn meet(left: Demanded, right: Demanded) -> Demanded {
    let Some(left) = left else { return right };
    if right.is_none() {
        return Some(left);
    }
    Some(
        left.into_iter()
            .filter_map(|(variable, own)| Some((variable, own.min(certainty(&right, variable)?))))
            .collect(),
    )
}
