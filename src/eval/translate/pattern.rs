//! Patterns, tried arm by arm and from left to right.

use super::{Jumps, To, Translator, UNKNOWN};
use crate::eval::closure::{is_lazy, is_tested};
use crate::eval::code::{Constant, Instruction, Mismatch, Register};
use crate::eval::value::Kind;
use crate::source::Span;
use crate::stack::deep;
use crate::typed::{Arm, ExpressionId, ExpressionKind, Pattern, PatternKind};

impl Translator<'_> {
    pub(super) fn matching(&mut self, span: Span, subject: ExpressionId, arms: &[Arm], to: To) {
        let subject = self.subject(subject, &arms[0].pattern);
        let mut exits = Jumps::new();
        for arm in arms {
            let mut failed = Jumps::new();
            self.scoped(|this| {
                this.test(&arm.pattern, subject, &mut failed);
                this.expression(arm.body, to);
            });
            exits.extend(self.end_branch(to));
            self.land(failed);
        }
        self.emit_at(span, Instruction::Fail(Mismatch::NoCase));
        self.land(exits);
    }

    /// Either the `first` pattern demands the subject, or it matches whatever the subject is.
    pub(super) fn subject(&mut self, subject: ExpressionId, first: &Pattern) -> Register {
        let is_var = matches!(self.program.expressions[subject].kind,
            ExpressionKind::Variable { binding, .. } if self.program.bindings[binding].mutable);
        if is_var || !is_tested(first) { self.push_argument(subject) } else { self.operand(subject) }
    }

    /// Matches the only pattern that a value is offered.
    pub(super) fn bind(&mut self, pattern: &Pattern, source: Register) {
        let mut failed = Jumps::new();
        self.test(pattern, source, &mut failed);
        self.fail_from(failed, pattern.span, Mismatch::NoCase);
    }

    fn test(&mut self, pattern: &Pattern, mut source: Register, failed: &mut Jumps) {
        if is_lazy(self.program) && is_tested(pattern) {
            source = self.push_with(|this, to| this.demand(source, to));
        }
        match &pattern.kind {
            PatternKind::Wildcard => {}
            PatternKind::Bind(binding) => _ = self.registers.insert(*binding, source),
            PatternKind::Literal(literal) => {
                let constant = self.code.constants.push(Constant::Literal(literal.clone()));
                failed.push(self.emit(Instruction::JumpUnlessLiteral { source, constant, to: UNKNOWN }));
            }
            PatternKind::Tuple(parts) => self.test_object(Kind::Tuple(parts.len() as u32), parts, source, failed),
            PatternKind::Constructor(id, parts) => self.test_object(Kind::Data(*id), parts, source, failed),
        }
    }

    fn test_object(&mut self, kind: Kind, parts: &[Pattern], source: Register, failed: &mut Jumps) {
        failed.push(self.emit(Instruction::JumpUnlessKind { source, kind, to: UNKNOWN }));
        for (part, index) in parts.iter().zip(0..).filter(|(part, _)| !matches!(part.kind, PatternKind::Wildcard)) {
            let field = self.push_field(source, index);
            deep(|| self.test(part, field, failed));
        }
    }
}
