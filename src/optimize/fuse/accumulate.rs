//! Fuses a left fold with a producer that walks a tree and puts its items in front of a list that it is given.
//!
//! The new walk takes the fold's state in the list's place, and visits the items in the opposite order.

use itertools::Itertools;

use super::Pair;
use crate::ir::{Atom, Atoms, BlockId, Builder, Case, ConstructorId, Exit, Function, FunctionId, Operation, Program};
use crate::ir::{START, Statement, Variable, atoms};
use crate::optimize::Optimizer;
use crate::optimize::splice::inline_calls;

const FOLD_LIMIT: usize = 60;

/// A consumer that goes on with the tail after each item, and changes one other parameter.
struct Fold {
    id: FunctionId,
    list: usize,
    state: usize,
    link: (ConstructorId, u32),
}

/// For each return, the statements that put items in front of the list, the frontmost first.
type Chains = Vec<(BlockId, Vec<Statement>)>;

/// The walk, which will be the next function of the program, and the function for the pair.
/// A producer that is only a loop is left alone, as it would become deep recursion.
pub fn combine(optimizer: &mut Optimizer, pair: Pair) -> Option<[Function; 2]> {
    let program = &*optimizer.program;
    let fold = Fold::new(program, pair).filter(|_| program.functions[pair.producer].deepens(pair.producer))?;
    let producer = optimizer.program.copy_of(pair.producer);
    let chains_from = |list: usize| Some((list, chains(&producer, pair.producer, list, fold.link)?));
    let (list, chains) = (0..producer.parameters().len()).find_map(chains_from)?;
    if !optimizer.afford(producer.size() * optimizer.program.functions[fold.id].size()) {
        return None;
    }
    let step = fold.step(optimizer.program);
    let step = optimizer.program.functions.push(step);
    let mut walk = write_walk(optimizer.program, producer, list, chains, &fold, step);
    inline_calls(optimizer, &mut walk, |_, _, callee| callee == step);
    Some([walk, write_both(optimizer.program, pair, list, &fold)])
}

impl Fold {
    fn new(program: &Program, pair: Pair) -> Option<Self> {
        let Operation::Call(id) = pair.consumer else { return None };
        let function = Some(&program.functions[id]).filter(|it| it.size() <= FOLD_LIMIT && !it.deepens(id))?;
        let calls: Vec<&Statement> = function.statements().filter(|it| it.operation == pair.consumer).collect();
        let changes =
            |&index: &usize| calls.iter().any(|call| call.operands[index] != function.parameters()[index].into());
        let state =
            (0..function.parameters().len()).filter(|&it| it != pair.operand).filter(changes).exactly_one().ok()?;
        let list = function.parameters()[pair.operand];
        let link = tail_field(function, list, calls.iter().map(|call| call.operands[pair.operand]).collect())?;
        always_goes_on(function, id, list.into(), link.0).then_some(Self { id, list: pair.operand, state, link })
    }

    /// A copy that gives the state after one item.
    fn step(&self, program: &mut Program) -> Function {
        let mut step = program.copy_of(self.id);
        for block in &mut step.blocks {
            if let Some(call) = block.tail_call().filter(|call| call.operation == Operation::Call(self.id)) {
                block.exit = Exit::Return(call.operands[self.state]);
                block.statements.pop();
            }
        }
        step
    }

    fn arguments(&self, list: Atom, state: Atom, fixed: &[Atom]) -> Atoms {
        let mut fixed = fixed.iter().copied();
        let argument = |index| {
            if index == self.list {
                Some(list)
            } else if index == self.state {
                Some(state)
            } else {
                fixed.next()
            }
        };
        (0..).map_while(argument).collect()
    }
}

/// The field that every recursive call is given, if it goes nowhere else and the list is only taken apart.
fn tail_field(function: &Function, list: Variable, passed: Atoms) -> Option<(ConstructorId, u32)> {
    let reads = || {
        function.statements().filter(|it| matches!(it.operation, Operation::Field(..)) && it.operands[0] == list.into())
    };
    let tail = reads().find(|read| passed.iter().all(|&it| it == read.result.into()))?;
    let Operation::Field(constructor, index) = tail.operation else { return None };
    let uses = function.use_counts();
    let is_only_passed = reads().filter(|it| it.operation == tail.operation).count() == 1
        && uses.get(&tail.result) == Some(&(passed.len() as u32));
    (is_only_passed && uses[&list] as usize == reads().count() + 1).then_some((constructor, index))
}

fn always_goes_on(function: &Function, id: FunctionId, list: Atom, constructor: ConstructorId) -> bool {
    let Exit::Switch { subject, cases, .. } = &function.blocks[START].exit else { return false };
    let goes_on = |block: BlockId| match function.blocks[block].exit {
        Exit::Return(_) => function.blocks[block].tail_call().is_some_and(|call| call.operation == Operation::Call(id)),
        _ => true,
    };
    let arm = cases.iter().find(|&&(case, _)| case == Case::Constructor(constructor));
    *subject == list
        && function.blocks[START].statements.is_empty()
        && arm.is_some_and(|&(_, arm)| function.reachable_from(arm).into_iter().all(goes_on))
}

fn chains(function: &Function, id: FunctionId, list: usize, link: (ConstructorId, u32)) -> Option<Chains> {
    let (end, uses) = (function.parameters()[list], function.use_counts());
    let chain = |(block, mut front): (BlockId, Atom)| {
        let mut links = Vec::new();
        while front != end.into() {
            let statement = function.blocks[block]
                .statements
                .iter()
                .find(|it| front == it.result.into() && uses[&it.result] == 1)?;
            front = statement.operands[position(statement, id, list, link)?];
            links.push(statement.clone());
        }
        Some((block, links))
    };
    let chains: Chains = function.returns().into_iter().map(chain).collect::<Option<_>>()?;
    (uses.get(&end).copied() == Some(chains.len() as u32)).then_some(chains)
}

/// Which operand is the rest of the list.
fn position(
    statement: &Statement,
    id: FunctionId,
    list: usize,
    (constructor, tail): (ConstructorId, u32),
) -> Option<usize> {
    [(Operation::Call(id), list), (Operation::Construct(constructor), tail as usize)]
        .into_iter()
        .find(|it| it.0 == statement.operation)
        .map(|it| it.1)
}

fn write_walk(
    program: &mut Program,
    producer: Function,
    list: usize,
    chains: Chains,
    fold: &Fold,
    step: FunctionId,
) -> Function {
    let own = Operation::Call(program.functions.next_idx());
    let fixed: Vec<_> = (2..program.functions[fold.id].parameters().len()).map(|_| program.temporary()).collect();
    let first_state = Atom::Variable(producer.parameters()[list]);
    let mut builder = Builder::resume(producer);
    builder.function.blocks[START].parameters.extend(&fixed);
    for (block, links) in chains {
        builder.current = block;
        builder.function.blocks[block]
            .statements
            .retain(|statement| links.iter().all(|link| link.result != statement.result));
        let state = links.into_iter().fold(first_state, |state, Statement { operation, mut operands, .. }| {
            if matches!(operation, Operation::Call(_)) {
                operands[list] = state;
                operands.extend(atoms(&fixed));
                return builder.emit(program, own, operands);
            }
            operands[fold.link.1 as usize] = Atom::Unset;
            let item = builder.emit(program, operation, operands);
            builder.emit(program, Operation::Call(step), fold.arguments(item, state, &atoms(&fixed)))
        });
        builder.exit(Exit::Return(state));
    }
    builder.function
}

/// Walks, then folds the list that the producer was given.
fn write_both(program: &mut Program, pair: Pair, list: usize, fold: &Fold) -> Function {
    let (producer, walk) = (&program.functions[pair.producer], program.functions.next_idx());
    let (name, site, own) = (producer.name, producer.site, producer.parameters().len());
    let parameters: Vec<_> =
        (1..own + program.functions[fold.id].parameters().len()).map(|_| program.temporary()).collect();
    let (mut arguments, mut fixed) = (atoms(&parameters[..own]), atoms(&parameters[own..]));
    let rest = std::mem::replace(&mut arguments[list], fixed.remove(fold.state - usize::from(fold.state > fold.list)));
    arguments.extend(fixed.iter().copied());
    let mut builder = Builder::new(name, site, parameters);
    let state = builder.emit(program, Operation::Call(walk), arguments);
    builder.tail_call(program, pair.consumer, fold.arguments(rest, state, &fixed));
    builder.function
}
