//! Loops become recursive blocks, whose parameters are the `var`s that they assign.

use itertools::Itertools;

use super::Lowerer;
use super::checks::Expected;
use super::data::{CONS, NIL};
use crate::ir::{self, Atom, BlockId, Case, Exit};
use crate::typed::{BindingId, ExpressionId, Pattern};

/// The top of a loop.
pub(super) struct Header {
    block: BlockId,
    carried: Vec<BindingId>,
}

impl Lowerer<'_> {
    pub(super) fn while_loop(&mut self, whole: ExpressionId, condition: ExpressionId, body: ExpressionId) {
        let (header, []) = self.begin_loop(self.carried_by(whole), []);
        let (round, done) = (self.label(), self.label());
        self.condition(condition, self.span(condition), round, done);
        self.enter(round);
        self.discard(body);
        self.repeat(&header, []);
        self.enter(done);
    }

    /// The test comes before the step, so the last round cannot overflow.
    pub(super) fn range_loop(&mut self, pattern: &Pattern, bounds: [ExpressionId; 2], body: ExpressionId) {
        let [first, last] = bounds.map(|bound| self.value(bound));
        for (bound, value) in bounds.into_iter().zip([first, last]) {
            self.at(self.span(bound));
            self.expect(value, Expected::Number);
        }
        let done = self.label();
        let any_rounds = self.less_or_equal(first, last);
        self.require(any_rounds, done);
        let (header, [counter]) = self.begin_loop(self.carried_by(body), [first]);
        self.mark_evaluated(counter);
        self.bind_pattern(pattern, counter);
        self.discard(body);
        let more = self.less(counter, last);
        self.require(more, done);
        let next = self.step(counter);
        self.repeat(&header, [next]);
        self.enter(done);
    }

    pub(super) fn list_loop(&mut self, pattern: &Pattern, list: ExpressionId, body: ExpressionId) {
        let elements = self.value(list);
        self.at(self.span(list));
        self.walk_list(elements, self.carried_by(body), [], |this, element, []| {
            this.bind_pattern(pattern, element);
            this.discard(body);
            []
        });
    }

    /// Runs `round` on each element and on the state that the round before gave. Gives the last state.
    pub(super) fn walk_list<const N: usize>(
        &mut self,
        list: Atom,
        carried: Vec<BindingId>,
        initial: [Atom; N],
        round: impl FnOnce(&mut Self, Atom, [Atom; N]) -> [Atom; N],
    ) -> [Atom; N] {
        let (header, parameters) = self.begin_block(carried, &[&[list], &initial[..]].concat());
        let (list, state) = (self.demand(parameters[0]), std::array::from_fn(|index| parameters[index + 1]));
        let (more, done) = (self.label(), self.label());
        let improper = self.source.options.untyped.then(|| self.label());
        self.switch(list, &[(Case::Constructor(CONS), more), (Case::Constructor(NIL), done)], improper);
        self.fail_at(improper, "expected a list");
        self.enter(more);
        let (element, rest) = (self.field(CONS, 0, list), self.field(CONS, 1, list));
        let next = round(self, element, state);
        self.repeat(&header, [&[rest], &next[..]].concat());
        self.enter(done);
        state
    }

    /// Gives the loop's own parameters, which start as `initial`.
    pub(super) fn begin_loop<const N: usize>(
        &mut self,
        carried: Vec<BindingId>,
        initial: [Atom; N],
    ) -> (Header, [Atom; N]) {
        let (header, parameters) = self.begin_block(carried, &initial);
        (header, std::array::from_fn(|index| parameters[index]))
    }

    pub(super) fn repeat(&mut self, header: &Header, next: impl AsRef<[Atom]>) {
        let carried = header.carried.iter().filter_map(|&variable| self.frame.control.local(variable));
        self.exit(Exit::Jump(header.block, next.as_ref().iter().copied().chain(carried).collect()));
    }

    fn begin_block(&mut self, carried: Vec<BindingId>, initial: &[Atom]) -> (Header, ir::Atoms) {
        let variables = (0..initial.len() + carried.len()).map(|_| self.program.temporary()).collect_vec();
        let parameters = ir::atoms(&variables);
        let header = Header { block: self.frame.builder.block(variables), carried };
        let live = self.frame.live;
        self.repeat(&header, initial);
        (self.frame.builder.current, self.frame.live) = (header.block, live);
        for (&variable, &parameter) in header.carried.iter().zip(&parameters[initial.len()..]) {
            self.assign_local(variable, parameter);
        }
        (header, parameters)
    }

    fn carried_by(&self, repeated: ExpressionId) -> Vec<BindingId> {
        self.survey.assigned_in(repeated).filter(|&variable| self.frame.control.local(variable).is_some()).collect()
    }
}
