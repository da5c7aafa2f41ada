//! The builtins that turn text into data and back. The runtime handles the text, and the IR the data.

use super::checks::Expected;
use super::control::Label;
use super::data::{CONS, NIL, NONE, SOME};
use super::{Lowerer, routines};
use crate::ir::{Atom, Binary, Routine};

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

    /// `chars` and `split`, which build their list from its end.
    pub(super) fn list_of_pieces(&mut self, cut: Routine, strings: &[Atom]) -> Atom {
        let pieces = self.string_routine(cut, strings);
        let count = self.routine(routines::PIECE_COUNT, [pieces]);
        let (header, [left, list]) = self.begin_loop(Vec::new(), [count, Atom::Nullary(NIL)]);
        let done = self.label();
        let more = self.binary(Binary::Less, Atom::Int(0), left);
        self.require(more, done);
        let index = self.binary(Binary::WrappingSubtract, left, Atom::Int(1));
        let piece = self.routine(routines::PIECE, [pieces, index]);
        let longer = self.construct(CONS, &[piece, list]);
        self.repeat(&header, [index, longer]);
        self.enter(done);
        list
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
