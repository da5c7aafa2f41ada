//! The builtins that turn text into data and back. The runtime handles the text, and the IR the data.

use super::checks::Expected;
use super::control::Label;
use super::data::{CONS, NIL, NONE, SOME};
use super::{Lowerer, routines};
use crate::ir::{Atom, Binary, Operation, Routine};
use crate::typed::Builtin;

impl Lowerer<'_> {
    pub(super) fn string_routine(&mut self, routine: Routine, strings: &[Atom]) -> Atom {
        strings.iter().for_each(|&string| self.expect(string, Expected::String));
        self.routine(routine, strings)
    }

    pub(super) fn character(&mut self, code: Atom) -> Atom {
        self.expect_number(code);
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
    pub(super) fn list_of_pieces(&mut self, builtin: Builtin, cut: Routine, strings: &[Atom]) -> Atom {
        self.call_helper(builtin, strings, |this, strings| {
            let pieces = this.string_routine(cut, strings);
            let count = this.routine(routines::PIECE_COUNT, [pieces]);
            let (header, [left, list]) = this.begin_loop(Vec::new(), [count, Atom::Nullary(NIL)]);
            let done = this.label();
            let more = this.binary(Binary::Less, Atom::Int(0), left);
            this.require(more, done);
            let index = this.binary(Binary::WrappingSubtract, left, Atom::Int(1));
            let piece = this.routine(routines::PIECE, [pieces, index]);
            let longer = this.construct(CONS, &[piece, list]);
            this.repeat(&header, [index, longer]);
            this.enter(done);
            list
        })
    }

    pub(super) fn join(&mut self, separator: Atom, list: Atom) -> Atom {
        self.call_helper(Builtin::Join, &[separator, list], |this, parameters| {
            let (separator, list, nothing) = (parameters[0], parameters[1], this.string(""));
            this.expect(separator, Expected::String);
            let builder = this.routine(routines::NEW_BUILDER, []);
            this.walk_list(list, Vec::new(), [nothing], |this, element, [before]| {
                let piece = this.demand(element);
                this.expect(piece, Expected::String);
                this.routine(routines::APPEND_STRING, [builder, before]);
                this.routine(routines::APPEND_STRING, [builder, piece]);
                [separator]
            });
            this.routine(routines::FINISH_BUILDER, [builder])
        })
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

    /// A loop gets a function of its own, which profiles and `pcf explain` can name.
    fn call_helper(
        &mut self,
        builtin: Builtin,
        arguments: &[Atom],
        body: impl FnOnce(&mut Self, &[Atom]) -> Atom,
    ) -> Atom {
        let name = self.program.intern(builtin.name());
        let helper = self.nested_function(name, arguments.len(), body);
        helper.map_or(Atom::Unset, |helper| self.emit(Operation::Call(helper), arguments))
    }
}
