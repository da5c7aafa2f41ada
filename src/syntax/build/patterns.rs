//! Patterns and parameters.

use super::{Builder, Pair, Parts};
use crate::diagnostic::{Diagnostic, quote};
use crate::syntax::tree::{Pattern, PatternId};
use crate::syntax::{Rule, is_capitalised};

const ATOMS: [Rule; 5] = [Rule::name, Rule::number, Rule::string, Rule::pattern_brackets, Rule::pattern_list];

impl Builder {
    pub(super) fn parameters(&mut self, parts: &mut Parts) -> Vec<PatternId> {
        std::iter::from_fn(|| Some(self.parameter(parts.take_if(&ATOMS)?))).collect()
    }

    /// A bare name is a variable, however it is spelt.
    pub(super) fn parameter(&mut self, pair: Pair) -> PatternId {
        if pair.as_rule() != Rule::name {
            return self.pattern_atom(pair);
        }
        let start = self.token(&pair).range().start;
        self.add_pattern(start, Pattern::Variable)
    }

    pub(super) fn pattern(&mut self, parts: &mut Parts) -> PatternId {
        let start = parts.start();
        let links = self.separated(&mut Parts::of(parts.take()), Rule::CONS, Self::pattern_link);
        if let [only] = links[..] { only } else { self.add_pattern(start, Pattern::Cons(links)) }
    }

    fn pattern_link(&mut self, parts: &mut Parts) -> PatternId {
        let (start, first) = (parts.start(), parts.take());
        if parts.rule().is_none_or(|rule| rule == Rule::CONS) {
            return self.pattern_atom(first);
        }
        let kind = match first.as_rule() {
            Rule::negate => Pattern::Number { negative: true, digits: self.token(&parts.take()) },
            _ => self.constructor_pattern(&first, parts),
        };
        self.add_pattern(start, kind)
    }

    fn constructor_pattern(&mut self, first: &Pair, parts: &mut Parts) -> Pattern {
        let name = self.token(first);
        if !is_capitalised(first.as_str()) {
            let error = Diagnostic::error(format!("{} is not a constructor", quote(first.as_str())), name);
            self.report(error.label("only a constructor takes fields in a pattern"));
        }
        let fields = std::iter::from_fn(|| Some(self.pattern_atom(parts.take_if(&ATOMS)?))).collect();
        Pattern::Constructor { name, fields }
    }

    fn pattern_atom(&mut self, pair: Pair) -> PatternId {
        let start = pair.as_span().start();
        let kind = match pair.as_rule() {
            Rule::name => self.named_pattern(&pair),
            Rule::number => Pattern::Number { negative: false, digits: self.token(&pair) },
            Rule::string => Pattern::String(self.string(&pair)),
            _ => self.nested(start, |builder| builder.bracketed_pattern(pair)).unwrap_or(Pattern::Variable),
        };
        self.add_pattern(start, kind)
    }

    fn bracketed_pattern(&mut self, pair: Pair) -> Pattern {
        match pair.as_rule() {
            Rule::pattern_list => Pattern::List(self.bracketed(pair, Self::pattern)),
            _ => Pattern::Brackets(self.bracketed(pair, Self::pattern_item)),
        }
    }

    fn named_pattern(&mut self, pair: &Pair) -> Pattern {
        let name = self.token(pair);
        match pair.as_str() {
            "true" => Pattern::Bool(true),
            "false" => Pattern::Bool(false),
            text if is_capitalised(text) => Pattern::Constructor { name, fields: Vec::new() },
            _ => Pattern::Variable,
        }
    }

    fn pattern_item(&mut self, parts: &mut Parts) -> PatternId {
        let (start, inner) = (parts.start(), self.pattern(parts));
        let annotation = self.annotation(parts);
        annotation.map_or(inner, |annotation| self.add_pattern(start, Pattern::Annotated(inner, annotation)))
    }

    fn add_pattern(&mut self, start: usize, kind: Pattern) -> PatternId {
        self.file.patterns.push(self.node(start, kind))
    }
}
