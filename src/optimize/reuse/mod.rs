//! Reuse: overwrites a node that nothing else can reach instead of allocating its replacement.
//!
//! The *spine* of a list or tree is its nodes, without the elements. A variable *owns* its spine if nothing else
//! leads into it. Each function is analysed for each set of arguments that its callers own and give up, and
//! is copied where that lets it reuse a node.

mod escapes;
mod ownership;
mod spines;
mod stores;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub use stores::{expand_rebuilds, store_if_different};

use super::Optimizer;
use crate::flow::{Class, Flow};
use crate::ir::{ConstructorId, Function, FunctionId, Operation, PerFunction, Program, START, Variable};
use crate::reach::reach;
use escapes::Escapes;
use ownership::{Owners, Plan};
use spines::Spines;

const SIZE_LIMIT: usize = 600;
const COPY_LIMIT: usize = 6;

/// A function, and what its caller gives up to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Instance {
    function: FunctionId,
    /// A bit for each parameter.
    owned: u32,
    /// A dead node, passed as one more argument.
    spare: Option<(Class, ConstructorId)>,
}

impl Instance {
    fn plain(function: FunctionId) -> Self {
        Self { function, owned: 0, spare: None }
    }
}

struct Analysis<'a> {
    program: &'a Program,
    flow: &'a Flow,
    spines: PerFunction<Option<Spines>>,
    escapes: Escapes,
    plans: IndexMap<Instance, Plan, FxBuildHasher>,
    copies: FxHashMap<FunctionId, usize>,
}

/// Passes after this one must not share objects, or move reads of them.
pub fn reuse_nodes(optimizer: &mut Optimizer) {
    let (program, flow) = (&*optimizer.program, Flow::new(optimizer.program));
    let recursive = flow.classes().filter(|&class| flow.is_recursive(program, class)).collect();
    let analyse = |(id, function): (FunctionId, &Function)| {
        (function.size() <= SIZE_LIMIT)
            .then(|| Spines::new(&flow, &recursive, id, function))
            .filter(|it| it.reads_fields_once(function))
    };
    let spines: PerFunction<_> = program.functions.iter_enumerated().map(analyse).collect();
    let escapes = Escapes::new(program, &spines);
    let mut analysis =
        Analysis { program, flow: &flow, spines, escapes, plans: IndexMap::default(), copies: FxHashMap::default() };
    analysis.solve();
    let plans = analysis.plans;
    optimizer.values_change = true;
    rewrite(optimizer, &plans);
}

impl Analysis<'_> {
    /// Takes every result to be owned until its function shows otherwise.
    fn solve(&mut self) {
        let mut pending: Vec<Instance> = self.program.functions.indices().map(Instance::plain).collect();
        self.plans.extend(pending.iter().map(|&instance| (instance, Plan::hopeful())));
        let mut callers: FxHashMap<Instance, FxHashSet<Instance>> = FxHashMap::default();
        while let Some(instance) = pending.pop() {
            let mut plan = Owners::plan(self, instance);
            plan.owns_result &= self.plans[&instance].owns_result;
            for &(callee, _) in plan.calls.values() {
                callers.entry(callee).or_default().insert(instance);
                if !self.plans.contains_key(&callee) {
                    *self.copies.entry(callee.function).or_default() += 1;
                    self.plans.insert(callee, Plan::hopeful());
                    pending.push(callee);
                }
            }
            if plan.owns_result != self.plans[&instance].owns_result {
                pending.extend(callers.get(&instance).into_iter().flatten());
            }
            self.plans[&instance] = plan;
        }
    }

    /// The instance itself, if there is room for another.
    fn admit(&self, instance: Instance) -> Instance {
        let has_room = self.copies.get(&instance.function).is_none_or(|&count| count < COPY_LIMIT);
        if has_room || self.plans.contains_key(&instance) { instance } else { Instance::plain(instance.function) }
    }

    fn owns_result(&self, instance: Instance) -> bool {
        self.plans.get(&instance).is_none_or(|plan| plan.owns_result)
    }
}

type Plans = IndexMap<Instance, Plan, FxBuildHasher>;

/// The plain instance stands in for any other that would reuse nothing.
fn rewrite(optimizer: &mut Optimizer, plans: &Plans) {
    let copied = worth_copying(plans);
    let first = optimizer.program.functions.next_idx();
    let ids: FxHashMap<Instance, FunctionId> = copied.iter().zip(0..).map(|(&it, index)| (it, first + index)).collect();
    for instance in &copied {
        let mut copy = optimizer.program.functions[instance.function].clone();
        let spare = instance.spare.map(|_| optimizer.program.named("spare"));
        copy.blocks[START].parameters.extend(spare);
        carry_out(optimizer, &mut copy, &plans[instance], &ids, spare);
        optimizer.program.rename(copy.blocks.as_raw_slice_mut());
        let copy = optimizer.program.functions.push(copy);
        optimizer.effects.set(copy, optimizer.effects.of_function(instance.function));
    }
    for id in (0..first.index()).map(FunctionId::new) {
        optimizer
            .edit(id, |optimizer, function| carry_out(optimizer, function, &plans[&Instance::plain(id)], &ids, None));
    }
}

fn worth_copying(plans: &Plans) -> Vec<Instance> {
    let special = || plans.iter().filter(|(instance, _)| **instance != Instance::plain(instance.function));
    let mut callers: FxHashMap<Instance, Vec<Instance>> = FxHashMap::default();
    special().for_each(|(&it, plan)| {
        plan.calls.values().for_each(|&(callee, _)| callers.entry(callee).or_default().push(it))
    });
    let useful = reach(special().filter(|(_, plan)| !plan.rebuilds.is_empty()).map(|(&it, _)| it), &callers);
    plans.keys().copied().filter(|instance| useful.contains(instance)).collect()
}

fn carry_out(
    optimizer: &mut Optimizer,
    function: &mut Function,
    plan: &Plan,
    ids: &FxHashMap<Instance, FunctionId>,
    spare: Option<Variable>,
) {
    let node = |node: ownership::Node| node.variable.or(spare).expect("an instance with a spare node").into();
    for statement in function.statements_mut() {
        if let (Operation::Construct(constructor), Some(&old)) =
            (statement.operation, plan.rebuilds.get(&statement.result))
        {
            statement.operation = Operation::Rebuild(constructor);
            statement.operands.push(node(old));
            optimizer.count("reuse a node");
        } else if let Some((&copy, given)) =
            plan.calls.get(&statement.result).and_then(|(it, given)| Some((ids.get(it)?, given)))
        {
            statement.operation = Operation::Call(copy);
            statement.operands.extend(given.map(node));
        }
    }
}
