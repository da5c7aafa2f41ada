//! What lowering must know about an expression before it gets there.

use std::ops::Range;

use index_vec::{IndexVec, index_vec};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::stack::deep;
use crate::typed::{BindingId, Builtin, ExpressionId, ExpressionKind, Literal, Operator};
use crate::typed::{PatternKind, Program, Statement};

/// Counts expressions in the order of the text.
type Position = u32;

#[derive(Default)]
pub(super) struct Survey {
    /// The literals that do not fit 64 bits.
    pub big_literals: Vec<Literal>,
    expressions: IndexVec<ExpressionId, (Range<Position>, Facts)>,
    assignments: Vec<(Position, BindingId)>,
    captured: FxHashSet<BindingId>,
    fallible: FxHashSet<BindingId>,
    self_referent: FxHashSet<ExpressionId>,
}

#[derive(Clone, Copy)]
struct Facts {
    /// Where the earliest `var` that it mentions is declared.
    mentioned: Position,
    /// The same, leaving out what is inside `fun` and `delay`.
    touched: Position,
    may_fail: bool,
}

struct Surveyor<'a> {
    source: &'a Program,
    survey: Survey,
    position: Position,
    /// How many functions and promises are around the current expression.
    depth: u32,
    /// The position and depth of each `var`.
    declared: FxHashMap<BindingId, (Position, u32)>,
    /// The first member of each recursive binding's group.
    leaders: FxHashMap<BindingId, BindingId>,
    /// Where each group, known by its first member, was last mentioned.
    last_mentions: FxHashMap<BindingId, Position>,
}

impl Survey {
    pub fn new(source: &Program) -> Self {
        let expressions = index_vec![(0..0, Facts::NONE); source.expressions.len()];
        let survey = Self { expressions, ..Self::default() };
        let (declared, leaders, last_mentions) = Default::default();
        let mut surveyor = Surveyor { source, survey, position: 0, depth: 0, declared, leaders, last_mentions };
        surveyor.statements(&source.statements);
        surveyor.all(source.result);
        surveyor.survey
    }

    pub fn size(&self, expression: ExpressionId) -> usize {
        self.expressions[expression].0.len()
    }

    /// Whether its text names a `var` declared outside it.
    pub fn mentions_outer_variable(&self, expression: ExpressionId) -> bool {
        let (extent, facts) = &self.expressions[expression];
        facts.mentioned <= extent.start
    }

    /// Whether evaluating it reads or assigns a `var` declared outside it.
    pub fn touches_outer_variable(&self, expression: ExpressionId) -> bool {
        let (extent, facts) = &self.expressions[expression];
        facts.touched <= extent.start
    }

    pub fn assigned_in(&self, expression: ExpressionId) -> impl Iterator<Item = BindingId> {
        let extent = &self.expressions[expression].0;
        let after = |limit| self.assignments.partition_point(|&(position, _)| position <= limit);
        self.assignments[after(extent.start)..after(extent.end)].iter().map(|&(_, binding)| binding).unique()
    }

    pub fn is_captured(&self, variable: BindingId) -> bool {
        self.captured.contains(&variable)
    }

    /// Whether a typed definition can fail in its own code, or in that of a definition that it names.
    pub fn may_fail(&self, definition: BindingId) -> bool {
        self.fallible.contains(&definition)
    }

    /// Whether this right side of a `let rec` names a member of its group.
    pub fn is_self_referent(&self, value: ExpressionId) -> bool {
        self.self_referent.contains(&value)
    }
}

impl Facts {
    const NONE: Self = Self { mentioned: Position::MAX, touched: Position::MAX, may_fail: false };

    fn and(self, other: Self) -> Self {
        Self {
            mentioned: self.mentioned.min(other.mentioned),
            touched: self.touched.min(other.touched),
            may_fail: self.may_fail || other.may_fail,
        }
    }

    fn failing_if(self, may_fail: bool) -> Self {
        Self { may_fail: self.may_fail || may_fail, ..self }
    }
}

impl Surveyor<'_> {
    fn expression(&mut self, expression: ExpressionId) -> Facts {
        let start = self.position;
        self.position += 1;
        let facts = deep(|| self.parts(&self.source.expressions[expression].kind));
        self.survey.expressions[expression] = (start..self.position, facts);
        facts
    }

    fn all(&mut self, expressions: impl IntoIterator<Item = ExpressionId>) -> Facts {
        expressions.into_iter().fold(Facts::NONE, |facts, expression| facts.and(self.expression(expression)))
    }

    fn parts(&mut self, kind: &ExpressionKind) -> Facts {
        use ExpressionKind as Kind;
        match *kind {
            Kind::Literal(ref literal @ Literal::Big(_)) => {
                self.survey.big_literals.push(literal.clone());
                Facts::NONE
            }
            Kind::Literal(_) | Kind::Constructor(_) => Facts::NONE,
            Kind::Builtin(builtin) => Facts::NONE.failing_if(builtin_may_fail(builtin)),
            Kind::Variable { binding, .. } => self.mention(binding),
            Kind::Assign { binding, value } => {
                self.survey.assignments.push((self.position, binding));
                self.mention(binding).and(self.expression(value))
            }
            Kind::Function { body, .. } | Kind::Delay(body) => Facts { touched: Position::MAX, ..self.enclosed(body) },
            Kind::Apply { function, ref arguments } => self.expression(function).and(self.all(arguments.clone())),
            Kind::Binary { operator, left, right, .. } => self.all([left, right]).failing_if(may_fail(operator)),
            Kind::Negate(operand) => self.expression(operand).failing_if(true),
            Kind::If { condition, then, otherwise, .. } => self.all([condition, then].into_iter().chain(otherwise)),
            Kind::Block { ref statements, result } => self.statements(statements).and(self.expression(result)),
            Kind::Match { subject, ref arms } => self.expression(subject).and(self.all(arms.iter().map(|it| it.body))),
            Kind::Tuple(ref items) | Kind::List(ref items) => self.all(items.iter().copied()),
            Kind::While { condition: head, body } | Kind::ForEach { list: head, body, .. } => self.all([head, body]),
            Kind::ForRange { first, last, body, .. } => self.all([first, last, body]),
        }
    }

    fn enclosed(&mut self, body: ExpressionId) -> Facts {
        self.depth += 1;
        let facts = self.expression(body);
        self.depth -= 1;
        facts
    }

    fn mention(&mut self, binding: BindingId) -> Facts {
        if let Some(&leader) = self.leaders.get(&binding) {
            self.last_mentions.insert(leader, self.position);
        }
        let Some(&(position, depth)) = self.declared.get(&binding) else {
            return Facts::NONE.failing_if(self.survey.may_fail(binding));
        };
        if depth != self.depth {
            self.survey.captured.insert(binding);
        }
        Facts { mentioned: position, touched: position, may_fail: false }
    }

    fn statements(&mut self, statements: &[Statement]) -> Facts {
        statements.iter().fold(Facts::NONE, |facts, statement| facts.and(self.statement(statement)))
    }

    fn statement(&mut self, statement: &Statement) -> Facts {
        match *statement {
            Statement::Let { ref pattern, value } => {
                let facts = self.expression(value);
                if let (PatternKind::Bind(binding), true) = (&pattern.kind, facts.may_fail) {
                    self.survey.fallible.insert(*binding);
                }
                facts
            }
            Statement::Recursive(ref members) => self.recursive(members),
            Statement::Var { binding, value } => {
                let facts = self.expression(value);
                self.declared.insert(binding, (self.position, self.depth));
                facts
            }
            Statement::Do(expression) => self.expression(expression),
        }
    }

    /// The right sides count as enclosed, since each may become a promise.
    fn recursive(&mut self, members: &[(BindingId, ExpressionId)]) -> Facts {
        let leader = members[0].0;
        self.leaders.extend(members.iter().map(|&(member, _)| (member, leader)));
        let mut facts = Facts::NONE;
        for &(_, value) in members {
            let start = self.position;
            facts = facts.and(self.enclosed(value));
            if self.last_mentions.get(&leader).is_some_and(|&mention| mention > start) {
                self.survey.self_referent.insert(value);
            }
        }
        self.survey.fallible.extend(members.iter().filter(|_| facts.may_fail).map(|&(member, _)| member));
        facts
    }
}

fn may_fail(operator: Operator) -> bool {
    use Operator::{Add, Divide, Equal, Multiply, NotEqual, Remainder, Subtract};
    matches!(operator, Add | Subtract | Multiply | Divide | Remainder | Equal | NotEqual)
}

fn builtin_may_fail(builtin: Builtin) -> bool {
    use Builtin::{Chr, Compare, Error, Force, Ord, Pred, Succ};
    matches!(builtin, Succ | Pred | Force | Compare | Ord | Chr | Error)
}
