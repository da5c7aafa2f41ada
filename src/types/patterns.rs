//! Patterns and parameters.

use itertools::Itertools;

use super::Checker;
use super::mismatch::{Expected, Reason};
use super::scope::{Meaning, Wanted};
use super::terms::{BOOL, INT, STRING, UNIT, UNKNOWN};
use crate::diagnostic::{Diagnostic, counted, quote};
use crate::source::Span;
use crate::stack;
use crate::syntax::tree::{self, Pattern as Written};
use crate::typed::{BindingId, CONS, ConstructorId, Literal, NIL, Pattern, PatternKind, Type, TypeId};

/// The variables of a pattern, which are not yet in scope.
type Bound = Vec<BindingId>;

impl Checker<'_> {
    /// Brings the pattern's variables into scope.
    pub(super) fn arm_pattern(&mut self, id: tree::PatternId, expected: Expected) -> Pattern {
        let mut bound = Vec::new();
        let pattern = self.pattern(id, expected, &mut bound);
        self.define(&bound);
        pattern
    }

    /// Brings the parameter's variables into scope.
    pub(super) fn parameter(&mut self, id: tree::PatternId, type_id: TypeId) -> Pattern {
        let mut bound = Vec::new();
        let pattern = self.irrefutable(id, type_id, &mut bound);
        self.define(&bound);
        if matches!(self.file.text(pattern.span), "true" | "false") {
            self.unused_booleans.extend(bound);
        }
        pattern
    }

    /// A pattern that must cover every case by itself.
    pub(super) fn irrefutable(&mut self, id: tree::PatternId, type_id: TypeId, bound: &mut Bound) -> Pattern {
        let (pattern, is_sound) = self.watched(|checker| checker.pattern(id, Expected::inferred(type_id), bound));
        if is_sound && !matches!(pattern.kind, PatternKind::Bind(_)) {
            self.cover_alone(&pattern, type_id);
        }
        pattern
    }

    pub(super) fn warn_of_unused_boolean(&mut self, parameter: &Pattern) {
        if matches!(parameter.kind, PatternKind::Bind(binding) if self.unused_booleans.remove(&binding)) {
            let name = self.file.text(parameter.span);
            let warning = Diagnostic::warning(format!("the parameter `{name}` is never used"), parameter.span)
                .label("this is a new variable, which takes any argument")
                .hint("test the argument with `if` or `match`, or name it `_`");
            self.report(warning);
        }
    }

    fn pattern(&mut self, id: tree::PatternId, expected: Expected, bound: &mut Bound) -> Pattern {
        self.module.scope.reach(self.file[id].span.end);
        stack::deep(|| self.pattern_here(id, expected, bound))
    }

    fn pattern_here(&mut self, id: tree::PatternId, expected: Expected, bound: &mut Bound) -> Pattern {
        let &tree::Node { ref kind, span } = &self.file[id];
        let kind = match kind {
            Written::Brackets(items) if items.len() == 1 => return self.pattern(items[0], expected, bound),
            Written::Annotated(inner, annotation) => {
                let (type_id, span) = (self.annotation(*annotation), self.file[*annotation].span);
                self.require(type_id, expected, span);
                return self.pattern(*inner, Expected { type_id, reason: Reason::Annotation(span) }, bound);
            }
            Written::List(items) => return self.list_pattern(items, None, expected, span, bound),
            Written::Cons(links) => {
                let (&rest, items) = links.split_last().expect("`::` has two sides");
                return self.list_pattern(items, Some(rest), expected, span, bound);
            }
            Written::Variable if self.file.text(span) == "_" => PatternKind::Wildcard,
            Written::Variable => PatternKind::Bind(*bound.push_mut(self.new_variable(span, expected.type_id))),
            Written::Number { negative, digits } => {
                self.require(INT, expected, span);
                PatternKind::Literal(self.integer(*digits, *negative))
            }
            Written::String(text) => self.literal_pattern(Literal::String(text.clone()), STRING, expected, span),
            Written::Bool(value) => self.literal_pattern(Literal::Bool(*value), BOOL, expected, span),
            Written::Brackets(items) if items.is_empty() => self.literal_pattern(Literal::Unit, UNIT, expected, span),
            Written::Brackets(items) => self.tuple_pattern(items, expected, span, bound),
            Written::Constructor { name, fields } => self.constructor_pattern(*name, fields, expected, span, bound),
        };
        Pattern { kind, span }
    }

    fn literal_pattern(&mut self, literal: Literal, type_id: TypeId, expected: Expected, span: Span) -> PatternKind {
        self.require(type_id, expected, span);
        PatternKind::Literal(literal)
    }

    fn tuple_pattern(
        &mut self,
        items: &[tree::PatternId],
        expected: Expected,
        span: Span,
        bound: &mut Bound,
    ) -> PatternKind {
        let types = items.iter().map(|_| self.fresh_part(expected)).collect_vec();
        let whole = self.terms().add(Type::Tuple(types.clone()));
        self.require(whole, expected, span);
        PatternKind::Tuple(self.patterns(items, types, bound))
    }

    fn list_pattern(
        &mut self,
        items: &[tree::PatternId],
        rest: Option<tree::PatternId>,
        expected: Expected,
        span: Span,
        bound: &mut Bound,
    ) -> Pattern {
        let element = self.fresh_part(expected);
        let list = self.terms().list(element);
        self.require(list, expected, span);
        let heads = self.patterns(items, std::iter::repeat(element), bound);
        let tail = match rest {
            Some(rest) => self.pattern(rest, Expected::inferred(list), bound),
            None => Pattern { kind: PatternKind::Constructor(NIL, Vec::new()), span },
        };
        heads
            .into_iter()
            .rfold(tail, |tail, head| Pattern { kind: PatternKind::Constructor(CONS, vec![head, tail]), span })
    }

    fn constructor_pattern(
        &mut self,
        name: Span,
        fields: &[tree::PatternId],
        expected: Expected,
        span: Span,
        bound: &mut Bound,
    ) -> PatternKind {
        let Some(constructor) = self.matched_constructor(name, fields.len(), span) else {
            return PatternKind::Tuple(self.patterns(fields, std::iter::repeat(UNKNOWN), bound));
        };
        let (mut remaining, mut types) = (self.constructor_type(constructor, name), Vec::new());
        for _ in fields {
            let (field, rest) = self.as_function(remaining).expect("a constructor takes each of its fields");
            types.push(field);
            remaining = rest;
        }
        self.require(remaining, expected, span);
        PatternKind::Constructor(constructor, self.patterns(fields, types, bound))
    }

    fn matched_constructor(&mut self, name: Span, given: usize, span: Span) -> Option<ConstructorId> {
        let quoted = || quote(self.file.text(name));
        let Meaning::Constructor(constructor) = self.resolve(Wanted::Constructor, name)? else {
            let error = Diagnostic::error(format!("{} is not a constructor", quoted()), name);
            self.report(error.hint("a variable in a pattern does not begin with a capital letter"));
            return None;
        };
        let wanted = self.program().constructors[constructor].fields.len();
        if given != wanted {
            let error = Diagnostic::error(format!("{} has {}", quoted(), counted(wanted, "field")), span);
            let example = format!("{}{}", self.file.text(name), " _".repeat(wanted));
            self.report(
                error.label(format!("this pattern has {given}")).hint(format!("its form is {}", quote(&example))),
            );
        }
        (given == wanted).then_some(constructor)
    }

    fn patterns(
        &mut self,
        ids: &[tree::PatternId],
        types: impl IntoIterator<Item = TypeId>,
        bound: &mut Bound,
    ) -> Vec<Pattern> {
        ids.iter().zip(types).map(|(&id, type_id)| self.pattern(id, Expected::inferred(type_id), bound)).collect()
    }

    /// The parts of an unknown value are unknown too.
    fn fresh_part(&mut self, whole: Expected) -> TypeId {
        if self.terms().find(whole.type_id) == UNKNOWN { UNKNOWN } else { self.terms().fresh() }
    }
}
