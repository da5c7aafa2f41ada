//! The exits of blocks.

use super::Writer;
use crate::ir::{Atom, Binary, BlockId, Case, Exit, Kind, Operation, Statement};
use crate::jvm::assembler::Instruction::{self, Goto, If_icmpeq, If_icmpne, Ifeq, Ifge, Ifgt, Ifle, Iflt, Ifne};
use crate::jvm::assembler::Instruction::{If_acmpeq, If_acmpne, Ifnonnull, Ifnull};
use crate::jvm::assembler::{Label, STRING};
use crate::jvm::plan::tag_class;
use crate::jvm::runtime::{FAILURE, FAST_FUNC, LAZY, PRIMITIVES, THUNK, UNIT};
use crate::layout::Representation::{self, Boolean, Instance, Long, Object, Void};
use crate::stack::deep;

/// With more numbers than this, a switch instruction beats comparing each.
const LONGEST_NUMBER_CHAIN: usize = 3;

/// The branches that jump when a test holds, and when it does not.
type Test = [fn(u16) -> Instruction; 2];
type Cases = [(Case, BlockId)];

impl Writer<'_, '_> {
    pub(super) fn exit(&mut self, exit: &Exit) {
        match exit {
            Exit::Return(value) => {
                self.push(*value, self.plan.layout.results[self.id]);
                self.code.return_();
            }
            Exit::Jump(target, arguments) => self.jump(*target, arguments),
            Exit::Switch { subject, cases, default } => self.switch(*subject, cases, *default),
            Exit::Fail(message, site) => {
                self.push(*message, Representation::String);
                self.push_site(*site);
                let descriptor = "(Ljava/lang/String;Ljava/lang/String;I)Ljava/lang/RuntimeException;";
                self.code.invoke_static(FAILURE, "at", descriptor);
                self.code.throw();
            }
            Exit::Unreachable => self.unreachable(),
        }
        exit.successors().for_each(|target| self.locals.leave_for(target));
    }

    fn unreachable(&mut self) {
        self.code.null();
        self.code.throw();
    }

    /// Every argument goes on the stack before any is stored, as one may be read from another's slot.
    fn jump(&mut self, target: BlockId, arguments: &[Atom]) {
        self.locals.place_parameters(target, arguments);
        let mut moved = Vec::new();
        for (&parameter, &argument) in self.function.blocks[target].parameters.iter().zip(arguments) {
            let (wanted, slot) = (self.locals.kept_as(parameter), self.locals.slot(parameter.into()));
            if slot.is_none()
                || slot != self.locals.slot(argument)
                || wanted != self.plan.prepared.representation(argument)
            {
                self.push(argument, wanted);
                moved.extend(slot.map(|_| parameter));
            }
        }
        moved.into_iter().rev().for_each(|parameter| self.locals.store(parameter, self.code));
        self.go_to(target);
    }

    fn go_to(&mut self, target: BlockId) {
        if self.next != Some(target) {
            self.code.jump(Goto, self.labels[target]);
        }
    }

    fn switch(&mut self, subject: Atom, cases: &Cases, default: Option<BlockId>) {
        let tagged = tag_class(self.plan.program, cases);
        let mut cases = cases.to_vec();
        // The test for null is the cheapest, and the last of complete cases needs none. A choice among constants comes
        // after the others, so that the JIT can make it without a branch.
        let is_constant = |case| matches!(case, Case::Constructor(it) if self.plan.is_singleton(it));
        cases.sort_by_key(|&(case, _)| (case != Case::Null, is_constant(case)));
        let Some(otherwise) = default.or_else(|| cases.pop().map(|(_, target)| target)) else {
            self.push(subject, Void);
            return self.unreachable();
        };
        if let Some(class) = tagged {
            self.switch_on_tag(subject, class, &cases, otherwise, default.is_none());
        } else if let Some(keys) = self.int_keys(&cases) {
            self.push(subject, Long);
            self.code.invoke_static(PRIMITIVES, "key", "(J)I");
            self.code.switch(keys, self.labels[otherwise]);
        } else {
            self.chain(subject, &cases, otherwise);
        }
    }

    fn switch_on_tag(&mut self, subject: Atom, class: &str, cases: &Cases, otherwise: BlockId, is_complete: bool) {
        let mut keys = Vec::new();
        for &(case, target) in cases {
            match case {
                Case::Constructor(constructor) => {
                    keys.push((self.plan.layout.tags[constructor] as i32, self.labels[target]))
                }
                _ => self.jump_on_case(subject, case, true, self.labels[target]),
            }
        }
        if !is_complete {
            self.push(subject, Object);
            self.code.instance_of(class);
            self.code.jump(Ifeq, self.labels[otherwise]);
        }
        self.push(subject, Object);
        self.code.cast(class);
        self.code.get_field(class, "tag", "I");
        self.code.switch(keys, self.labels[otherwise]);
    }

    /// `Primitives.key` gives the least `int` for any number out of range, so no case may have that.
    fn int_keys(&self, cases: &Cases) -> Option<Vec<(i32, Label)>> {
        let key = |&(case, target): &(Case, BlockId)| match case {
            Case::Int(value) => Some((i32::try_from(value).ok().filter(|&key| key != i32::MIN)?, self.labels[target])),
            _ => None,
        };
        if cases.len() > LONGEST_NUMBER_CHAIN { cases.iter().map(key).collect() } else { None }
    }

    fn chain(&mut self, subject: Atom, cases: &Cases, otherwise: BlockId) {
        let Some((&(last, target), earlier)) = cases.split_last() else {
            self.push(subject, Void);
            return self.go_to(otherwise);
        };
        for &(case, target) in earlier {
            self.jump_on_case(subject, case, true, self.labels[target]);
        }
        let falls_into_case = self.next == Some(target);
        let (taken, rest) = if falls_into_case { (otherwise, target) } else { (target, otherwise) };
        self.jump_on_case(subject, last, !falls_into_case, self.labels[taken]);
        self.go_to(rest);
    }

    /// Jumps if whether the subject matches the case is `outcome`.
    fn jump_on_case(&mut self, subject: Atom, case: Case, outcome: bool, target: Label) {
        let test = match case {
            Case::Bool(value) => return self.jump_on_condition(subject, value == outcome, target),
            Case::Int(value) => self.compare(subject, Atom::Int(value), [Ifeq, Ifne]),
            Case::Null => self.test_reference(subject, None, [Ifnull, Ifnonnull]),
            Case::Constructor(constructor) if self.plan.prepared.representation(subject) == Instance(constructor) => {
                self.test_reference(subject, None, [Ifnonnull, Ifnull])
            }
            Case::Constructor(constructor) if self.plan.is_singleton(constructor) => {
                self.push(subject, Object);
                self.push(Atom::Nullary(constructor), Object);
                [If_acmpeq, If_acmpne]
            }
            Case::Constructor(constructor) => {
                self.test_reference(subject, Some(&self.plan.objects[constructor].class), [Ifne, Ifeq])
            }
            Case::Kind(kind) => self.test_reference(subject, Some(class_of(kind)), [Ifne, Ifeq]),
        };
        self.code.jump(test[usize::from(!outcome)], target);
    }

    fn jump_on_condition(&mut self, condition: Atom, outcome: bool, target: Label) {
        match self.trees.nested(condition) {
            Some(statement) if is_comparison(statement) => deep(|| self.jump_on_comparison(statement, outcome, target)),
            _ => {
                self.push(condition, Boolean);
                self.code.jump(if outcome { Ifne } else { Ifeq }, target);
            }
        }
    }

    pub(super) fn jump_on_comparison(&mut self, comparison: &Statement, outcome: bool, target: Label) {
        let (left, right) = (comparison.operands[0], comparison.operands[1]);
        let test: Test = match (comparison.operation, right) {
            (Operation::Binary(Binary::Equal), _) => self.compare(left, right, [Ifeq, Ifne]),
            (Operation::Binary(Binary::Less), _) => self.compare(left, right, [Iflt, Ifge]),
            (Operation::Binary(Binary::LessOrEqual), _) => self.compare(left, right, [Ifle, Ifgt]),
            (_, Atom::Bool(value)) => return self.jump_on_condition(left, value == outcome, target),
            _ => {
                self.push(left, Boolean);
                self.push(right, Boolean);
                [If_icmpeq, If_icmpne]
            }
        };
        self.code.jump(test[usize::from(!outcome)], target);
    }

    fn compare(&mut self, left: Atom, right: Atom, test: Test) -> Test {
        self.push(left, Long);
        self.push(right, Long);
        self.code.compute(Instruction::Lcmp);
        test
    }

    fn test_reference(&mut self, subject: Atom, class: Option<&str>, test: Test) -> Test {
        self.push(subject, Object);
        class.into_iter().for_each(|class| self.code.instance_of(class));
        test
    }
}

pub fn is_comparison(statement: &Statement) -> bool {
    matches!(statement.operation, Operation::Binary(Binary::Equal | Binary::Less | Binary::LessOrEqual | Binary::Same))
}

fn class_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Int => "java/lang/Long",
        Kind::Big => "java/math/BigInteger",
        Kind::Bool => "java/lang/Boolean",
        Kind::Unit => UNIT,
        Kind::String => STRING,
        Kind::Function => FAST_FUNC,
        Kind::Lazy => LAZY,
        Kind::Thunk => THUNK,
        Kind::Data | Kind::Cells | Kind::Host => unreachable!("{kind:?} is never tested"),
    }
}
