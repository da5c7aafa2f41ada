//! Imports, `let`, `var` and `data`.

use super::{Builder, Pair, Parts};
use crate::diagnostic::{Diagnostic, quote};
use crate::source::Span;
use crate::syntax::tree::{Binding, DataDefinition, Declaration, Field, Top, Variant};
use crate::syntax::{Rule, is_capitalised};

impl Builder {
    pub(super) fn tops(&mut self, parts: &mut Parts) {
        while !matches!(parts.rule(), Some(Rule::expression | Rule::EOI)) {
            let (start, top) = (parts.start(), self.top(parts));
            self.file.tops.push(self.node(start, top));
            parts.skip(Rule::IN);
        }
        self.file.result = (parts.rule() == Some(Rule::expression)).then(|| self.expression(parts));
    }

    fn top(&mut self, parts: &mut Parts) -> Top {
        let Some(import) = parts.take_if(&[Rule::import]) else {
            let exported = parts.skip(Rule::EXPORT);
            return Top::Declaration { exported, declaration: self.declaration(parts.take()) };
        };
        let literal = Parts::of(import).take();
        let path = self.string(&literal);
        Top::Import(self.node(literal.as_span().start(), path))
    }

    pub(super) fn declaration(&mut self, pair: Pair) -> Declaration {
        let (rule, parts) = (pair.as_rule(), &mut Parts::of(pair));
        match rule {
            Rule::let_declaration => {
                let recursive = parts.skip(Rule::REC);
                let binding = |builder: &mut Self, parts: &mut Parts| builder.binding(&mut Parts::of(parts.take()));
                Declaration::Let { recursive, bindings: self.separated(parts, Rule::AND, binding) }
            }
            Rule::var_declaration => {
                Declaration::Var { name: self.token(&parts.take()), value: self.expression(parts.after(Rule::EQUALS)) }
            }
            _ => Declaration::Data(self.separated(parts, Rule::AND, Self::data_definition)),
        }
    }

    /// Also reads `rec`, `fix` and `fixfun`, whose parts are the same but for the symbol before the value.
    pub(super) fn binding(&mut self, parts: &mut Parts) -> Binding {
        let target = self.parameter(parts.take());
        let parameters = self.parameters(parts);
        let annotation = self.annotation(parts);
        parts.take_if(&[Rule::EQUALS, Rule::ARROW]);
        Binding { target, parameters, annotation, value: self.expression(parts) }
    }

    fn data_definition(&mut self, parts: &mut Parts) -> DataDefinition {
        let parts = &mut Parts::of(parts.take());
        let name = self.capitalised(&parts.take(), "type");
        let parameters = std::iter::from_fn(|| Some(self.token(&parts.take_if(&[Rule::name])?))).collect();
        let variants = self.separated(parts.after(Rule::EQUALS).after(Rule::BAR), Rule::BAR, Self::variant);
        DataDefinition { name, parameters, variants }
    }

    fn variant(&mut self, parts: &mut Parts) -> Variant {
        let mut pairs = parts.take().into_inner();
        let name = self.capitalised(&pairs.next().expect("a constructor has a name"), "constructor");
        Variant { name, fields: pairs.map(|pair| self.field(pair)).collect() }
    }

    fn field(&mut self, pair: Pair) -> Field {
        if pair.as_rule() != Rule::named_field {
            return Field { name: None, type_id: self.type_atom(pair) };
        }
        let parts = &mut Parts::of(pair);
        let name = Some(self.token(&parts.take()));
        let type_id = self.type_expression(parts.after(Rule::COLON));
        self.close(parts, ")");
        Field { name, type_id }
    }

    fn capitalised(&mut self, name: &Pair, what: &str) -> Span {
        let span = self.token(name);
        if !is_capitalised(name.as_str()) {
            let error = Diagnostic::error(format!("{} cannot name a {what}", quote(name.as_str())), span);
            self.report(error.label(format!("a {what} begins with a capital letter")));
        }
        span
    }
}
