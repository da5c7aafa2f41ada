//! Decides which expressions become closures, and what each one captures.

use std::mem;
use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::closure::{Body, Closure, Closures, Home, Origin, Variable, Wrapper, is_lazy, is_tested};
use crate::stack::deep;
use crate::typed::{BindingId, ExpressionId, ExpressionKind, Operator, Pattern, PatternKind, Program, Statement};

/// Adds what there is to know about these top-level statements and the program's result.
pub(super) fn analyze(program: &Program, statements: &[Statement], closures: &mut Closures) {
    closures.variables.resize(program.bindings.len(), Variable::default());
    let mut analysis = Analysis { program, closures, scope: Scope::default() };
    statements.iter().for_each(|statement| analysis.statement(statement));
    analysis.expressions(program.result);
}

struct Analysis<'a> {
    program: &'a Program,
    closures: &'a mut Closures,
    scope: Scope,
}

/// The names in one closure, or in an expression that may become one.
#[derive(Default)]
struct Scope {
    declared: FxHashSet<BindingId>,
    /// With whether it is a `var` that is read or assigned other than inside a `fun` or `delay`.
    free: IndexMap<BindingId, bool, FxBuildHasher>,
}

impl Analysis<'_> {
    fn expression(&mut self, id: ExpressionId) {
        deep(|| match &self.program.expressions[id].kind {
            ExpressionKind::Literal(_) | ExpressionKind::Builtin(_) | ExpressionKind::Constructor(_) => {}
            ExpressionKind::Variable { binding, .. } => self.touch(*binding),
            ExpressionKind::Function { .. } => self.closure(Body::of(self.program, id)),
            ExpressionKind::Delay(body) => self.closure(Body::Suspended(*body)),
            ExpressionKind::Apply { function, arguments } => self.application(*function, arguments),
            ExpressionKind::Binary { operator: Operator::Cons, left, right, .. } => self.arguments(&[*left, *right]),
            ExpressionKind::Binary { left, right, .. } => self.expressions([*left, *right]),
            ExpressionKind::Negate(operand) => self.expression(*operand),
            ExpressionKind::If { condition, then, otherwise, .. } => {
                self.expressions([*condition, *then].into_iter().chain(*otherwise));
            }
            ExpressionKind::Block { statements, result } => {
                statements.iter().for_each(|statement| self.statement(statement));
                self.expression(*result);
            }
            ExpressionKind::Match { subject, arms } => {
                self.subject(*subject, &arms[0].pattern);
                arms.iter().for_each(|arm| self.under(&arm.pattern, arm.body));
            }
            ExpressionKind::Tuple(items) | ExpressionKind::List(items) => self.arguments(items),
            ExpressionKind::Assign { binding, value } => {
                self.touch(*binding);
                self.expression(*value);
            }
            ExpressionKind::While { condition, body } => self.expressions([*condition, *body]),
            ExpressionKind::ForRange { pattern, first, last, body } => {
                self.expressions([*first, *last]);
                self.under(pattern, *body);
            }
            ExpressionKind::ForEach { pattern, list, body } => {
                self.expression(*list);
                self.under(pattern, *body);
            }
        });
    }

    fn expressions(&mut self, ids: impl IntoIterator<Item = ExpressionId>) {
        ids.into_iter().for_each(|id| self.expression(id));
    }

    fn under(&mut self, pattern: &Pattern, body: ExpressionId) {
        self.pattern(pattern);
        self.expression(body);
    }

    fn application(&mut self, function: ExpressionId, arguments: &[ExpressionId]) {
        self.expression(function);
        let kind = &self.program.expressions[function].kind;
        let demanded_at_once = matches!(kind, ExpressionKind::Builtin(builtin) if builtin.arity() == 1);
        let (demanded, others) = arguments.split_at(demanded_at_once.into());
        self.expressions(demanded.iter().copied());
        self.arguments(others);
    }

    fn subject(&mut self, subject: ExpressionId, first: &Pattern) {
        if is_tested(first) { self.expression(subject) } else { self.argument(subject) }
    }

    fn arguments(&mut self, arguments: &[ExpressionId]) {
        arguments.iter().for_each(|&argument| self.argument(argument));
    }

    /// An expression in a place where the lazy strategies put it off.
    fn argument(&mut self, id: ExpressionId) {
        if !is_lazy(self.program) || self.is_inert(id) {
            return self.expression(id);
        }
        let scope = self.scope_of(Body::Suspended(id));
        if scope.free.values().any(|&touched| touched) {
            scope.free.into_iter().for_each(|(binding, touched)| self.mention(binding, touched));
        } else {
            self.close(&[(Body::Suspended(id), scope)], &IndexMap::default());
        }
    }

    /// Whether it can be passed as it is, because doing so runs nothing.
    fn is_inert(&self, id: ExpressionId) -> bool {
        match &self.program.expressions[id].kind {
            ExpressionKind::Variable { binding, .. } => {
                self.closures.variables[*binding].wrapper != Some(Wrapper::Thunk)
            }
            ExpressionKind::Literal(_) | ExpressionKind::Builtin(_) | ExpressionKind::Constructor(_) => true,
            ExpressionKind::Delay(_) => true,
            _ => self.function(id).is_some(),
        }
    }

    /// Recognises `fun ...` and `rec f -> fun ...`.
    fn function(&self, id: ExpressionId) -> Option<Body> {
        let kind = |id: ExpressionId| &self.program.expressions[id].kind;
        let value = match kind(id) {
            ExpressionKind::Block { statements, result } => match (&statements[..], kind(*result)) {
                ([Statement::Recursive(group)], ExpressionKind::Variable { binding, .. }) => match group[..] {
                    [(name, value)] if name == *binding => value,
                    _ => id,
                },
                _ => id,
            },
            _ => id,
        };
        Some(Body::of(self.program, value)).filter(|body| body.is_function())
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Let { pattern, value } => {
                self.subject(*value, pattern);
                self.pattern(pattern);
                if let (PatternKind::Bind(binding), Some(function)) = (&pattern.kind, self.function(*value)) {
                    self.name_function(*binding, function);
                }
            }
            Statement::Recursive(group) => self.recursive(group),
            Statement::Var { binding, value } => {
                self.expression(*value);
                self.declare(*binding);
            }
            Statement::Do(expression) => self.expression(*expression),
        }
    }

    fn recursive(&mut self, group: &[(BindingId, ExpressionId)]) {
        let mut functions = IndexMap::default();
        for &(binding, value) in group {
            self.declare(binding);
            match Body::of(self.program, value) {
                Body::Suspended(_) => self.closures.variables[binding].wrapper = Some(Wrapper::Thunk),
                function => _ = functions.insert(binding, function),
            }
        }
        let bodies = group.iter().map(|&(_, value)| Body::of(self.program, value));
        let members: Vec<_> = bodies.map(|body| (body, self.scope_of(body))).collect();
        self.close(&members, &functions);
        for (_, scope) in members.iter().filter(|(body, _)| !body.is_function()) {
            scope.free.iter().for_each(|(&binding, &touched)| self.mention(binding, touched));
        }
        functions.into_iter().for_each(|(binding, function)| self.name_function(binding, function));
    }

    fn name_function(&mut self, binding: BindingId, function: Body) {
        let home = if self.closures.bodies[&function].captures.is_empty() { Home::Nowhere } else { Home::Frame };
        self.closures.variables[binding] = Variable { home, wrapper: None, function: Some(function) };
    }

    fn closure(&mut self, body: Body) {
        let scope = self.scope_of(body);
        self.close(&[(body, scope)], &IndexMap::default());
    }

    fn scope_of(&mut self, body: Body) -> Scope {
        let outer = mem::take(&mut self.scope);
        let call = body.call(self.program);
        call.parameters.iter().for_each(|parameter| self.pattern(parameter));
        match call.rest {
            Some(rest) => deep(|| self.closure(rest)),
            None => self.expression(call.result),
        }
        mem::replace(&mut self.scope, outer)
    }

    /// Makes closures that share their captures, and so reach their `siblings` without capturing them.
    fn close(&mut self, members: &[(Body, Scope)], siblings: &IndexMap<BindingId, Body, FxBuildHasher>) {
        let mentioned = members.iter().flat_map(|(_, scope)| scope.free.keys().copied());
        let fields: IndexSet<_, FxBuildHasher> = mentioned.filter(|name| !siblings.contains_key(name)).collect();
        let captures: Rc<[BindingId]> = fields.iter().copied().collect();
        let origin = |name: &BindingId| match fields.get_index_of(name) {
            Some(index) => (*name, Origin::Field(index as u32)),
            None => (*name, Origin::Sibling(siblings[name])),
        };
        for (body, scope) in members {
            let free = scope.free.keys().map(origin).collect();
            self.closures.bodies.insert(*body, Closure { captures: captures.clone(), free });
        }
        for binding in fields {
            self.mention(binding, false);
            if self.program.bindings[binding].mutable {
                self.closures.variables[binding].wrapper = Some(Wrapper::Cell);
            }
        }
    }

    fn pattern(&mut self, pattern: &Pattern) {
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Literal(_) => {}
            PatternKind::Bind(binding) => self.declare(*binding),
            PatternKind::Tuple(parts) | PatternKind::Constructor(_, parts) => {
                deep(|| parts.iter().for_each(|part| self.pattern(part)));
            }
        }
    }

    fn declare(&mut self, binding: BindingId) {
        self.scope.declared.insert(binding);
        self.closures.variables[binding] = Variable::default();
    }

    fn touch(&mut self, binding: BindingId) {
        self.mention(binding, self.program.bindings[binding].mutable);
    }

    fn mention(&mut self, binding: BindingId, touched: bool) {
        if self.closures.variables[binding].home == Home::Frame && !self.scope.declared.contains(&binding) {
            *self.scope.free.entry(binding).or_default() |= touched;
        }
    }
}
