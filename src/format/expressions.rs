//! Expressions.

use pretty::DocAllocator;

use super::{Doc, Formatter, Gap, INDENT};
use crate::stack;
use crate::syntax::tree::{Arm, Branch, Expression, ExpressionId, Link, Node, Statement};

impl<'a> Formatter<'a> {
    pub(super) fn expression(&mut self, id: ExpressionId) -> Doc<'a> {
        stack::deep(|| match &self.file[id].kind {
            Expression::Name | Expression::Number | Expression::String(_) => self.token(),
            Expression::Brackets(items) if items.len() == 1 => self.brackets(items[0]),
            Expression::Brackets(items) | Expression::List(items) => self.elements(items),
            Expression::Annotated(inner, annotation) => {
                self.expression(*inner) + self.word() + self.space() + self.phrase(self.file[*annotation].span)
            }
            Expression::Function { body, .. } => self.function(*body).group(),
            Expression::Recursive { binding, .. } => self.function(binding.value).group(),
            Expression::Apply { function, arguments } => self.application(*function, arguments),
            Expression::Chain { first, links } => self.chain(*first, links),
            Expression::Negate(operand) => self.token() + self.gap(Gap::None).nest(INDENT) + self.inner(*operand),
            Expression::Delay { body, .. } => self.token() + self.space() + self.inner(*body),
            Expression::Assign { value, .. } => (self.token() + self.word() + self.body(*value)).group(),
            Expression::If { branches, otherwise } => self.conditional(branches, *otherwise),
            Expression::Match { subject, arms } => self.matching(*subject, arms),
            Expression::While { condition, body } => self.token() + self.clause(*condition) + self.loop_body(*body),
            Expression::For { source, last, body, .. } => self.for_loop(*source, *last, *body),
            Expression::Block { statements, result } => self.block(statements, *result, Gap::Paragraph),
        })
    }

    /// What follows `=`, `->`, `then` or `else`: on the same line if the enclosing group fits, or else indented.
    pub(super) fn body(&mut self, id: ExpressionId) -> Doc<'a> {
        if self.hangs(id) {
            return self.space() + self.expression(id);
        }
        (self.gap(Gap::Line) + self.expression(id)).nest(INDENT)
    }

    /// Whether it can begin at the end of a line, and indent its own contents from that line's margin.
    fn hangs(&self, id: ExpressionId) -> bool {
        match &self.file[id].kind {
            Expression::Function { .. } | Expression::Recursive { .. } | Expression::List(_) => true,
            Expression::Brackets(items) => matches!(items[..], [only] if self.is_open(only)),
            _ => false,
        }
    }

    /// Whether its last line, if it has several, is only a bracket.
    pub(super) fn ends_in_bracket(&self, id: ExpressionId) -> bool {
        self.hangs(id) && matches!(self.file[id].kind, Expression::List(_) | Expression::Brackets(_))
    }

    fn is_open(&self, id: ExpressionId) -> bool {
        use Expression::{Block, Function, If, Match, Recursive};
        matches!(self.file[id].kind, Function { .. } | Recursive { .. } | Block { .. } | If { .. } | Match { .. })
    }

    /// An expression in the middle of a line, whose own lines must not return to the margin.
    fn inner(&mut self, id: ExpressionId) -> Doc<'a> {
        let needs_indent =
            !self.hangs(id) && (self.is_open(id) || matches!(self.file[id].kind, Expression::Chain { .. }));
        self.expression(id).nest(if needs_indent { INDENT } else { 0 })
    }

    /// An expression between two keywords, and the second of them.
    fn clause(&mut self, id: ExpressionId) -> Doc<'a> {
        self.space() + self.inner(id).nest(INDENT) + self.word()
    }

    fn function(&mut self, body: ExpressionId) -> Doc<'a> {
        self.token() + self.header(body) + self.body(body)
    }

    fn brackets(&mut self, id: ExpressionId) -> Doc<'a> {
        let open = self.token();
        let contents = match &self.file[id].kind {
            Expression::Block { statements, result } => {
                self.gap(Gap::Break) + stack::deep(|| self.block(statements, *result, Gap::Line))
            }
            Expression::If { .. } | Expression::Match { .. } => self.gap(Gap::Break) + self.expression(id),
            _ => return open + self.gap(Gap::None).nest(INDENT) + self.inner(id) + self.tight(),
        };
        (open + contents.nest(INDENT) + self.tape.closing(Gap::Break) + self.token()).group()
    }

    /// Of a list, a tuple or `()`.
    fn elements(&mut self, items: &[ExpressionId]) -> Doc<'a> {
        let open = self.token();
        if items.is_empty() {
            return open + self.tape.closing(Gap::None) + self.token();
        }
        let gap = if items.iter().all(|&item| self.is_short(item)) { Gap::Fill } else { Gap::Line };
        let contents = self.gap(Gap::Break)
            + self.each(items, |this| this.tight() + this.gap(gap), |this, &it| this.expression(it));
        let comma = self.arena.text(",").flat_alt("");
        (open + (contents + comma).nest(INDENT) + self.tape.closing(Gap::Break) + self.token()).group()
    }

    /// Such elements, and arms with such bodies, may share a line.
    fn is_short(&self, id: ExpressionId) -> bool {
        match self.file[id].kind {
            Expression::Negate(operand) => matches!(self.file[operand].kind, Expression::Number),
            Expression::Number => true,
            Expression::Brackets(ref items) | Expression::List(ref items) => items.is_empty(),
            Expression::Name | Expression::String(_) => self.file[id].span.range().len() <= 12,
            _ => false,
        }
    }

    fn application(&mut self, function: ExpressionId, arguments: &[ExpressionId]) -> Doc<'a> {
        let (&last, leading) = arguments.split_last().expect("an application has an argument");
        let hangs = self.hangs(last) && !leading.iter().any(|&argument| self.hangs(argument));
        let (head, mut rest) = (self.expression(function), self.arena.nil());
        for &argument in if hangs { leading } else { arguments } {
            rest += self.gap(Gap::Line) + self.expression(argument);
        }
        let call = head + rest.nest(INDENT).group();
        if hangs { call + self.space() + self.expression(last) } else { call }
    }

    fn chain(&mut self, first: ExpressionId, links: &[Link]) -> Doc<'a> {
        let mut doc = self.inner(first);
        for link in links {
            doc += self.gap(Gap::Line) + self.token() + self.space() + self.inner(link.operand);
        }
        doc.group()
    }

    fn block(&mut self, statements: &[Node<Statement>], result: ExpressionId, gap: Gap) -> Doc<'a> {
        let mut doc = self.arena.nil();
        for statement in statements {
            doc += match &statement.kind {
                Statement::Declare(declaration) => self.declaration(declaration),
                Statement::Do(step) => self.expression(*step) + self.tight(),
            };
            doc += self.gap(gap);
        }
        doc + self.expression(result)
    }

    fn conditional(&mut self, branches: &[Branch], otherwise: Option<ExpressionId>) -> Doc<'a> {
        let mut doc = self.arena.nil();
        for (index, branch) in branches.iter().enumerate() {
            doc += self.token() + self.clause(branch.condition) + self.branch(branch.then);
            if index + 1 < branches.len() {
                doc += self.gap(Gap::Line) + self.token() + self.space();
            }
        }
        if let Some(otherwise) = otherwise {
            doc += self.gap(Gap::Line) + self.token() + self.branch(otherwise);
        }
        doc.group()
    }

    fn branch(&mut self, id: ExpressionId) -> Doc<'a> {
        self.body(id).group()
    }

    fn matching(&mut self, subject: ExpressionId, arms: &[Arm]) -> Doc<'a> {
        let is_brief = arms.len() <= 2 && arms.iter().all(|arm| self.is_short(arm.body));
        let gap = if is_brief { Gap::Line } else { Gap::Paragraph };
        let head = self.token() + self.clause(subject) + self.gap(gap) + self.first_bar();
        let arm =
            |this: &mut Self, arm: &Arm| this.phrase(this.file[arm.pattern].span) + this.word() + this.branch(arm.body);
        (head + self.each(arms, |this| this.gap(gap) + this.token() + this.space(), arm)).group()
    }

    fn for_loop(&mut self, source: ExpressionId, last: Option<ExpressionId>, body: ExpressionId) -> Doc<'a> {
        let head = self.token() + self.header(source) + self.clause(source);
        let range = last.map_or(self.arena.nil(), |last| self.clause(last));
        head + range + self.loop_body(body)
    }

    fn loop_body(&mut self, body: ExpressionId) -> Doc<'a> {
        ((self.gap(Gap::Line) + self.expression(body)).nest(INDENT) + self.tape.closing(Gap::Line) + self.token())
            .group()
    }
}
