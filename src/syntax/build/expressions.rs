//! Blocks, atoms, and the forms that begin with a keyword.

use super::{Builder, Pair, Parts};
use crate::source::Span;
use crate::syntax::Rule;
use crate::syntax::tree::{Arm, Branch, Expression, ExpressionId, Statement, Test};

const DECLARATIONS: [Rule; 3] = [Rule::let_declaration, Rule::var_declaration, Rule::data_declaration];

impl Builder {
    pub(super) fn expression(&mut self, parts: &mut Parts) -> ExpressionId {
        self.block(parts.take())
    }

    pub(super) fn add(&mut self, start: usize, kind: Expression) -> ExpressionId {
        self.file.expressions.push(self.node(start, kind))
    }

    /// Anything that can be an argument, or a loop.
    pub(super) fn form(&mut self, pair: Pair) -> ExpressionId {
        let start = pair.as_span().start();
        let kind = match pair.as_rule() {
            Rule::name => self.leaf(&pair, Expression::Name),
            Rule::number => self.leaf(&pair, Expression::Number),
            Rule::string => Expression::String(self.string(&pair)),
            _ => self.nested(start, |builder| builder.compound(pair)).unwrap_or(Expression::Name),
        };
        self.add(start, kind)
    }

    fn leaf(&mut self, pair: &Pair, kind: Expression) -> Expression {
        self.token(pair);
        kind
    }

    fn compound(&mut self, pair: Pair) -> Expression {
        match pair.as_rule() {
            Rule::brackets => Expression::Brackets(self.bracketed(pair, Self::item)),
            Rule::list => Expression::List(self.bracketed(pair, Self::expression)),
            Rule::function => self.function(&mut Parts::of(pair)),
            Rule::rec => Expression::Recursive { keyword: "rec", binding: self.binding(&mut Parts::of(pair)) },
            Rule::fix => Expression::Recursive { keyword: "fix", binding: self.binding(&mut Parts::of(pair)) },
            Rule::fixfun => Expression::Recursive { keyword: "fixfun", binding: self.binding(&mut Parts::of(pair)) },
            Rule::conditional => self.conditional(&mut Parts::of(pair)),
            Rule::matching => self.matching(&mut Parts::of(pair)),
            Rule::while_loop => self.while_loop(&mut Parts::of(pair)),
            Rule::for_loop => self.for_loop(&mut Parts::of(pair)),
            _ => self.statements(&mut Parts::of(pair), Vec::new()),
        }
    }

    /// A lone statement is not wrapped in a block.
    fn block(&mut self, pair: Pair) -> ExpressionId {
        let (start, parts) = (pair.as_span().start(), &mut Parts::of(pair));
        if parts.rule().is_some_and(|rule| DECLARATIONS.contains(&rule)) {
            let block = self.nested(start, |builder| builder.statements(parts, Vec::new()));
            return self.add(start, block.unwrap_or(Expression::Name));
        }
        let first = self.statement(parts);
        if parts.after(Rule::SEMICOLON).rule().is_none() {
            return first;
        }
        let statements = vec![self.node(start, Statement::Do(first))];
        let block = self.nested(start, |builder| builder.statements(parts, statements));
        self.add(start, block.unwrap_or(Expression::Name))
    }

    fn statements(&mut self, parts: &mut Parts, mut statements: Vec<super::Node<Statement>>) -> Expression {
        loop {
            let start = parts.start();
            let statement = match parts.take_if(&DECLARATIONS) {
                Some(declaration) => Statement::Declare(self.declaration(declaration)),
                None => Statement::Do(self.statement(parts)),
            };
            parts.take_if(&[Rule::IN, Rule::SEMICOLON]);
            match (statement, parts.rule()) {
                (Statement::Do(result), None) => return Expression::Block { statements, result },
                (statement, _) => statements.push(self.node(start, statement)),
            }
        }
    }

    fn item(&mut self, parts: &mut Parts) -> ExpressionId {
        let (start, inner) = (parts.start(), self.expression(parts));
        self.annotation(parts).map_or(inner, |annotation| self.add(start, Expression::Annotated(inner, annotation)))
    }

    fn function(&mut self, parts: &mut Parts) -> Expression {
        Expression::Function { parameters: self.parameters(parts), body: self.expression(parts.after(Rule::ARROW)) }
    }

    fn conditional(&mut self, parts: &mut Parts) -> Expression {
        let mut branches = Vec::with_capacity(1);
        while let Some(branch) = parts.after(Rule::ELSE).take_if(&[Rule::branch]) {
            branches.push(self.branch(branch));
        }
        Expression::If { branches, otherwise: parts.rule().map(|_| self.statement(parts)) }
    }

    fn branch(&mut self, pair: Pair) -> Branch {
        let (test, word) = if pair.as_str().starts_with("ifz") { (Test::Zero, "ifz") } else { (Test::True, "if") };
        let (start, parts) = (pair.as_span().start(), &mut Parts::of(pair));
        let keyword = Span::new(self.source, start..start + word.len());
        Branch { keyword, test, condition: self.expression(parts), then: self.statement(parts.after(Rule::THEN)) }
    }

    fn matching(&mut self, parts: &mut Parts) -> Expression {
        let subject = self.expression(parts);
        let arms = self.separated(parts.after(Rule::WITH).after(Rule::BAR), Rule::BAR, Self::arm);
        Expression::Match { subject, arms }
    }

    fn arm(&mut self, parts: &mut Parts) -> Arm {
        Arm { pattern: self.pattern(parts), body: self.expression(parts.after(Rule::ARROW)) }
    }

    fn while_loop(&mut self, parts: &mut Parts) -> Expression {
        Expression::While { condition: self.expression(parts), body: self.loop_body(parts) }
    }

    fn for_loop(&mut self, parts: &mut Parts) -> Expression {
        let pattern = self.parameter(parts.take());
        let source = self.expression(parts.after(Rule::IN));
        let last = parts.skip(Rule::DOTS).then(|| self.expression(parts));
        Expression::For { pattern, source, last, body: self.loop_body(parts) }
    }

    fn loop_body(&mut self, parts: &mut Parts) -> ExpressionId {
        let body = self.expression(parts.after(Rule::DO));
        self.close(parts, "done");
        body
    }
}
