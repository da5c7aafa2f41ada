//! Proves that loops and recursion end: something gets smaller each time round.

use super::{Definitions, Guard, Guards, Relation, loops};
use crate::ir::{Atom, Binary, BlockId, Dominators, Function, FunctionId, Operation, START, Variable};

/// With more ways round times parameters than this, no proof is tried.
const WORK_LIMIT: usize = 2000;

/// Whether a loop counts as ending if all that stops it is its counter's overflow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    Practical,
    UntilOverflow,
}

/// Whether the function's loops and its calls to itself end, given that its other calls do.
pub fn ends(id: FunctionId, function: &Function, patience: Patience) -> bool {
    let calls = recursive_calls(id, function);
    if calls.is_empty() && !function.has_loop() {
        return true;
    }
    let (definitions, dominators) = (Definitions::new(function), Dominators::new(function));
    let prover = Prover { guards: Guards::new(function, &definitions, &dominators), definitions, patience };
    let Some(loops) = loops(function, &dominators) else { return false };
    let loop_ends = |cycle: &super::Loop| {
        let round =
            |&block: &BlockId| Round { block, arguments: function.blocks[block].exit.operands(), deepens: false };
        let parameters = &function.blocks[cycle.header].parameters;
        prover.descends(parameters, cycle.latches.iter().map(round).collect(), &|atom| cycle.is_invariant(atom))
    };
    let is_invariant = |atom: Atom| {
        let position = function.parameters().iter().position(|&parameter| atom == parameter.into());
        atom.variable().is_none() || position.is_some_and(|index| calls.iter().all(|it| it.arguments[index] == atom))
    };
    loops.iter().all(loop_ends) && prover.descends(function.parameters(), calls.clone(), &is_invariant)
}

/// One way back to the start of a loop or function.
#[derive(Clone)]
struct Round<'a> {
    block: BlockId,
    arguments: &'a [Atom],
    /// It uses stack, under some condition, so a counter that misses its bound soon fails.
    deepens: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    None,
    Smaller,
    Up,
    Down,
}

fn recursive_calls(id: FunctionId, function: &Function) -> Vec<Round<'_>> {
    let mut rounds = Vec::new();
    for (block_id, block) in function.blocks.iter_enumerated() {
        for call in block.statements.iter().filter(|statement| statement.operation == Operation::Call(id)) {
            let is_tail = block.ends_with(call);
            rounds.push(Round { block: block_id, arguments: &call.operands, deepens: !is_tail && block_id != START });
        }
    }
    rounds
}

struct Prover<'a> {
    definitions: Definitions<'a>,
    guards: Guards,
    patience: Patience,
}

impl Prover<'_> {
    /// Finds a lexicographic order: a parameter that some rounds advance and none sets back, and so on for the rest.
    fn descends(&self, parameters: &[Variable], mut rounds: Vec<Round>, is_invariant: &dyn Fn(Atom) -> bool) -> bool {
        while !rounds.is_empty() && rounds.len() * parameters.len() <= WORK_LIMIT {
            let advancing = parameters.iter().enumerate().find_map(|(index, &parameter)| {
                let progress = rounds.iter().map(|round| self.progress(round, index, parameter, is_invariant));
                let progress: Vec<Progress> = progress.collect::<Option<_>>()?;
                let direction = *progress.iter().find(|&&it| it != Progress::None)?;
                progress.iter().all(|&it| it == direction || it == Progress::None).then_some(progress)
            });
            let Some(progress) = advancing else { return false };
            rounds = rounds.into_iter().zip(progress).filter(|(_, it)| *it == Progress::None).map(|it| it.0).collect();
        }
        rounds.is_empty()
    }

    fn progress(
        &self,
        round: &Round,
        index: usize,
        parameter: Variable,
        is_invariant: &dyn Fn(Atom) -> bool,
    ) -> Option<Progress> {
        let argument = *round.arguments.get(index)?;
        let step = match self.definitions.relation(argument, parameter) {
            Relation::Same => return Some(Progress::None),
            Relation::Part => return Some(Progress::Smaller),
            Relation::Offset(step) => step,
            Relation::Unrelated => {
                return self.is_nearer_zero(round, argument, parameter.into()).then_some(Progress::Smaller);
            }
        };
        let bounds = |guard| match guard {
            Guard::Less(low, high) | Guard::LessOrEqual(low, high) => {
                let (counter, bound) = if step > 0 { (low, high) } else { (high, low) };
                counter == parameter.into() && is_invariant(bound)
            }
            _ => false,
        };
        let is_checked = matches!(self.definitions.binary(argument), Some((Binary::Add, ..)));
        let overflows = is_checked && (round.deepens || self.patience == Patience::UntilOverflow);
        let is_bounded = overflows || self.guards.above(round.block).any(bounds);
        is_bounded.then_some(if step > 0 { Progress::Up } else { Progress::Down })
    }

    /// A remainder by the parameter, or a fraction of one that is not zero.
    fn is_nearer_zero(&self, round: &Round, argument: Atom, parameter: Atom) -> bool {
        let excludes_zero = |guard| match guard {
            Guard::NotEqual(tested, Atom::Int(0))
            | Guard::Less(Atom::Int(0..), tested)
            | Guard::LessOrEqual(Atom::Int(1..), tested) => tested == parameter,
            _ => false,
        };
        match self.definitions.binary(argument) {
            Some((Binary::Remainder, _, divisor)) => divisor == parameter,
            Some((Binary::UncheckedDivide, dividend, Atom::Int(2..))) => {
                dividend == parameter && self.guards.above(round.block).any(excludes_zero)
            }
            _ => false,
        }
    }
}
