//! What is known about closures and variables before a program runs.

use std::rc::Rc;

use index_vec::IndexVec;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::value::ConstantId;
use crate::options::Strategy;
use crate::typed::{BindingId, ExpressionId, ExpressionKind, Pattern, PatternKind, Program};

#[derive(Default)]
pub(super) struct Closures {
    pub variables: IndexVec<BindingId, Variable>,
    pub bodies: IndexMap<Body, Closure, FxBuildHasher>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Variable {
    pub home: Home,
    pub wrapper: Option<Wrapper>,
    /// The function that it is certain to be.
    pub function: Option<Body>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Home {
    #[default]
    Frame,
    /// A function that captures nothing need not be stored.
    Nowhere,
    /// Declared by an earlier entry of the session.
    Constant(ConstantId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wrapper {
    /// Round a `var` that something captures.
    Cell,
    /// Round a value of `let rec`.
    Thunk,
}

/// Code that runs later than the code around it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Body {
    /// What is left of a function after the `taken` first of its [`parameters`].
    Function {
        expression: ExpressionId,
        taken: usize,
    },
    Suspended(ExpressionId),
}

pub(super) struct Closure {
    /// Its fields. The members of a recursive group have the same.
    pub captures: Rc<[BindingId]>,
    /// What the body mentions from outside itself.
    pub free: Vec<(BindingId, Origin)>,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Field(u32),
    /// A function of the same recursive group.
    Sibling(Body),
}

/// The parameters that one call takes, and what it then does.
pub(super) struct Call<'p> {
    pub parameters: Vec<&'p Pattern>,
    /// The function that it returns, if there are more parameters.
    pub rest: Option<Body>,
    pub result: ExpressionId,
}

impl Body {
    pub fn of(program: &Program, expression: ExpressionId) -> Self {
        match program.expressions[expression].kind {
            ExpressionKind::Function { .. } => Self::Function { expression, taken: 0 },
            _ => Self::Suspended(expression),
        }
    }

    pub fn is_function(self) -> bool {
        matches!(self, Self::Function { .. })
    }

    pub fn expression(self) -> ExpressionId {
        let (Self::Function { expression, .. } | Self::Suspended(expression)) = self;
        expression
    }

    /// A call takes several arguments at once, but none after one whose match can fail or evaluate something.
    pub fn call(self, program: &Program) -> Call<'_> {
        let Self::Function { expression, taken } = self else {
            return Call { parameters: Vec::new(), rest: None, result: self.expression() };
        };
        let (all, result) = parameters(program, expression);
        let matches_show = program.options.untyped || is_lazy(program);
        let last = all[taken..].iter().position(|pattern| matches_show && is_tested(pattern));
        let end = last.map_or(all.len(), |last| taken + last + 1);
        let rest = (end < all.len()).then_some(Self::Function { expression, taken: end });
        Call { parameters: all[taken..end].to_vec(), rest, result }
    }
}

pub(super) fn is_lazy(program: &Program) -> bool {
    program.options.strategy != Strategy::Value
}

/// Whether matching looks at the value.
pub(super) fn is_tested(pattern: &Pattern) -> bool {
    !matches!(pattern.kind, PatternKind::Wildcard | PatternKind::Bind(_))
}

/// Reads `fun p -> fun q -> e` as `fun p q -> e`.
fn parameters(program: &Program, mut expression: ExpressionId) -> (Vec<&Pattern>, ExpressionId) {
    let mut all = Vec::new();
    while let ExpressionKind::Function { parameters, body } = &program.expressions[expression].kind {
        all.extend(parameters);
        expression = *body;
    }
    (all, expression)
}
