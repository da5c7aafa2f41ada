//! Gives variables their slots as the code is written, and frees each slot at its last use.
//!
//! A variable has one slot for its whole life. As every definition is written before its uses,
//! the slots that are taken where a block starts are just those of the variables live there.

use std::collections::BTreeSet;

use index_vec::index_vec;
use rustc_hash::FxHashMap;

use crate::ir::{Atom, Block, BlockId, Exit, Function, FunctionId, Operation, PerBlock, Variable};
use crate::jvm::assembler::{Code, slots_of};
use crate::jvm::convert::is_reference;
use crate::jvm::plan::Plan;
use crate::layout::Representation::{self, Instance, Object, Void};

/// How many dead references a method clears. Many branches could otherwise each clear many.
const MOST_CLEARED: usize = 400;
/// From this many reads of an object's fields, casting it once is the shorter.
const READS_WORTH_NARROWING: u32 = 3;

pub struct Locals<'a> {
    /// The slot of the stack's budget.
    pub budget: Option<u16>,
    pub live_in: PerBlock<Vec<Variable>>,
    plan: &'a Plan<'a>,
    function: &'a Function,
    use_counts: FxHashMap<Variable, u32>,
    slots: FxHashMap<Variable, u16>,
    /// A parameter that the variable is passed to, whose slot would save a move.
    partners: FxHashMap<Variable, Variable>,
    /// The slots that may hold a reference where each block starts.
    inherited: PerBlock<BTreeSet<u16>>,
    cleared: usize,
    here: BlockState,
}

#[derive(Default)]
struct BlockState {
    taken: Taken,
    /// The slots that hold a reference, live or dead.
    references: BTreeSet<u16>,
    /// A variable that a later block reads has one more than it will get.
    reads_left: FxHashMap<Variable, u32>,
    field_reads: FxHashMap<Variable, u32>,
    /// The variables whose slots the verifier knows more about than their representations say.
    narrowed: FxHashMap<Variable, Representation>,
}

impl<'a> Locals<'a> {
    pub fn new(plan: &'a Plan, id: FunctionId) -> Self {
        let function = &plan.program.functions[id];
        let (mut slots, mut next) = (FxHashMap::default(), 0);
        for (&parameter, representation) in function.parameters().iter().zip(plan.prepared.parameters(id)) {
            if representation != Void {
                slots.insert(parameter, next);
                next += slots_of(plan.descriptor(representation));
            }
        }
        Self {
            budget: plan.takes_budget[id].then_some(next),
            live_in: function.live_in(),
            plan,
            function,
            use_counts: function.use_counts(),
            slots,
            partners: partners(function),
            inherited: index_vec![BTreeSet::new(); function.blocks.len()],
            cleared: 0,
            here: BlockState::default(),
        }
    }

    pub fn use_counts(&self) -> &FxHashMap<Variable, u32> {
        &self.use_counts
    }

    /// Its representation, or `Void` if nothing reads it.
    pub fn kept_as(&self, variable: Variable) -> Representation {
        if self.use_counts.contains_key(&variable) { self.plan.layout.variables[variable] } else { Void }
    }

    pub fn slot(&self, atom: Atom) -> Option<u16> {
        self.slots.get(&atom.variable()?).copied()
    }

    pub fn enter(&mut self, id: BlockId, code: &mut Code) {
        let block = &self.function.blocks[id];
        let arriving = self.placed(self.live_in[id].iter().chain(&block.parameters));
        code.assume_locals(self.with_budget(&arriving));
        let references = std::mem::take(&mut self.inherited[id]);
        self.here = BlockState { references, taken: self.taken_by(&[]), ..self.count_reads(block) };
        for (variable, slot) in arriving {
            self.occupy(variable, slot);
            self.release_if_dead(variable);
        }
    }

    /// Notes that control may go to this block from here.
    pub fn leave_for(&mut self, target: BlockId) {
        self.inherited[target].extend(&self.here.references);
    }

    /// Loads the variable, unless nothing is wanted, and gives the representation that it has on the stack.
    pub fn read(&mut self, variable: Variable, wanted: Representation, code: &mut Code) -> Representation {
        let given = if wanted == Void { Void } else { self.load(variable, wanted, code) };
        self.here.reads_left.entry(variable).and_modify(|left| *left = left.saturating_sub(1));
        self.release_if_dead(variable);
        given
    }

    /// Notes that these operands will be read once more than they are written.
    pub fn read_again(&mut self, operands: &[Atom]) {
        for variable in operands.iter().filter_map(|operand| operand.variable()) {
            *self.here.reads_left.entry(variable).or_default() += 1;
            // A cast on only one of two paths would not hold where they meet.
            self.here.field_reads.remove(&variable);
        }
    }

    /// Stores the value on the stack, which is represented as [`Self::kept_as`] says.
    pub fn define(&mut self, variable: Variable, code: &mut Code) {
        if self.kept_as(variable) != Void {
            let preferred = self.partners.get(&variable).and_then(|partner| self.slots.get(partner)).copied();
            let slot = self.here.taken.choose(preferred, self.width(variable));
            self.slots.insert(variable, slot);
            self.store(variable, code);
        }
    }

    pub fn store(&mut self, variable: Variable, code: &mut Code) {
        code.store(self.slots[&variable]);
        self.occupy(variable, self.slots[&variable]);
    }

    /// At the first jump to a block, chooses its parameters' slots: where it can, those of these arguments.
    pub fn place_parameters(&mut self, target: BlockId, arguments: &[Atom]) {
        let pairs = self.function.blocks[target].parameters.iter().zip(arguments);
        let unplaced =
            pairs.filter(|(parameter, _)| self.kept_as(**parameter) != Void && !self.slots.contains_key(parameter));
        let mut wishes: Vec<_> = unplaced.map(|(&parameter, &argument)| (parameter, self.slot(argument))).collect();
        wishes.sort_by_key(|(_, preferred)| preferred.is_none());
        let mut taken = self.taken_by(&self.placed(&self.live_in[target]));
        for (parameter, preferred) in wishes {
            let slot = taken.choose(preferred, self.width(parameter));
            taken.set(slot, self.width(parameter), true);
            self.slots.insert(parameter, slot);
        }
    }

    /// HotSpot's interpreter keeps whatever a slot refers to, which would pin the head of a stream.
    pub fn clear_dead_references(&mut self, code: &mut Code) {
        let BlockState { references, taken, .. } = &mut self.here;
        for slot in references.extract_if(.., |&slot| taken.is_free(slot, 1)).take(MOST_CLEARED - self.cleared) {
            code.null();
            code.store(slot);
            self.cleared += 1;
        }
    }

    fn load(&mut self, variable: Variable, wanted: Representation, code: &mut Code) -> Representation {
        let Some(&slot) = self.slots.get(&variable) else { return Void };
        code.load(slot);
        let held = self.here.narrowed.get(&variable).copied().unwrap_or(self.plan.layout.variables[variable]);
        let is_read_often = self.here.field_reads.get(&variable).is_some_and(|&reads| reads >= READS_WORTH_NARROWING);
        if !(held == Object && matches!(wanted, Instance(_)) && is_read_often) {
            return held;
        }
        self.plan.convert(code, held, wanted);
        code.duplicate();
        code.store(slot);
        self.here.narrowed.insert(variable, wanted);
        wanted
    }

    fn count_reads(&self, block: &Block) -> BlockState {
        let mut state = BlockState::default();
        let later = block.exit.successors().flat_map(|successor| self.live_in[successor].iter().copied());
        for variable in block.operands().filter_map(Atom::variable).chain(later) {
            *state.reads_left.entry(variable).or_default() += 1;
        }
        let field_reads = block.statements.iter().filter(|it| matches!(it.operation, Operation::Field(..)));
        for object in field_reads.filter_map(|statement| statement.operands[0].variable()) {
            *state.field_reads.entry(object).or_default() += 1;
        }
        state
    }

    fn occupy(&mut self, variable: Variable, slot: u16) {
        self.here.taken.set(slot, self.width(variable), true);
        (slot..slot + self.width(variable)).for_each(|overwritten| _ = self.here.references.remove(&overwritten));
        if is_reference(self.plan.layout.variables[variable]) {
            self.here.references.insert(slot);
        }
    }

    fn release_if_dead(&mut self, variable: Variable) {
        if let (Some(&slot), None | Some(0)) = (self.slots.get(&variable), self.here.reads_left.get(&variable)) {
            self.here.taken.set(slot, self.width(variable), false);
        }
    }

    fn placed<'v>(&self, variables: impl IntoIterator<Item = &'v Variable>) -> Vec<(Variable, u16)> {
        variables.into_iter().filter_map(|variable| Some((*variable, *self.slots.get(variable)?))).collect()
    }

    /// The slots and descriptors of these variables, and of the budget.
    fn with_budget(&self, placed: &[(Variable, u16)]) -> impl Iterator<Item = (u16, &str)> {
        let variables = placed.iter().map(|&(variable, slot)| (slot, self.descriptor(variable)));
        variables.chain(self.budget.map(|slot| (slot, "I")))
    }

    fn taken_by(&self, placed: &[(Variable, u16)]) -> Taken {
        let mut taken = Taken::default();
        self.with_budget(placed).for_each(|(slot, descriptor)| taken.set(slot, slots_of(descriptor), true));
        taken
    }

    fn descriptor(&self, variable: Variable) -> &'a str {
        self.plan.descriptor(self.plan.layout.variables[variable])
    }

    fn width(&self, variable: Variable) -> u16 {
        slots_of(self.descriptor(variable))
    }
}

fn partners(function: &Function) -> FxHashMap<Variable, Variable> {
    let mut partners = FxHashMap::default();
    for block in &function.blocks {
        if let Exit::Jump(target, arguments) = &block.exit {
            let pairs = arguments.iter().zip(&function.blocks[*target].parameters);
            partners.extend(pairs.filter_map(|(argument, &parameter)| Some((argument.variable()?, parameter))));
        }
    }
    partners
}

/// Whether each slot is in use.
#[derive(Default)]
struct Taken(Vec<bool>);

impl Taken {
    fn is_free(&self, slot: u16, width: u16) -> bool {
        !self.0.iter().skip(slot.into()).take(width.into()).any(|&taken| taken)
    }

    fn set(&mut self, slot: u16, width: u16, taken: bool) {
        let slots = usize::from(slot)..usize::from(slot + width);
        self.0.resize(self.0.len().max(slots.end), false);
        self.0[slots].fill(taken);
    }

    fn choose(&self, preferred: Option<u16>, width: u16) -> u16 {
        let mut candidates = preferred.into_iter().chain(0..);
        candidates.find(|&slot| self.is_free(slot, width)).expect("some slot is free")
    }
}
