//! The predefined functions that the prelude does not define.

use itertools::Itertools;

use super::calls::{Callee, Operand};
use super::checks::Expected;
use super::{Lowerer, routines};
use crate::ir::{Atom, Exit, Kind, Operation, Structural};
use crate::typed::{Builtin, ExpressionId, Operator, Type, TypeId};

impl Lowerer<'_> {
    pub(super) fn builtin_callee(&self, builtin: Builtin, mention: ExpressionId) -> Operand {
        let mention = &self.source.expressions[mention];
        Operand::Callee(Callee::Builtin(builtin, mention.type_id, self.site(mention.span)))
    }

    pub(super) fn builtin(&mut self, builtin: Builtin, type_id: TypeId, arguments: &[Atom]) -> Atom {
        let arguments = arguments.iter().map(|&argument| self.demand(argument)).collect_vec();
        // An instance may serve any type, so its type variables tell nothing.
        let first_type = match self.source.types[type_id] {
            Type::Function(parameter, _) => &self.source.types[parameter],
            _ => &Type::Unknown,
        };
        let has_helper = match builtin {
            Builtin::Print => matches!(first_type, Type::Variable(_) | Type::Unknown),
            Builtin::ReadLine | Builtin::Chars | Builtin::Split | Builtin::Join | Builtin::ToInt => true,
            _ => false,
        };
        if has_helper {
            self.call_helper(builtin, first_type, &arguments)
        } else {
            self.expand(builtin, first_type, &arguments)
        }
    }

    /// A builtin that takes several steps gets a function of its own, which profiles and `pcf explain` can name.
    fn call_helper(&mut self, builtin: Builtin, first_type: &Type, arguments: &[Atom]) -> Atom {
        let name = self.program.intern(builtin.name());
        let body = |this: &mut Self, parameters: &[Atom]| this.expand(builtin, first_type, parameters);
        let Some(helper) = self.nested_function(name, arguments.len(), body) else { return Atom::Unset };
        self.origins.builtins.insert(helper, builtin);
        self.emit(Operation::Call(helper), arguments)
    }

    fn expand(&mut self, builtin: Builtin, first_type: &Type, arguments: &[Atom]) -> Atom {
        let first = arguments[0];
        match builtin {
            Builtin::Not => {
                self.expect(first, Expected::Boolean);
                self.not(first)
            }
            Builtin::Succ => self.numeric_operator(Operator::Add, first, Atom::Int(1)),
            Builtin::Pred => self.predecessor(first),
            Builtin::IsZero => self.is_zero(first),
            Builtin::Force => {
                self.expect(first, Expected::Lazy);
                self.emit(Operation::Force, [first])
            }
            Builtin::Show => self.show(first_type, first),
            Builtin::Print => self.print(first_type, first),
            Builtin::ReadLine => self.read_line(),
            Builtin::Compare => self.compare(first_type, first, arguments[1]),
            Builtin::Chars => self.characters(first),
            Builtin::Split => self.split(first, arguments[1]),
            Builtin::Ord => self.string_routine(routines::ORD, arguments),
            Builtin::Chr => self.character(first),
            Builtin::Join => self.join(first, arguments[1]),
            Builtin::ToInt => self.parse_integer(first),
            Builtin::Error => {
                self.expect(first, Expected::String);
                self.exit(Exit::Fail(first, self.frame.builder.site));
                Atom::Unset
            }
        }
    }

    pub(super) fn show(&mut self, shown: &Type, value: Atom) -> Atom {
        match shown {
            Type::Int if self.is_unbounded() => self.routine(routines::SHOW_NUMBER, [value]),
            Type::Int => self.routine(routines::SHOW_LONG, [value]),
            Type::Bool => self.choose(value, |this| this.string("true"), |this| this.string("false")),
            Type::String => self.routine(routines::SHOW_STRING, [value]),
            _ => self.emit(Operation::Structural(Structural::Show), [value]),
        }
    }

    fn print(&mut self, printed: &Type, value: Atom) -> Atom {
        let text = match printed {
            Type::String => value,
            Type::Variable(_) | Type::Unknown => self.joined(|this, join| {
                let other = this.label();
                this.require_kind(value, &[Kind::String], other);
                this.jump(join, [value]);
                this.path(other, join, |this| this.show(printed, value));
            }),
            _ => self.show(printed, value),
        };
        self.routine(routines::PRINT_LINE, [text])
    }

    fn compare(&mut self, compared: &Type, left: Atom, right: Atom) -> Atom {
        match compared {
            Type::Int => self.compare_numbers(left, right),
            Type::String => self.routine(routines::STRING_COMPARE, [left, right]),
            _ => self.emit(Operation::Structural(Structural::Compare), [left, right]),
        }
    }
}
