//! Writing a missing case as a pattern.

use itertools::Itertools;

use super::search::{Head, Position, Step};
use crate::typed::{CONS, Literal, Program};

/// Only this many of the assumptions, and of a constructor's fields, are shown.
const MOST_SHOWN: usize = 40;

pub fn write(program: &Program, path: &[Step]) -> String {
    let example = Example { program, path: &path[..path.len().min(MOST_SHOWN)] };
    example.at(0, Place::Alone) + if path.len() > MOST_SHOWN { " ..." } else { "" }
}

struct Example<'a> {
    program: &'a Program,
    path: &'a [Step],
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Alone,
    /// The left of `::`.
    Element,
    Field,
}

impl Example<'_> {
    fn at(&self, position: Position, place: Place) -> String {
        let Some(step) = self.path.iter().find(|step| step.position == position) else { return "_".to_owned() };
        let (text, is_bracketed) = match step.head {
            Head::Literal(ref literal) => (spell(literal), false),
            Head::Tuple(_) => (self.fields(step, Place::Alone).join(", "), true),
            Head::Constructor(CONS) => {
                let (first, rest) =
                    (self.at(step.first_field, Place::Element), self.at(step.first_field + 1, Place::Alone));
                (format!("{first} :: {rest}"), place != Place::Alone)
            }
            Head::Constructor(constructor) => {
                let name = self.program.constructors[constructor].name.to_string();
                let text = std::iter::once(name).chain(self.fields(step, Place::Field)).join(" ");
                (text, place == Place::Field && step.head.arity(self.program) > 0)
            }
        };
        if is_bracketed { format!("({text})") } else { text }
    }

    fn fields(&self, step: &Step, place: Place) -> impl Iterator<Item = String> {
        let count = step.head.arity(self.program);
        let shown = (step.first_field..).take(count.min(MOST_SHOWN)).map(move |position| self.at(position, place));
        shown.chain((count > MOST_SHOWN).then(|| "...".to_owned()))
    }
}

fn spell(literal: &Literal) -> String {
    match literal {
        Literal::Int(number) => number.to_string(),
        Literal::Big(number) => number.to_string(),
        Literal::Bool(value) => value.to_string(),
        Literal::String(text) => format!("{text:?}"),
        Literal::Unit => "()".to_owned(),
    }
}
