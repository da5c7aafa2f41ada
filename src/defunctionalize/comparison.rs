//! Writes the functions behind `==` and `compare`.

use itertools::Itertools;

use super::structural::{Shape, Walk, Writer};
use crate::ir::{Atom, Binary, Case, ConstructorId, Form, Kind, Operation, Program, Structural};
use crate::lower::routines;

pub fn whole(writer: &mut Writer, operator: Structural, left: Atom, right: Atom) {
    let (left, right) = (writer.demand(left), writer.demand(right));
    if needs_type_check(writer.program, &writer.shapes()) {
        check_types(writer, left, right);
    }
    if writer.is_plain_tree() {
        let is_same = writer.routine(routines::IS_SAME, [left, right]);
        writer.give_if(is_same, same(operator));
    }
    writer.dispatch(left, |writer, shape| {
        let answer = match (shape, operator) {
            (Shape::Built(constructor), _) => constructed(writer, operator, constructor, left, right),
            (Shape::Plain(Kind::Function | Kind::Lazy), _) => return,
            (Shape::Plain(Kind::Unit), _) => same(operator),
            (_, Structural::Equal) => equal_scalars(writer, shape, left, right),
            _ => compare_scalars(writer, shape, left, right),
        };
        writer.give(answer);
    });
}

/// Whether two values of these shapes might not be comparable.
pub fn needs_type_check(program: &Program, shapes: &[Shape]) -> bool {
    let opaque = shapes.iter().any(|shape| matches!(shape, Shape::Plain(Kind::Function | Kind::Lazy)));
    opaque || !shapes.iter().map(|&shape| type_number(program, shape)).all_equal()
}

pub fn type_of(writer: &mut Writer, value: Atom) {
    writer.dispatch(value, |writer, shape| match shape {
        Shape::Plain(Kind::Function) => writer.fail("cannot compare functions"),
        Shape::Plain(Kind::Lazy) => writer.fail("cannot compare lazy values"),
        _ => writer.give(Atom::Int(type_number(writer.program, shape))),
    });
}

pub fn rank(writer: &mut Writer, value: Atom) {
    writer.dispatch(value, |writer, shape| {
        writer.give(Atom::Int(shape.constructor().map_or(0, |constructor| rank_number(writer.program, constructor))));
    });
}

fn type_number(program: &Program, shape: Shape) -> i64 {
    let (group, member) = match shape {
        Shape::Number => (0, Kind::Int as usize),
        Shape::Plain(kind) => (0, kind as usize),
        Shape::Built(constructor) => match program.constructors[constructor].form {
            Form::Data { family } => (1, family as usize),
            Form::Nil | Form::Cons => (2, 0),
            _ => (3, program.constructors[constructor].fields.len()),
        },
    };
    4 * member as i64 + group
}

fn rank_number(program: &Program, constructor: ConstructorId) -> i64 {
    if program.constructors[constructor].form == Form::Nil { -1 } else { constructor.raw().into() }
}

fn check_types(writer: &mut Writer, left: Atom, right: Atom) {
    let types = [left, right].map(|value| writer.walk(Walk::TypeOf, writer.values, [value]));
    let alike = writer.emit(Operation::Binary(Binary::Equal), types);
    let (alike, different) = writer.builder.branch(alike);
    writer.builder.current = different;
    writer.fail("cannot compare values of different types");
    writer.builder.current = alike;
}

/// The answer for equal values.
fn same(operator: Structural) -> Atom {
    if operator == Structural::Equal { Atom::Bool(true) } else { Atom::Int(0) }
}

fn constructed(writer: &mut Writer, operator: Structural, constructor: ConstructorId, left: Atom, right: Atom) -> Atom {
    let (alike, different) = writer.builder.switch(right, &[Case::Constructor(constructor)]);
    writer.builder.current = different;
    let answer = if operator == Structural::Equal {
        Atom::Bool(false)
    } else {
        let right_rank = writer.walk(Walk::Rank, writer.values, [right]);
        compare_longs(writer, Atom::Int(rank_number(writer.program, constructor)), right_rank)
    };
    writer.give(answer);
    writer.builder.current = alike[0];
    // The last field's answer is the whole answer, so a list is compared in a loop.
    (0..writer.field_count(constructor)).fold(same(operator), |so_far, index| {
        if index > 0 {
            give_unless_same(writer, operator, so_far);
        }
        let ((left, values), (right, _)) =
            (writer.field(left, constructor, index), writer.field(right, constructor, index));
        writer.walk(Walk::Whole(operator), values, [left, right])
    })
}

fn give_unless_same(writer: &mut Writer, operator: Structural, answer: Atom) {
    let case = if operator == Structural::Equal { Case::Bool(true) } else { Case::Int(0) };
    let (same, different) = writer.builder.switch(answer, &[case]);
    writer.builder.current = different;
    writer.give(answer);
    writer.builder.current = same[0];
}

fn equal_scalars(writer: &mut Writer, shape: Shape, left: Atom, right: Atom) -> Atom {
    match shape {
        Shape::Number => writer.routine(routines::NUMBER_EQUAL, [left, right]),
        Shape::Plain(Kind::Int) => writer.emit(Operation::Binary(Binary::Equal), [left, right]),
        Shape::Plain(Kind::Bool) => writer.emit(Operation::Binary(Binary::Same), [left, right]),
        Shape::Plain(Kind::String) => writer.routine(routines::STRING_EQUAL, [left, right]),
        _ => writer.routine(routines::HOST_EQUAL, [left, right]),
    }
}

fn compare_scalars(writer: &mut Writer, shape: Shape, left: Atom, right: Atom) -> Atom {
    match shape {
        Shape::Number => writer.routine(routines::NUMBER_COMPARE, [left, right]),
        Shape::Plain(Kind::Int) => compare_longs(writer, left, right),
        Shape::Plain(Kind::Bool) => {
            let equal = equal_scalars(writer, shape, left, right);
            writer.give_if(equal, Atom::Int(0));
            writer.give_if(left, Atom::Int(1));
            Atom::Int(-1)
        }
        Shape::Plain(Kind::String) => writer.routine(routines::STRING_COMPARE, [left, right]),
        _ => writer.routine(routines::HOST_COMPARE, [left, right]),
    }
}

fn compare_longs(writer: &mut Writer, left: Atom, right: Atom) -> Atom {
    for (operands, answer) in [([left, right], -1), ([right, left], 1)] {
        let less = writer.emit(Operation::Binary(Binary::Less), operands);
        writer.give_if(less, Atom::Int(answer));
    }
    Atom::Int(0)
}
