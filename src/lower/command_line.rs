//! The main entry: it applies the program's result to the command line, and prints what comes of it.

use super::calls::Operand;
use super::checks::Expected;
use super::{Lowerer, routines};
use crate::ir::{Atom, Binary, Kind};
use crate::typed::{ExpressionId, Type};

impl<'a> Lowerer<'a> {
    /// The arguments are read once beforehand, so that wrong usage is reported before anything runs.
    pub(super) fn run(&mut self, result: ExpressionId, command_line: Atom) {
        let count = self.routine(routines::ARGUMENT_COUNT, [command_line]);
        let any_arguments = self.binary(Binary::Less, Atom::Int(0), count);
        self.choose(any_arguments, |this| this.check_arguments(result, command_line, count), |_| Atom::Unit);
        self.top_level();
        self.finish(result, command_line, count, any_arguments);
    }

    fn finish(&mut self, result: ExpressionId, command_line: Atom, count: Atom, any_arguments: Atom) -> Atom {
        let function = self.operand(result);
        self.at(self.span(result));
        let (parameters, outcome) = self.signature(result);
        match function {
            _ if self.source.options.untyped => self.apply_while_possible(function, command_line, count),
            Operand::Atom(value) if parameters.is_empty() => self.print_result(outcome, value),
            _ => {
                let apply = |this: &mut Self| {
                    let arguments = this.read_arguments(&parameters, command_line);
                    let value = this.apply(function, &arguments);
                    this.at(this.span(result));
                    this.print_result(outcome, value)
                };
                self.choose(any_arguments, apply, |this| this.print_text("FUN"))
            }
        }
    }

    fn signature(&self, function: ExpressionId) -> (Vec<&'a Type>, &'a Type) {
        let (mut parameters, mut rest) = (Vec::new(), self.type_of(function));
        while let &Type::Function(parameter, result) = rest {
            parameters.push(&self.source.types[parameter]);
            rest = &self.source.types[result];
        }
        (parameters, rest)
    }

    fn check_arguments(&mut self, result: ExpressionId, command_line: Atom, count: Atom) -> Atom {
        if self.source.options.untyped {
            self.fold_arguments(command_line, count, Atom::Unit, |_, nothing, _| nothing);
        } else {
            let (parameters, _) = self.signature(result);
            self.routine(routines::EXPECT_ARGUMENTS, [command_line, Atom::Int(parameters.len() as i64)]);
            self.read_arguments(&parameters, command_line);
        }
        Atom::Unit
    }

    /// Without types, only running the program tells how many arguments it takes.
    fn apply_while_possible(&mut self, function: Operand, command_line: Atom, count: Atom) -> Atom {
        let function = self.as_atom(function);
        let value = self.fold_arguments(command_line, count, function, |this, function, argument| {
            let (applicable, too_many) = (this.label(), this.label());
            this.require_kind(function, &[Kind::Function], too_many);
            this.jump(applicable, []);
            this.enter(too_many);
            this.refuse("too many arguments");
            this.enter(applicable);
            this.apply(Operand::Atom(function), &[argument])
        });
        self.joined(|this, join| {
            let complete = this.label();
            this.require_kind(value, &[Kind::Function], complete);
            let any_arguments = this.binary(Binary::Less, Atom::Int(0), count);
            this.require(any_arguments, complete);
            this.refuse("too few arguments");
            this.path(complete, join, |this| this.print_result(&Type::Unknown, value));
        })
    }

    fn fold_arguments(
        &mut self,
        command_line: Atom,
        count: Atom,
        initial: Atom,
        step: impl FnOnce(&mut Self, Atom, Atom) -> Atom,
    ) -> Atom {
        let (header, [index, state]) = self.begin_loop(Vec::new(), [Atom::Int(0), initial]);
        let done = self.label();
        let more = self.binary(Binary::Less, index, count);
        self.require(more, done);
        let argument = self.read_argument(&Type::Unknown, command_line, index);
        let next_state = step(self, state, argument);
        let next_index = self.binary(Binary::WrappingAdd, index, Atom::Int(1));
        self.repeat(&header, [next_index, next_state]);
        self.enter(done);
        state
    }

    fn read_arguments(&mut self, parameters: &[&Type], command_line: Atom) -> Vec<Atom> {
        let indices = (0..).map(Atom::Int);
        parameters.iter().zip(indices).map(|(wanted, index)| self.read_argument(wanted, command_line, index)).collect()
    }

    fn read_argument(&mut self, wanted: &Type, command_line: Atom, index: Atom) -> Atom {
        match wanted {
            Type::Int if self.is_unbounded() => {
                let natural = Atom::Bool(self.is_natural());
                let digits = self.routine(routines::DIGITS_ARGUMENT, [command_line, index, natural]);
                self.routine(routines::PARSE_NUMBER, [digits])
            }
            Type::Int => self.routine(routines::LONG_ARGUMENT, [command_line, index]),
            Type::Bool => self.routine(routines::BOOLEAN_ARGUMENT, [command_line, index]),
            Type::String => self.routine(routines::ARGUMENT, [command_line, index]),
            Type::Variable(_) | Type::Unknown => self.read_by_look(command_line, index),
            _ => {
                let position = if let Atom::Int(index) = index { index + 1 } else { 0 };
                self.refuse(&format!("argument {position} cannot be given on the command line"));
                Atom::Unset
            }
        }
    }

    fn read_by_look(&mut self, command_line: Atom, index: Atom) -> Atom {
        let text = self.routine(routines::ARGUMENT, [command_line, index]);
        self.joined(|this, join| {
            for (test, look) in [(routines::IS_NUMBER, Type::Int), (routines::IS_BOOLEAN, Type::Bool)] {
                let (has_look, other) = (this.routine(test, [text]), this.label());
                this.require(has_look, other);
                let value = this.read_argument(&look, command_line, index);
                this.jump(join, [value]);
                this.enter(other);
            }
            this.jump(join, [text]);
        })
    }

    fn refuse(&mut self, message: &str) {
        let message = self.string(message);
        self.routine(routines::REFUSE_ARGUMENTS, [message]);
        self.fall_back(None);
    }

    fn print_result(&mut self, printed: &Type, value: Atom) -> Atom {
        match printed {
            Type::Unit => Atom::Unit,
            Type::Function(..) => self.print_text("FUN"),
            Type::Variable(_) | Type::Unknown => self.print_by_kind(value),
            Type::Int => self.print_shown(Some("NUM "), printed, value),
            Type::Bool => self.print_shown(Some("BOOL "), printed, value),
            _ => self.print_shown(None, printed, value),
        }
    }

    fn print_by_kind(&mut self, value: Atom) -> Atom {
        self.joined(|this, join| {
            for kinds in [this.kinds(Expected::Number), &[Kind::Bool], &[Kind::Unit], &[Kind::Function]] {
                let other = this.label();
                this.require_kind(value, kinds, other);
                match kinds[0] {
                    Kind::Int => this.print_result(&Type::Int, value),
                    Kind::Bool => this.print_result(&Type::Bool, value),
                    Kind::Function => this.print_text("FUN"),
                    _ => Atom::Unit,
                };
                this.jump(join, []);
                this.enter(other);
            }
            this.print_shown(None, &Type::Unknown, value);
            this.jump(join, []);
        });
        Atom::Unit
    }

    fn print_shown(&mut self, prefix: Option<&str>, printed: &Type, value: Atom) -> Atom {
        let mut text = self.show(printed, value);
        if let Some(prefix) = prefix {
            let prefix = self.string(prefix);
            text = self.routine(routines::CONCATENATE, [prefix, text]);
        }
        self.routine(routines::PRINT_LINE, [text]);
        Atom::Unit
    }

    fn print_text(&mut self, text: &str) -> Atom {
        let text = self.string(text);
        self.routine(routines::PRINT_LINE, [text]);
        Atom::Unit
    }
}
