//! Finds what one instance of a function owns, and which of its nodes are dead when a new one is needed.

use index_vec::index_vec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::spines::Spines;
use super::{Analysis, Instance};
use crate::flow::Class;
use crate::ir::{Atom, BlockId, ConstructorId, Exit, Function, FunctionId, Operation, PerBlock, START};
use crate::ir::{Statement, Variable};
use crate::optimize::analysis::Definitions;

#[derive(Default)]
pub struct Plan {
    pub owns_result: bool,
    /// By the result of each construction that can reuse a node.
    pub rebuilds: FxHashMap<Variable, Node>,
    /// By the result of each call: the instance, and the spare node that it is given.
    pub calls: FxHashMap<Variable, (Instance, Option<Node>)>,
}

/// An owned node that has not been handed on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    /// `None` for the caller's spare.
    pub variable: Option<Variable>,
    shape: (Class, ConstructorId),
}

impl Plan {
    pub fn hopeful() -> Self {
        Self { owns_result: true, ..Self::default() }
    }
}

pub struct Owners<'a> {
    analysis: &'a Analysis<'a>,
    function: &'a Function,
    spines: &'a Spines,
    definitions: Definitions<'a>,
    /// The roots that are not owned. It only grows.
    shared: FxHashSet<Variable>,
    /// For each block parameter that is only looked at, the roots that it may point into.
    views: FxHashMap<Variable, FxHashSet<Variable>>,
    plan: Plan,
    nodes: Vec<Node>,
}

impl<'a> Owners<'a> {
    pub fn plan(analysis: &'a Analysis<'a>, instance: Instance) -> Plan {
        let function = &analysis.program.functions[instance.function];
        let Some(spines) = analysis.spines[instance.function].as_ref().filter(|spines| !spines.is_empty()) else {
            return Plan { owns_result: analysis.spines[instance.function].is_some(), ..Plan::default() };
        };
        let is_given = |index: usize| index < u32::BITS as usize && instance.owned & 1 << index != 0;
        let shared = function
            .parameters()
            .iter()
            .enumerate()
            .filter(|&(index, _)| !is_given(index))
            .map(|(_, &it)| it)
            .collect();
        let mut owners = Self {
            analysis,
            function,
            spines,
            definitions: Definitions::new(function),
            shared,
            views: FxHashMap::default(),
            plan: Plan::default(),
            nodes: Vec::new(),
        };
        loop {
            let known = owners.knowledge();
            owners.walk(instance);
            if owners.knowledge() == known {
                return owners.plan;
            }
        }
    }

    fn knowledge(&self) -> usize {
        self.shared.len() + self.views.values().map(FxHashSet::len).sum::<usize>()
    }

    fn walk(&mut self, instance: Instance) {
        self.plan = Plan::hopeful();
        let mut at_start: PerBlock<Option<Vec<Node>>> = index_vec![None; self.function.blocks.len()];
        at_start[START] = Some(Vec::from_iter(instance.spare.map(|shape| Node { variable: None, shape })));
        let predecessors = self.function.predecessors();
        for (id, block) in self.function.blocks.iter_enumerated() {
            let starts_loop = predecessors[id].iter().any(|&source| source >= id);
            self.nodes = at_start[id].take().filter(|_| !starts_loop).unwrap_or_default();
            for (statement, live) in block.statements.iter().zip(self.spines.live_after(block)) {
                self.statement(statement, &live);
            }
            self.exit(&block.exit);
            for next in block.exit.successors() {
                at_start[next].get_or_insert_with(|| self.nodes.clone()).retain(|node| self.nodes.contains(node));
            }
        }
    }

    fn statement(&mut self, statement: &Statement, live: &[Variable]) {
        let (result, operands) = (statement.result, &statement.operands[..]);
        let owns_result = match statement.operation {
            Operation::Field(constructor, _) => {
                self.notice(operands[0], constructor);
                return self.share_if_from_outside(result);
            }
            Operation::Construct(constructor) => {
                let class = self.class(result);
                let reused = self.take_node(
                    |owners, node| node.shape == (class, constructor) && owners.keeps_elements(node, operands),
                    live,
                    operands,
                );
                self.plan.rebuilds.extend(reused.map(|node| (result, node)));
                (0..operands.len()).fold(true, |owned, index| {
                    let is_spine = self.analysis.flow.field(class, constructor, index).class == class;
                    (self.give_up(operands, index, live) || !is_spine) && owned
                })
            }
            Operation::Call(callee) => self.call(statement, callee, live),
            _ => {
                (0..operands.len()).for_each(|index| _ = self.give_up(operands, index, live));
                false
            }
        };
        if !owns_result {
            self.shared.insert(result);
        }
    }

    /// A spine that is read out of other data may have any number of owners.
    fn share_if_from_outside(&mut self, read: Variable) {
        self.shared.extend(self.spines.holder(read.into()).filter(|&it| self.spines.root(it) == it));
    }

    fn call(&mut self, call: &Statement, callee: FunctionId, live: &[Variable]) -> bool {
        let (body, operands) = (&self.analysis.program.functions[callee], &call.operands[..]);
        let result_class = self.class(call.result);
        let mut instance = Instance::plain(callee);
        for (index, &parameter) in body.parameters().iter().enumerate() {
            let could_reuse = self.class(parameter) == result_class && self.is_last_use(operands, index, live);
            if (self.analysis.escapes.keeps(parameter) || could_reuse)
                && self.give_up(operands, index, live)
                && index < u32::BITS as usize
            {
                instance.owned |= u32::from(self.is_spine_parameter(callee, parameter)) << index;
            }
        }
        if std::ptr::eq(body, self.function) {
            self.withhold_borrowed_nodes(operands);
        }
        let builds = |owners: &Self, Node { shape: (class, constructor), .. }: Node| {
            class == result_class
                && body
                    .statements()
                    .any(|it| it.operation == Operation::Construct(constructor) && owners.class(it.result) == class)
        };
        let spare = if body.calls(callee) || self.analysis.spines[callee].is_none() {
            None
        } else {
            self.take_node(builds, live, operands)
        };
        instance.spare = spare.map(|node| node.shape);
        let instance = self.analysis.admit(instance);
        self.plan.calls.insert(call.result, (instance, spare.filter(|_| instance.spare.is_some())));
        self.analysis.owns_result(instance)
    }

    /// Tail construction builds a node before the recursive call, so it cannot be one that the call reads.
    fn withhold_borrowed_nodes(&mut self, operands: &[Atom]) {
        let is_read =
            |node: Variable| operands.iter().filter_map(|&it| self.spines.holder(it)).any(|it| self.leads_to(it, node));
        self.nodes = self.nodes.iter().copied().filter(|node| !node.variable.is_some_and(is_read)).collect();
    }

    fn is_spine_parameter(&self, callee: FunctionId, parameter: Variable) -> bool {
        self.analysis.spines[callee].as_ref().is_some_and(|spines| spines.holder(parameter.into()).is_some())
    }

    fn exit(&mut self, exit: &Exit) {
        match exit {
            Exit::Return(value) => self.plan.owns_result &= self.give_up(&[*value], 0, &[]),
            Exit::Jump(target, arguments) => self.jump(*target, arguments),
            _ => {}
        }
    }

    fn jump(&mut self, target: BlockId, arguments: &[Atom]) {
        for (index, &parameter) in self.function.blocks[target].parameters.iter().enumerate() {
            let live = &self.spines.live_in[target];
            let can_own = !self.views.contains_key(&parameter)
                && self.is_last_use(arguments, index, live)
                && self.spines.holder(arguments[index]).is_none_or(|it| self.owns(it));
            if self.analysis.escapes.keeps(parameter) || can_own {
                if !self.give_up(arguments, index, live) {
                    self.shared.insert(parameter);
                }
            } else if let Some(root) = self.spines.holder(arguments[index]).map(|it| self.spines.root(it)) {
                let further = self.views.get(&root).cloned().unwrap_or_default();
                self.views.entry(parameter).or_default().extend(further.into_iter().chain([root]));
                self.shared.insert(parameter);
            }
        }
    }

    /// Hands an operand on, and says whether whoever gets it owns it. If it is still in use, nobody does.
    fn give_up(&mut self, operands: &[Atom], index: usize, live: &[Variable]) -> bool {
        let Some(given) = self.spines.holder(operands[index]) else { return true };
        if !self.is_last_use(operands, index, live) {
            self.shared.insert(self.spines.root(given));
        }
        self.nodes.retain(|node| node.variable.is_none_or(|it| !self.spines.is_within(it, given)));
        self.owns(given)
    }

    fn is_last_use(&self, operands: &[Atom], index: usize, live: &[Variable]) -> bool {
        let Some(given) = self.spines.holder(operands[index]) else { return true };
        let others =
            operands.iter().enumerate().filter(|&(it, _)| it != index).filter_map(|(_, &it)| self.spines.holder(it));
        !live
            .iter()
            .copied()
            .chain(others)
            .any(|other| self.leads_to(other, given) || self.spines.is_within(other, given))
    }

    /// Whether the first may be, or contain, the node that the second is.
    fn leads_to(&self, from: Variable, to: Variable) -> bool {
        let seen = self.views.get(&self.spines.root(from));
        self.spines.is_within(to, from) || seen.is_some_and(|roots| roots.contains(&self.spines.root(to)))
    }

    fn notice(&mut self, object: Atom, constructor: ConstructorId) {
        if let Some(variable) = self.spines.holder(object).filter(|&it| self.owns(it) && !self.spines.merges) {
            let node = Node { variable: Some(variable), shape: (self.class(variable), constructor) };
            if !self.nodes.contains(&node) {
                self.nodes.push(node);
            }
        }
    }

    fn take_node(&mut self, fits: impl Fn(&Self, Node) -> bool, live: &[Variable], operands: &[Atom]) -> Option<Node> {
        let in_use = || live.iter().copied().chain(operands.iter().filter_map(|&it| self.spines.holder(it)));
        let is_dead = |variable: Variable| self.owns(variable) && !in_use().any(|other| self.leads_to(other, variable));
        let position = self.nodes.iter().rposition(|node| fits(self, *node) && node.variable.is_none_or(is_dead))?;
        Some(self.nodes.remove(position))
    }

    /// Pointing an old node at a new object costs the collector more than a new node would.
    fn keeps_elements(&self, node: Node, fields: &[Atom]) -> bool {
        let (class, constructor) = node.shape;
        fields.iter().enumerate().all(|(index, &value)| {
            let place = self.analysis.flow.field(class, constructor, index);
            let source =
                self.definitions.get(value).map(|it| (it.operation, it.operands.first().and_then(|it| it.variable())));
            let is_kept = match node.variable {
                Some(old) => source == Some((Operation::Field(constructor, index as u32), Some(old))),
                None => source.is_none(),
            };
            is_kept || place.class == class || place.kinds.is_scalar() || value.variable().is_none()
        })
    }

    fn owns(&self, variable: Variable) -> bool {
        !self.shared.contains(&self.spines.root(variable))
    }

    fn class(&self, variable: Variable) -> Class {
        self.analysis.flow.variable(variable).class
    }
}
