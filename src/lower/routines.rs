//! The Java methods that compiled code calls. None of them builds or walks PCF data.

use std::borrow::Cow;

use crate::ir::Effect::{Impure, MayFail, Total};
use crate::ir::Passing::{Boolean, Borrowed, Long, Number, String, Value, Void};
use crate::ir::{Passing, Routine};

/// The command line, which is the one parameter of the main entry.
pub const COMMAND_LINE: Passing = Passing::Host(Cow::Borrowed(ARGUMENTS));
/// A function or lazy value that Java passed in.
pub const CALLBACK: Passing = Passing::Host(Cow::Borrowed("pcf/runtime/Callback"));
/// What Java passes to a constructor.
pub const FIELDS: Passing = Passing::Host(Cow::Borrowed("[Ljava/lang/Object;"));
const BUILDER: Passing = Passing::Host(Cow::Borrowed("java/lang/StringBuilder"));
/// A list of strings that never changes.
const PIECES: Passing = Passing::Host(Cow::Borrowed("java/util/ArrayList"));

const ARGUMENTS: &str = "pcf/runtime/Arguments";
const BIG: &str = "pcf/runtime/Big";
const CHARACTERS: &str = "pcf/runtime/Characters";
const CONSOLE: &str = "pcf/runtime/Console";
const HOST: &str = "pcf/runtime/Host";
const INPUT: &str = "pcf/runtime/Input";
const STRINGS: &str = "pcf/runtime/Strings";
const TEXT: &str = "pcf/runtime/Text";

pub const PRINT_LINE: Routine = Routine::new(CONSOLE, "printLine", &[String], Void, Impure);
pub const HAS_LINE: Routine = Routine::new(INPUT, "hasLine", &[], Boolean, Impure);
pub const READ_LINE: Routine = Routine::new(INPUT, "readLine", &[], String, Impure);

pub const CONCATENATE: Routine = Routine::new(TEXT, "concatenate", &[String, String], String, Total);
pub const CONCATENATE_3: Routine = Routine::new(STRINGS, "concatenate", &[String, String, String], String, Total);
pub const CONCATENATE_4: Routine =
    Routine::new(STRINGS, "concatenate", &[String, String, String, String], String, Total);
pub const STRING_EQUAL: Routine = Routine::new(STRINGS, "equal", &[String, String], Boolean, Total);
/// By code point. Like every comparison here, it gives -1, 0 or 1.
pub const STRING_COMPARE: Routine = Routine::new(CHARACTERS, "compare", &[String, String], Long, Total);
pub const STRING_HASH: Routine = Routine::new(STRINGS, "hash", &[String], Long, Total);
pub const SHOW_STRING: Routine = Routine::new(TEXT, "quote", &[String], String, Total);
pub const SHOW_LONG: Routine = Routine::new(TEXT, "show", &[Long], String, Total);
pub const ORD: Routine = Routine::new(CHARACTERS, "ord", &[String], Long, MayFail);
pub const CHR: Routine = Routine::new(CHARACTERS, "chr", &[Long], String, MayFail);
pub const IS_LONG: Routine = Routine::new(TEXT, "isLong", &[String], Boolean, Total);
/// Gives 0 for what is not a number.
pub const PARSE_LONG: Routine = Routine::new(STRINGS, "parseLong", &[String], Long, Total);
pub const CODE_POINT_COUNT: Routine = Routine::new(CHARACTERS, "count", &[String], Long, Total);
/// The index is in UTF-16 units. Gives 0 for one out of range.
pub const CODE_POINT_AT: Routine = Routine::new(CHARACTERS, "codePointAt", &[String, Long], Long, Total);
/// Takes a code point and its index.
pub const INDEX_AFTER: Routine = Routine::new(CHARACTERS, "indexAfter", &[Long, Long], Long, Total);
/// The string of a number that is known to be a code point.
pub const CHARACTER: Routine = Routine::new(CHARACTERS, "character", &[Long], String, Total);
pub const SPLIT: Routine = Routine::new(CHARACTERS, "split", &[String, String], PIECES, Total);
pub const PIECE_COUNT: Routine = Routine::new(CHARACTERS, "count", &[PIECES], Long, Total);
/// Gives the empty string for an index out of range.
pub const PIECE: Routine = Routine::new(CHARACTERS, "piece", &[PIECES, Long], String, Total);

pub const NEW_BUILDER: Routine = Routine::new(STRINGS, "newBuilder", &[], BUILDER, Impure);
pub const APPEND_STRING: Routine = Routine::new(STRINGS, "append", &[BUILDER, String], Void, Impure);
pub const APPEND_QUOTED: Routine = Routine::new(TEXT, "appendQuoted", &[BUILDER, String], Void, Impure);
pub const APPEND_LONG: Routine = Routine::new(STRINGS, "append", &[BUILDER, Long], Void, Impure);
pub const APPEND_BOOLEAN: Routine = Routine::new(STRINGS, "append", &[BUILDER, Boolean], Void, Impure);
pub const APPEND_NUMBER: Routine = Routine::new(BIG, "append", &[BUILDER, Number], Void, Impure);
pub const APPEND_HOST: Routine = Routine::new(HOST, "append", &[BUILDER, Borrowed], Void, Impure);
pub const FINISH_BUILDER: Routine = Routine::new(STRINGS, "finish", &[BUILDER], String, Impure);

pub const NUMBER_ADD: Routine = Routine::new(BIG, "add", &[Number, Number], Number, Total);
pub const NUMBER_SUBTRACT: Routine = Routine::new(BIG, "subtract", &[Number, Number], Number, Total);
/// Subtraction that stops at 0.
pub const NUMBER_MONUS: Routine = Routine::new(BIG, "monus", &[Number, Number], Number, Total);
pub const NUMBER_MULTIPLY: Routine = Routine::new(BIG, "multiply", &[Number, Number], Number, Total);
pub const NUMBER_DIVIDE: Routine = Routine::new(BIG, "divide", &[Number, Number], Number, MayFail);
pub const NUMBER_REMAINDER: Routine = Routine::new(BIG, "remainder", &[Number, Number], Number, MayFail);
pub const NUMBER_EQUAL: Routine = Routine::new(BIG, "equal", &[Number, Number], Boolean, Total);
pub const NUMBER_LESS: Routine = Routine::new(BIG, "less", &[Number, Number], Boolean, Total);
pub const NUMBER_LESS_OR_EQUAL: Routine = Routine::new(BIG, "lessOrEqual", &[Number, Number], Boolean, Total);
pub const NUMBER_COMPARE: Routine = Routine::new(BIG, "compare", &[Number, Number], Long, Total);
pub const NUMBER_IS_NEGATIVE: Routine = Routine::new(BIG, "isNegative", &[Number], Boolean, Total);
pub const NUMBER_HASH: Routine = Routine::new(BIG, "hash", &[Number], Long, Total);
/// The nearest `long`.
pub const NUMBER_CLAMP: Routine = Routine::new(BIG, "clamp", &[Number], Long, Total);
pub const SHOW_NUMBER: Routine = Routine::new(BIG, "show", &[Number], String, Total);
pub const IS_NUMBER: Routine = Routine::new(TEXT, "isInteger", &[String], Boolean, Total);
/// Gives 0 for what is not a number.
pub const PARSE_NUMBER: Routine = Routine::new(BIG, "parse", &[String], Number, Total);

/// Whether two references are to one object. It may always say no, so it can only save work.
pub const IS_SAME: Routine = Routine::new("pcf/runtime/Intrinsics", "isSame", &[Borrowed, Borrowed], Boolean, Total);

// These run the methods of objects that Java passed in, which may do anything.
pub const HOST_EQUAL: Routine = Routine::new(HOST, "equal", &[Borrowed, Borrowed], Boolean, Impure);
pub const HOST_COMPARE: Routine = Routine::new(HOST, "compare", &[Borrowed, Borrowed], Long, Impure);
pub const HOST_HASH: Routine = Routine::new(HOST, "hash", &[Borrowed], Long, Impure);

pub const ARGUMENT_COUNT: Routine = Routine::new(ARGUMENTS, "count", &[COMMAND_LINE], Long, Total);
pub const ARGUMENT: Routine = Routine::new(ARGUMENTS, "get", &[COMMAND_LINE, Long], String, Impure);
pub const IS_BOOLEAN: Routine = Routine::new(ARGUMENTS, "isBoolean", &[String], Boolean, Total);
// These end the program if the command line is wrong.
pub const EXPECT_ARGUMENTS: Routine = Routine::new(ARGUMENTS, "expect", &[COMMAND_LINE, Long], Void, Impure);
pub const LONG_ARGUMENT: Routine = Routine::new(ARGUMENTS, "getLong", &[COMMAND_LINE, Long], Long, Impure);
pub const BOOLEAN_ARGUMENT: Routine = Routine::new(ARGUMENTS, "getBoolean", &[COMMAND_LINE, Long], Boolean, Impure);
/// The last parameter is whether a negative number is wrong.
pub const DIGITS_ARGUMENT: Routine =
    Routine::new(ARGUMENTS, "getDigits", &[COMMAND_LINE, Long, Boolean], String, Impure);
/// Ends the program for wrong usage, with this message.
pub const REFUSE_ARGUMENTS: Routine = Routine::new(ARGUMENTS, "refuse", &[String], Void, Impure);

pub const CALL_BACK: Routine = Routine::new("pcf/runtime/Callback", "call", &[CALLBACK, Value], Value, Impure);

/// Reads one of the [`FIELDS`].
pub fn element(passing: Passing) -> Routine {
    let method = match passing {
        Long => "longAt",
        Boolean => "booleanAt",
        String => "stringAt",
        _ => "objectAt",
    };
    Routine::new("pcf/runtime/Library", method, &[FIELDS, Long], passing, Impure)
}
