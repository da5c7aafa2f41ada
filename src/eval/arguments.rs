//! Reads the arguments of a program as its type asks.

use std::iter;

use num_bigint::{BigInt, Sign};

use super::value::parse_integer;
use crate::diagnostic::counted;
use crate::options::Integers;
use crate::typed::{Literal, Program, Type, quoted};

/// An error says what is wrong with the usage.
pub(super) fn read(program: &Program, arguments: &[String]) -> Result<Vec<Literal>, String> {
    let types = if program.options.untyped { vec![&Type::Unknown; arguments.len()] } else { parameters(program) };
    if !arguments.is_empty() && arguments.len() != types.len() {
        let expected = if types.is_empty() { "no arguments".into() } else { counted(types.len(), "argument") };
        return Err(format!("expected {expected}, but got {}", arguments.len()));
    }
    let numbered = iter::zip(arguments, types).zip(1..);
    numbered.map(|((text, wanted), number)| read_one(number, text, wanted, program.options.integers)).collect()
}

fn parameters(program: &Program) -> Vec<&Type> {
    let arrow = |type_id| match program.types[type_id] {
        Type::Function(parameter, result) => Some((parameter, result)),
        _ => None,
    };
    let first = program.result.and_then(|result| arrow(program.expressions[result].type_id));
    iter::successors(first, |&(_, result)| arrow(result)).map(|(parameter, _)| &program.types[parameter]).collect()
}

fn read_one(number: u32, text: &str, wanted: &Type, integers: Integers) -> Result<Literal, String> {
    let literal = match (wanted, parse_integer(text), text.parse()) {
        (Type::Int | Type::Variable(_) | Type::Unknown, Some(value), _) => integer(value, integers),
        (Type::Bool | Type::Variable(_) | Type::Unknown, _, Ok(truth)) => Ok(Literal::Bool(truth)),
        (Type::String | Type::Variable(_) | Type::Unknown, ..) => Ok(Literal::String(text.into())),
        (Type::Int, ..) if integers == Integers::Nat => Err("a natural number"),
        (Type::Int, ..) => Err("an integer"),
        (Type::Bool, ..) => Err("true or false"),
        _ => return Err(format!("argument {number} cannot be given on the command line")),
    };
    literal.map_err(|expected| format!("argument {number} must be {expected}, not {}", quoted(text)))
}

fn integer(value: BigInt, integers: Integers) -> Result<Literal, &'static str> {
    match (i64::try_from(&value), integers) {
        (_, Integers::Nat) if value.sign() == Sign::Minus => Err("a natural number"),
        (Ok(small), _) => Ok(Literal::Int(small)),
        (Err(_), Integers::Fixed) => Err("a 64-bit integer"),
        (Err(_), _) => Ok(Literal::Big(value.into())),
    }
}
