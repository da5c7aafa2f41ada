//! Writes the functions behind the `hashCode` of exported data.

use std::hash::BuildHasher;

use super::structural::{Shape, Walk, Writer};
use crate::ir::{Atom, Binary, ConstructorId, Kind, Operation, Structural};
use crate::lower::routines;

pub fn whole(writer: &mut Writer, value: Atom) {
    let value = writer.demand(value);
    writer.dispatch(value, |writer, shape| {
        let hash = match shape {
            Shape::Number => writer.routine(routines::NUMBER_HASH, [value]),
            Shape::Plain(Kind::Int) => value,
            Shape::Plain(Kind::Bool) => {
                writer.give_if(value, Atom::Int(1));
                Atom::Int(0)
            }
            Shape::Plain(Kind::String) => writer.routine(routines::STRING_HASH, [value]),
            Shape::Plain(Kind::Host) => writer.routine(routines::HOST_HASH, [value]),
            Shape::Plain(_) => Atom::Int(0),
            Shape::Built(constructor) => constructed(writer, constructor, value),
        };
        writer.give(hash);
    });
}

/// Starts from the constructor's name, so that the hash does not depend on the rest of the program.
fn constructed(writer: &mut Writer, constructor: ConstructorId, value: Atom) -> Atom {
    let name = writer.program.text(writer.program.constructors[constructor].name);
    let seed = Atom::Int(rustc_hash::FxBuildHasher.hash_one(name) as i64);
    (0..writer.field_count(constructor)).fold(seed, |so_far, index| {
        let (field, values) = writer.field(value, constructor, index);
        let hash = writer.walk(Walk::Whole(Structural::Hash), values, [field]);
        let sum = writer.emit(Operation::Binary(Binary::WrappingAdd), [so_far, hash]);
        writer.emit(Operation::Binary(Binary::WrappingMultiply), [sum, Atom::Int(1_000_003)])
    })
}
