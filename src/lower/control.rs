//! Forward jumps, and the uncaptured `var`s that they carry.
//!
//! An assignment only changes which atom its `var` stands for. Where paths that disagree meet, the `var`
//! becomes a parameter of the block.

use std::mem;

use index_vec::{IndexVec, define_index_type};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Lowerer;
use crate::ir::{Atom, BlockId, Case, Exit};
use crate::typed::BindingId;

define_index_type! {
    /// A place further on. Labels nest: one made after an assignment is entered before one made before it.
    pub(super) struct Label = u32;
}

#[derive(Default)]
pub(super) struct Control {
    labels: IndexVec<Label, Arrivals>,
    locals: FxHashMap<BindingId, Atom>,
    /// What each declaration and assignment replaced, so that another branch can start afresh.
    trail: Vec<(BindingId, Option<Atom>)>,
}

struct Arrivals {
    /// The length of the trail when the label was made.
    mark: usize,
    edges: Vec<Edge>,
}

/// A block that is left open until its label is entered.
struct Edge {
    block: BlockId,
    values: Vec<Atom>,
    assigned: Vec<(BindingId, Atom)>,
}

impl Control {
    pub fn local(&self, variable: BindingId) -> Option<Atom> {
        self.locals.get(&variable).copied()
    }

    pub fn assign(&mut self, variable: BindingId, value: Atom) {
        self.trail.push((variable, self.locals.insert(variable, value)));
    }

    fn add_edge(&mut self, label: Label, block: BlockId, values: Vec<Atom>) {
        let changes = self.trail[self.labels[label].mark..].iter().unique_by(|(variable, _)| *variable);
        let outer = changes.filter(|(_, earlier)| earlier.is_some());
        let assigned = outer.map(|(variable, _)| (*variable, self.locals[variable])).collect();
        self.labels[label].edges.push(Edge { block, values, assigned });
    }

    /// Goes back to the state in which the label was made, and gives the edges to it.
    fn rewind(&mut self, label: Label) -> Vec<Edge> {
        for (variable, earlier) in self.trail.drain(self.labels[label].mark..).rev() {
            match earlier {
                Some(value) => self.locals.insert(variable, value),
                None => self.locals.remove(&variable),
            };
        }
        mem::take(&mut self.labels[label].edges)
    }

    /// Adds to each edge's values those of the `var`s that any edge assigns, and gives these `var`s.
    fn carry_locals(&self, edges: &mut [Edge]) -> Vec<BindingId> {
        let assigned = edges.iter().flat_map(|edge| &edge.assigned).map(|(variable, _)| *variable);
        let variables = assigned.sorted().dedup().collect_vec();
        for edge in edges {
            let own: FxHashMap<BindingId, Atom> = edge.assigned.drain(..).collect();
            edge.values.extend(variables.iter().map(|variable| own.get(variable).unwrap_or(&self.locals[variable])));
        }
        variables
    }
}

impl Lowerer<'_> {
    pub(super) fn label(&mut self) -> Label {
        let control = &mut self.frame.control;
        control.labels.push(Arrivals { mark: control.trail.len(), edges: Vec::new() })
    }

    pub(super) fn jump(&mut self, label: Label, values: impl Into<Vec<Atom>>) {
        if mem::take(&mut self.frame.live) {
            self.frame.control.add_edge(label, self.frame.builder.current, values.into());
        }
    }

    pub(super) fn switch(&mut self, subject: Atom, cases: &[(Case, Label)], default: Option<Label>) {
        if self.frame.live {
            let cases = cases.iter().map(|&(case, label)| (case, self.block_leading_to(label))).collect();
            let default = default.map(|label| self.block_leading_to(label));
            self.exit(Exit::Switch { subject, cases, default });
        }
    }

    pub(super) fn branch(&mut self, condition: Atom, yes: Label, no: Label) {
        match condition {
            Atom::Bool(known) => self.jump(if known { yes } else { no }, []),
            _ => self.switch(condition, &[(Case::Bool(true), yes), (Case::Bool(false), no)], None),
        }
    }

    /// Goes on from a label, once every jump to it is made. Gives the values that they pass.
    pub(super) fn enter(&mut self, label: Label) -> Vec<Atom> {
        let mut edges = self.frame.control.rewind(label);
        let variables = self.frame.control.carry_locals(&mut edges);
        self.frame.live = !edges.is_empty();
        let mut values = match &mut edges[..] {
            [] => Vec::new(),
            [only] => {
                self.frame.builder.current = only.block;
                mem::take(&mut only.values)
            }
            several => self.merge(several),
        };
        let carried = values.split_off(values.len() - variables.len());
        variables.into_iter().zip(carried).for_each(|(variable, value)| self.assign_local(variable, value));
        values
    }

    /// Gives the one value that `paths` pass to a new label.
    pub(super) fn joined(&mut self, paths: impl FnOnce(&mut Self, Label)) -> Atom {
        let join = self.label();
        paths(self, join);
        self.enter(join).pop().unwrap_or(Atom::Unset)
    }

    /// `if condition then yes() else no()`
    pub(super) fn choose(
        &mut self,
        condition: Atom,
        yes: impl FnOnce(&mut Self) -> Atom,
        no: impl FnOnce(&mut Self) -> Atom,
    ) -> Atom {
        self.joined(|this, join| {
            let (then, otherwise) = (this.label(), this.label());
            this.branch(condition, then, otherwise);
            this.path(then, join, yes);
            this.path(otherwise, join, no);
        })
    }

    /// Takes a value from one label to another.
    pub(super) fn path(&mut self, start: Label, end: Label, value: impl FnOnce(&mut Self) -> Atom) {
        self.enter(start);
        let value = value(self);
        self.jump(end, [value]);
    }

    /// Goes on here if the condition holds.
    pub(super) fn require(&mut self, condition: Atom, otherwise: Label) {
        let next = self.label();
        self.branch(condition, next, otherwise);
        self.enter(next);
    }

    pub(super) fn assign_local(&mut self, variable: BindingId, value: Atom) {
        self.name_after(variable, value);
        self.frame.control.assign(variable, value);
    }

    fn block_leading_to(&mut self, label: Label) -> BlockId {
        let block = self.frame.builder.block(Vec::new());
        self.frame.control.add_edge(label, block, Vec::new());
        block
    }

    /// Starts a block with a parameter for each value on which the edges differ.
    fn merge(&mut self, edges: &[Edge]) -> Vec<Atom> {
        let mut values = edges[0].values.clone();
        let differing = (0..values.len()).filter(|&at| edges.iter().any(|edge| edge.values[at] != values[at]));
        let (places, parameters): (Vec<_>, Vec<_>) = differing.map(|at| (at, self.program.temporary())).unzip();
        places.iter().zip(&parameters).for_each(|(&at, &parameter)| values[at] = parameter.into());
        let builder = &mut self.frame.builder;
        builder.current = builder.block(parameters);
        for edge in edges {
            let arguments = places.iter().map(|&at| edge.values[at]).collect();
            builder.function.blocks[edge.block].exit = Exit::Jump(builder.current, arguments);
        }
        values
    }
}
