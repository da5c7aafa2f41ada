//! The builtins that turn text into data and back. The runtime handles the text, and the IR the data.

use super::checks::Expected;
use super::control::Label;
use super::data::{CONS, NIL, NONE, SOME};
use super::{Lowerer, routines};
use crate::ir::{Atom, Binary, Exit, Operation, Routine};
use crate::source::Span;
use crate::typed::{Builtin, ExpressionId, ExpressionKind, Operator};

impl Lowerer<'_> {
    pub(super) fn string_routine(&mut self, routine: Routine, strings: &[Atom]) -> Atom {
        strings.iter().for_each(|&string| self.expect(string, Expected::String));
        self.routine(routine, strings)
    }

    pub(super) fn character(&mut self, code: Atom) -> Atom {
        self.expect(code, Expected::Number);
        let code = if self.is_unbounded() { self.routine(routines::NUMBER_CLAMP, [code]) } else { code };
        self.routine(routines::CHR, [code])
    }

    pub(super) fn read_line(&mut self) -> Atom {
        self.optional(|this, none| {
            let has_line = this.routine(routines::HAS_LINE, []);
            this.require(has_line, none);
            this.routine(routines::READ_LINE, [])
        })
    }

    pub(super) fn parse_integer(&mut self, text: Atom) -> Atom {
        let (test, parse) = match self.is_unbounded() {
            true => (routines::IS_NUMBER, routines::PARSE_NUMBER),
            false => (routines::IS_LONG, routines::PARSE_LONG),
        };
        self.optional(|this, none| {
            let is_number = this.string_routine(test, &[text]);
            this.require(is_number, none);
            let number = this.routine(parse, [text]);
            if this.is_natural() {
                let is_natural = this.less_or_equal(Atom::Int(0), number);
                this.require(is_natural, none);
            }
            number
        })
    }

    /// A chain `a ++ b ++ ...` copies its text once for every few parts, unless checks come between them.
    pub(super) fn concatenation(&mut self, span: Span, left: ExpressionId, mut right: ExpressionId) -> Atom {
        let mut parts = vec![self.value(left)];
        while let ExpressionKind::Binary { operator: Operator::Concatenate, left, right: rest, .. } = *self.kind(right)
            && !self.source.options.untyped
        {
            parts.push(self.value(left));
            right = rest;
        }
        let last = self.value(right);
        self.at(span);
        parts.rchunks(3).fold(last, |rest, before| {
            let routine = [routines::CONCATENATE, routines::CONCATENATE_3, routines::CONCATENATE_4];
            self.string_routine(routine[before.len() - 1].clone(), &[before, &[rest]].concat())
        })
    }

    pub(super) fn characters(&mut self, text: Atom) -> Atom {
        let count = self.string_routine(routines::CODE_POINT_COUNT, &[text]);
        self.list_from(Builtin::Chars, text, count, |this, text, index| {
            let code = this.routine(routines::CODE_POINT_AT, [text, index]);
            (this.routine(routines::CHARACTER, [code]), this.routine(routines::INDEX_AFTER, [code, index]))
        })
    }

    pub(super) fn split(&mut self, separator: Atom, text: Atom) -> Atom {
        let pieces = self.string_routine(routines::SPLIT, &[separator, text]);
        let count = self.routine(routines::PIECE_COUNT, [pieces]);
        self.list_from(Builtin::Split, pieces, count, |this, pieces, index| {
            (this.routine(routines::PIECE, [pieces, index]), this.binary(Binary::WrappingAdd, index, Atom::Int(1)))
        })
    }

    pub(super) fn join(&mut self, separator: Atom, list: Atom) -> Atom {
        let nothing = self.string("");
        self.expect(separator, Expected::String);
        let builder = self.routine(routines::NEW_BUILDER, []);
        self.walk_list(list, Vec::new(), [nothing], |this, element, [before]| {
            let piece = this.demand(element);
            this.expect(piece, Expected::String);
            this.routine(routines::APPEND_STRING, [builder, before]);
            this.routine(routines::APPEND_STRING, [builder, piece]);
            [separator]
        });
        self.routine(routines::FINISH_BUILDER, [builder])
    }

    /// Builds the list by recursion, which fusion can remove. `read` gives the element at an index, and the next index.
    fn list_from(
        &mut self,
        builtin: Builtin,
        source: Atom,
        count: Atom,
        read: impl FnOnce(&mut Self, Atom, Atom) -> (Atom, Atom),
    ) -> Atom {
        let (name, walk) = (self.program.intern(builtin.name()), self.program.functions.next_idx());
        let body = |this: &mut Self, parameters: &[Atom]| {
            let (source, index, left) = (parameters[0], parameters[1], parameters[2]);
            let (has_more, end) = (this.binary(Binary::Less, Atom::Int(0), left), this.label());
            this.require(has_more, end);
            let (element, next) = read(this, source, index);
            let fewer = this.binary(Binary::WrappingAdd, left, Atom::Int(-1));
            let rest = this.emit(Operation::Call(walk), [source, next, fewer]);
            let list = this.construct(CONS, &[element, rest]);
            this.exit(Exit::Return(list));
            this.enter(end);
            Atom::Nullary(NIL)
        };
        let Some(walk) = self.nested_function(name, 3, body) else { return Atom::Unset };
        self.origins.builtins.insert(walk, builtin);
        self.emit(Operation::Call(walk), [source, Atom::Int(0), count])
    }

    /// `Some` of what `content` gives, or `None` if it jumps to the label.
    fn optional(&mut self, content: impl FnOnce(&mut Self, Label) -> Atom) -> Atom {
        self.joined(|this, join| {
            let none = this.label();
            let content = content(this, none);
            let some = this.construct(SOME, &[content]);
            this.jump(join, [some]);
            this.path(none, join, |_| Atom::Nullary(NONE));
        })
    }
}
