//! The Java methods that compiled code calls. None of them builds or walks PCF data.

use std::borrow::Cow;

use crate::ir::Effect::{Impure, MayFail, Total};
use crate::ir::Passing::{Boolean, Borrowed, Long, Number, String, Void};
use crate::ir::{Effect, Passing, Routine};

/// The command line, which is the one parameter of the main entry.
pub const COMMAND_LINE: Passing = Passing::Host(Cow::Borrowed(ARGUMENTS));
const BUILDER: Passing = Passing::Host(Cow::Borrowed("java/lang/StringBuilder"));
/// A list of strings that never changes.
const PIECES: Passing = Passing::Host(Cow::Borrowed("java/util/ArrayList"));

const ARGUMENTS: &str = "pcf/runtime/Arguments";
const BIG: &str = "pcf/runtime/Big";
const CHARACTER: &str = "pcf/runtime/Characters";
const CONSOLE: &str = "pcf/runtime/Console";
const HOST: &str = "pcf/runtime/Host";
const TEXT: &str = "pcf/runtime/Text";

pub const PRINT_LINE: Routine = routine(CONSOLE, "printLine", &[String], Void, Impure);
pub const HAS_LINE: Routine = routine(CONSOLE, "hasLine", &[], Boolean, Impure);
pub const READ_LINE: Routine = routine(CONSOLE, "readLine", &[], String, Impure);

pub const CONCATENATE: Routine = routine(TEXT, "concatenate", &[String, String], String, Total);
pub const STRING_EQUAL: Routine = routine(TEXT, "equal", &[String, String], Boolean, Total);
/// By code point. Like every comparison here, it gives -1, 0 or 1.
pub const STRING_COMPARE: Routine = routine(CHARACTER, "compare", &[String, String], Long, Total);
pub const STRING_HASH: Routine = routine(TEXT, "hash", &[String], Long, Total);
pub const SHOW_STRING: Routine = routine(TEXT, "quote", &[String], String, Total);
pub const SHOW_LONG: Routine = routine(TEXT, "show", &[Long], String, Total);
pub const ORD: Routine = routine(CHARACTER, "ord", &[String], Long, MayFail);
pub const CHR: Routine = routine(CHARACTER, "chr", &[Long], String, MayFail);
pub const IS_LONG: Routine = routine(TEXT, "isLong", &[String], Boolean, Total);
/// Gives 0 for what is not a number.
pub const PARSE_LONG: Routine = routine(TEXT, "parseLong", &[String], Long, Total);
pub const CHARACTERS: Routine = routine(CHARACTER, "characters", &[String], PIECES, Total);
pub const SPLIT: Routine = routine(CHARACTER, "split", &[String, String], PIECES, Total);
pub const PIECE_COUNT: Routine = routine(CHARACTER, "count", &[PIECES], Long, Total);
/// Gives the empty string for an index out of range.
pub const PIECE: Routine = routine(CHARACTER, "piece", &[PIECES, Long], String, Total);

pub const NEW_BUILDER: Routine = routine(TEXT, "newBuilder", &[], BUILDER, Impure);
pub const APPEND_STRING: Routine = routine(TEXT, "append", &[BUILDER, String], Void, Impure);
pub const APPEND_QUOTED: Routine = routine(TEXT, "appendQuoted", &[BUILDER, String], Void, Impure);
pub const APPEND_LONG: Routine = routine(TEXT, "append", &[BUILDER, Long], Void, Impure);
pub const APPEND_BOOLEAN: Routine = routine(TEXT, "append", &[BUILDER, Boolean], Void, Impure);
pub const APPEND_NUMBER: Routine = routine(BIG, "append", &[BUILDER, Number], Void, Impure);
pub const APPEND_HOST: Routine = routine(HOST, "append", &[BUILDER, Borrowed], Void, Impure);
pub const FINISH_BUILDER: Routine = routine(TEXT, "finish", &[BUILDER], String, Impure);

pub const NUMBER_ADD: Routine = routine(BIG, "add", &[Number, Number], Number, Total);
pub const NUMBER_SUBTRACT: Routine = routine(BIG, "subtract", &[Number, Number], Number, Total);
/// Subtraction that stops at 0.
pub const NUMBER_MONUS: Routine = routine(BIG, "monus", &[Number, Number], Number, Total);
pub const NUMBER_MULTIPLY: Routine = routine(BIG, "multiply", &[Number, Number], Number, Total);
pub const NUMBER_DIVIDE: Routine = routine(BIG, "divide", &[Number, Number], Number, MayFail);
pub const NUMBER_REMAINDER: Routine = routine(BIG, "remainder", &[Number, Number], Number, MayFail);
pub const NUMBER_EQUAL: Routine = routine(BIG, "equal", &[Number, Number], Boolean, Total);
pub const NUMBER_LESS: Routine = routine(BIG, "less", &[Number, Number], Boolean, Total);
pub const NUMBER_LESS_OR_EQUAL: Routine = routine(BIG, "lessOrEqual", &[Number, Number], Boolean, Total);
pub const NUMBER_COMPARE: Routine = routine(BIG, "compare", &[Number, Number], Long, Total);
pub const NUMBER_IS_NEGATIVE: Routine = routine(BIG, "isNegative", &[Number], Boolean, Total);
pub const NUMBER_HASH: Routine = routine(BIG, "hash", &[Number], Long, Total);
/// The nearest `long`.
pub const NUMBER_CLAMP: Routine = routine(BIG, "clamp", &[Number], Long, Total);
pub const SHOW_NUMBER: Routine = routine(BIG, "show", &[Number], String, Total);
pub const IS_NUMBER: Routine = routine(TEXT, "isInteger", &[String], Boolean, Total);
/// Gives 0 for what is not a number.
pub const PARSE_NUMBER: Routine = routine(BIG, "parse", &[String], Number, Total);

// These run the methods of objects that Java passed in, which may do anything.
pub const HOST_EQUAL: Routine = routine(HOST, "equal", &[Borrowed, Borrowed], Boolean, Impure);
pub const HOST_COMPARE: Routine = routine(HOST, "compare", &[Borrowed, Borrowed], Long, Impure);
pub const HOST_HASH: Routine = routine(HOST, "hash", &[Borrowed], Long, Impure);

pub const ARGUMENT_COUNT: Routine = routine(ARGUMENTS, "count", &[COMMAND_LINE], Long, Total);
pub const ARGUMENT: Routine = routine(ARGUMENTS, "get", &[COMMAND_LINE, Long], String, Impure);
pub const IS_BOOLEAN: Routine = routine(ARGUMENTS, "isBoolean", &[String], Boolean, Total);
// These end the program if the command line is wrong.
pub const EXPECT_ARGUMENTS: Routine = routine(ARGUMENTS, "expect", &[COMMAND_LINE, Long], Void, Impure);
pub const LONG_ARGUMENT: Routine = routine(ARGUMENTS, "getLong", &[COMMAND_LINE, Long], Long, Impure);
pub const BOOLEAN_ARGUMENT: Routine = routine(ARGUMENTS, "getBoolean", &[COMMAND_LINE, Long], Boolean, Impure);
/// The last parameter is whether a negative number is wrong.
pub const DIGITS_ARGUMENT: Routine = routine(ARGUMENTS, "getDigits", &[COMMAND_LINE, Long, Boolean], String, Impure);
/// Ends the program for wrong usage, with this message.
pub const REFUSE_ARGUMENTS: Routine = routine(ARGUMENTS, "refuse", &[String], Void, Impure);

const fn routine(
    class: &'static str,
    method: &'static str,
    parameters: &'static [Passing],
    result: Passing,
    effect: Effect,
) -> Routine {
    let (class, method) = (Cow::Borrowed(class), Cow::Borrowed(method));
    Routine { class, method, parameters: Cow::Borrowed(parameters), result, effect }
}
