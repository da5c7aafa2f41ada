//! Writes the functions behind `show`.

use super::structural::{Shape, Walk, Writer};
use crate::ir::{Atom, Binary, ConstructorId, Exit, Form, Kind, Operation};
use crate::lower::routines;

pub fn whole(writer: &mut Writer, value: Atom) {
    let text = writer.routine(routines::NEW_BUILDER, []);
    writer.walk(Walk::Append, writer.values, [text, value, Atom::Bool(false)]);
    let finished = writer.routine(routines::FINISH_BUILDER, [text]);
    writer.give(finished);
}

/// `nested` is true for a constructor's field, which may need brackets.
pub fn append(writer: &mut Writer, text: Atom, value: Atom, nested: Atom) {
    let value = writer.demand(value);
    writer.dispatch(value, |writer, shape| {
        let done = match shape {
            Shape::Number | Shape::Plain(Kind::Int) => number(writer, text, value, nested, shape),
            Shape::Plain(Kind::Bool) => writer.routine(routines::APPEND_BOOLEAN, [text, value]),
            Shape::Plain(Kind::String) => writer.routine(routines::APPEND_QUOTED, [text, value]),
            Shape::Plain(Kind::Unit) => literal(writer, text, "()"),
            Shape::Plain(Kind::Function) => literal(writer, text, "<fun>"),
            Shape::Plain(Kind::Lazy) => literal(writer, text, "<lazy>"),
            Shape::Plain(_) => writer.routine(routines::APPEND_HOST, [text, value]),
            Shape::Built(constructor) => match writer.program.constructors[constructor].form {
                Form::Nil => literal(writer, text, "[]"),
                Form::Cons => elements(writer, text, value, constructor, "["),
                Form::Tuple => tuple(writer, text, value, constructor),
                _ => data(writer, text, value, constructor, nested),
            },
        };
        writer.give(done);
    });
}

pub fn append_rest(writer: &mut Writer, text: Atom, list: Atom) {
    let list = writer.demand(list);
    writer.dispatch(list, |writer, shape| {
        let done = match shape.constructor().filter(|_| shape.is_list(writer.program)) {
            Some(cons) if writer.field_count(cons) > 0 => elements(writer, text, list, cons, ", "),
            Some(_) => literal(writer, text, "]"),
            None => return writer.fail("expected a list"),
        };
        writer.give(done);
    });
}

fn number(writer: &mut Writer, text: Atom, value: Atom, nested: Atom, shape: Shape) -> Atom {
    let (negative, append) = match shape {
        Shape::Number => (writer.routine(routines::NUMBER_IS_NEGATIVE, [value]), routines::APPEND_NUMBER),
        _ => (writer.emit(Operation::Binary(Binary::Less), [value, Atom::Int(0)]), routines::APPEND_LONG),
    };
    literal_if(writer, text, &[nested, negative], "(");
    writer.routine(append, [text, value]);
    literal_if(writer, text, &[nested, negative], ")");
    Atom::Unit
}

fn elements(writer: &mut Writer, text: Atom, list: Atom, cons: ConstructorId, before: &str) -> Atom {
    literal(writer, text, before);
    field(writer, text, list, (cons, 0), false);
    let (tail, values) = writer.field(list, cons, 1);
    writer.walk(Walk::AppendRest, values, [text, tail])
}

fn tuple(writer: &mut Writer, text: Atom, value: Atom, constructor: ConstructorId) -> Atom {
    for index in 0..writer.field_count(constructor) {
        literal(writer, text, if index == 0 { "(" } else { ", " });
        field(writer, text, value, (constructor, index), false);
    }
    literal(writer, text, ")")
}

fn data(writer: &mut Writer, text: Atom, value: Atom, constructor: ConstructorId, nested: Atom) -> Atom {
    let name = Atom::String(writer.program.constructors[constructor].name);
    if writer.field_count(constructor) == 0 {
        return writer.routine(routines::APPEND_STRING, [text, name]);
    }
    literal_if(writer, text, &[nested], "(");
    writer.routine(routines::APPEND_STRING, [text, name]);
    for index in 0..writer.field_count(constructor) {
        literal(writer, text, " ");
        field(writer, text, value, (constructor, index), true);
    }
    literal_if(writer, text, &[nested], ")");
    Atom::Unit
}

fn field(writer: &mut Writer, text: Atom, object: Atom, (constructor, index): (ConstructorId, usize), nested: bool) {
    let (field, values) = writer.field(object, constructor, index);
    writer.walk(Walk::Append, values, [text, field, Atom::Bool(nested)]);
}

fn literal_if(writer: &mut Writer, text: Atom, conditions: &[Atom], piece: &str) {
    let after = writer.builder.block(Vec::new());
    for &condition in conditions {
        let holds = writer.builder.block(Vec::new());
        writer.builder.exit(Exit::branch(condition, holds, after));
        writer.builder.current = holds;
    }
    literal(writer, text, piece);
    writer.builder.jump(after, []);
    writer.builder.current = after;
}

fn literal(writer: &mut Writer, text: Atom, piece: &str) -> Atom {
    let piece = Atom::String(writer.program.intern(piece));
    writer.routine(routines::APPEND_STRING, [text, piece])
}
