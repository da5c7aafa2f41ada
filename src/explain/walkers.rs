//! The supporting functions that must list every constructor, and so cannot be in `support.pcf`.

use itertools::Itertools;

use super::term::{Definition, Symbol, Term, TermId};
use super::{Progress, Writer};
use crate::ir::{ConstructorId, Form};
use crate::syntax::Operator;

impl Writer<'_> {
    /// Only those that are used get printed.
    pub(super) fn generated_functions(&mut self) -> Vec<Definition> {
        let containers = self.constructors.containers.clone();
        let is_closure = |id: &ConstructorId| self.program.constructors[*id].form == Form::Closure(None);
        let closures = self.constructors.declared.iter().copied().filter(is_closure).collect_vec();
        let is_function = match self.progress {
            Progress::Defunctionalized => self.by_cases(
                "isFunction",
                &closures,
                |this, _, _| this.terms.text(true),
                |this, _| this.terms.text(false),
            ),
            _ => self.by_cases(
                "isFunction",
                &containers,
                |this, _, _| this.terms.text(false),
                |this, value| this.terms.call("isNative", [value]),
            ),
        };
        vec![
            self.by_cases("settle", &containers, Self::settle_fields, |_, value| value),
            self.by_cases("parts", &containers, Self::parts, |this, value| this.with_fields(value, &[])),
            self.by_cases(
                "kind",
                &[containers, closures].concat(),
                |this, _, _| this.terms.string("Data"),
                |this, value| this.terms.call("simpleKind", [value]),
            ),
            is_function,
        ]
    }

    fn settle_fields(&mut self, constructor: ConstructorId, fields: &[TermId]) -> TermId {
        let settled = fields.iter().map(|&field| self.terms.call("settle", [field])).collect();
        self.constructed(constructor, settled)
    }

    /// A value without its fields, and a list of them.
    fn parts(&mut self, constructor: ConstructorId, fields: &[TermId]) -> TermId {
        let blanks = vec![self.terms.unit(); fields.len()];
        let blank = self.constructed(constructor, blanks);
        self.with_fields(blank, fields)
    }

    fn with_fields(&mut self, value: TermId, fields: &[TermId]) -> TermId {
        let end = self.terms.text("[]");
        let list = fields.iter().rfold(end, |rest, &field| self.terms.add(Term::Infix(Operator::Cons, [field, rest])));
        self.terms.values(vec![value, list])
    }

    fn by_cases(
        &mut self,
        name: &'static str,
        constructors: &[ConstructorId],
        matching: impl Fn(&mut Self, ConstructorId, &[TermId]) -> TermId,
        otherwise: impl Fn(&mut Self, TermId) -> TermId,
    ) -> Definition {
        let mut arms = Vec::new();
        for &constructor in constructors {
            let fields =
                (0..self.program.constructors[constructor].fields.len()).map(|_| self.fresh("x")).collect_vec();
            arms.push([self.constructed(constructor, fields.clone()), matching(self, constructor, &fields)]);
        }
        let (parameter, other) = (self.fresh("value"), self.fresh("other"));
        arms.push([other, otherwise(self, other)]);
        let subject = if self.is_lazy() { self.terms.call("demand", [parameter]) } else { parameter };
        Definition {
            name: Symbol::Word(name),
            parameters: vec![parameter],
            body: self.terms.add(Term::Match(subject, arms)),
        }
    }

    pub(super) fn fresh(&mut self, name: &str) -> TermId {
        self.terms.symbol(Symbol::Variable(self.program.named(name)))
    }
}
