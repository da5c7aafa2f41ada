//! Types as they are written in annotations and `data`.

use super::{Builder, Pair, Parts};
use crate::diagnostic::{Diagnostic, quote};
use crate::syntax::tree::{Type, TypeId};
use crate::syntax::{Rule, is_capitalised};

impl Builder {
    pub(super) fn annotation(&mut self, parts: &mut Parts) -> Option<TypeId> {
        parts.skip(Rule::COLON).then(|| self.type_expression(parts))
    }

    pub(super) fn type_expression(&mut self, parts: &mut Parts) -> TypeId {
        let start = parts.start();
        let links = self.separated(&mut Parts::of(parts.take()), Rule::ARROW, Self::type_link);
        if let [only] = links[..] { only } else { self.add_type(start, Type::Function(links)) }
    }

    pub(super) fn type_atom(&mut self, pair: Pair) -> TypeId {
        let start = pair.as_span().start();
        let kind = if pair.as_rule() == Rule::name {
            let name = self.token(&pair);
            if is_capitalised(pair.as_str()) { Type::Named { name, arguments: Vec::new() } } else { Type::Variable }
        } else {
            let items = self.nested(start, |builder| builder.bracketed(pair, Self::type_expression));
            Type::Brackets(items.unwrap_or_default())
        };
        self.add_type(start, kind)
    }

    fn type_link(&mut self, parts: &mut Parts) -> TypeId {
        let (start, first) = (parts.start(), parts.take());
        if parts.rule().is_none_or(|rule| rule == Rule::ARROW) {
            return self.type_atom(first);
        }
        let name = self.token(&first);
        if !is_capitalised(first.as_str()) {
            let title = format!("the type variable {} cannot take arguments", quote(first.as_str()));
            self.report(
                Diagnostic::error(title, name).hint("a type's name is capitalised and comes first: `List Int`"),
            );
        }
        let arguments = std::iter::from_fn(|| Some(self.type_atom(parts.take_if(&[Rule::name, Rule::type_brackets])?)));
        let kind = Type::Named { name, arguments: arguments.collect() };
        self.add_type(start, kind)
    }

    fn add_type(&mut self, start: usize, kind: Type) -> TypeId {
        self.file.types.push(self.node(start, kind))
    }
}
