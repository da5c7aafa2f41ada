//! Help for the syntax errors that people make most, from habit or by pasting.

use super::fault::Fault;
use super::{TokenKind, is_capitalised};
use crate::diagnostic::quote;

pub(super) const COMMENTS: &str = "comments are `# ...`, `// ...` or `/* ... */`";
pub(super) const SEMICOLON_FOR_IN: &str = "a `;` does not end a declaration; write `in`";

pub(super) fn hint(fault: &Fault) -> Option<String> {
    let fixed = pasted(fault).or_else(|| foreign_form(fault)).or_else(|| habit(fault)).or_else(|| misplaced(fault));
    let specific = qualified_name(fault).or_else(|| fixed.map(str::to_owned));
    specific.or_else(|| needs_brackets(fault)).or_else(|| reserved(fault))
}

/// Whether the token was meant to go on with the expression, so that it is no help to say what would end it.
pub(super) fn is_foreign_operator(fault: &Fault) -> bool {
    fault.follows_expression() && habit(fault).is_some()
}

/// Characters that a word processor, a web page or another encoding put there.
fn pasted(fault: &Fault) -> Option<&'static str> {
    Some(match fault.text(0) {
        "“" | "”" | "„" | "‘" | "’" | "«" | "»" => {
            "this is a curly quote; strings stand between straight ones: `\"`"
        }
        "→" | "⟶" | "⇒" | "↦" => "this is a typeset arrow; write `->`",
        "−" | "–" | "—" | "‐" | "‑" => "this is a typeset dash; write `-`",
        "×" | "·" | "∗" => "write `*` to multiply",
        "÷" => "write `/` to divide",
        "≤" => "write `<=`",
        "≥" => "write `>=`",
        "≠" => "write `!=`",
        "…" => "write `..`",
        "\u{1b}" => "this begins a terminal's colour code; copy the text without colours",
        "\0" => "the file may be UTF-16; save it as UTF-8",
        "\u{200b}" | "\u{200c}" | "\u{200d}" | "\u{2060}" | "\u{ad}" => "this character is invisible; delete it",
        _ => return None,
    })
}

fn qualified_name(fault: &Fault) -> Option<String> {
    let name = fault.after.get(1).filter(|next| next.kind == TokenKind::Name)?;
    let is_qualified = fault.text(0) == "." && is_capitalised(fault.text(-1)) && !fault.expects("`->`");
    is_qualified.then(|| format!("names are not qualified by a module; write {}", quote(name.text)))
}

/// A form of another language, which reads as a call or as brackets until this token.
fn foreign_form(fault: &Fault) -> Option<&'static str> {
    const OPERATORS: [&str; 15] = ["+", "-", "*", "/", "%", "++", "::", "==", "!=", "<", "<=", ">", ">=", "&&", "||"];
    let is_section = match (fault.text(-1), fault.text(0), fault.text(1)) {
        ("(", "*", next) => next == ")",
        ("(", operator, _) | (operator, ")", _) => OPERATORS.contains(&operator),
        _ => false,
    };
    Some(match (fault.text(0), fault.text(1)) {
        _ if is_section && fault.expects("an expression") => {
            "an operator needs both operands; as a function it is written `fun a b -> a + b`"
        }
        ("=", ">") | ("->" | ":" | ".", _) if fault.follows_call_of(&["fn", "lambda", "function"]) => {
            "a function is written `fun x -> ...`"
        }
        ("=", ">") if fault.follows_expression() => "write `fun x -> ...` for a function, or `>=` to compare",
        ("=", _) if fault.follows_call_of(&["type", "datatype", "enum"]) => {
            "a type is declared with `data`: `data Colour = Red | Green in ...`"
        }
        ("=", _) if fault.follows_call_of(&["and"]) && !fault.expects("`then`") => {
            "`and` joins only the plain names of a `let`; declare a pattern or a `var` by itself"
        }
        ("then", _) if fault.since(&["then"]).any(|word| matches!(word, "elif" | "elsif" | "elseif")) => {
            "write `else if`"
        }
        _ => return None,
    })
}

/// What another language would accept.
fn habit(fault: &Fault) -> Option<&'static str> {
    Some(match (fault.text(-1), fault.text(0), fault.text(1)) {
        ("<", ">", _) => "write `!=` for \"not equal\"",
        ("/", "=", _) => "write `!=` for \"not equal\", or `x := x / 2` to divide a `var`",
        ("%", "=", _) => "there is no `%=`; write `x := x % 2`",
        (";", ";", _) => "there is no `;;`; write `in` after a declaration, and one `;` between steps",
        ("==" | "!=", "=", _) => "the equality operators are `==` and `!=`",
        (_, "=", ">") if fault.expects("`->`") => "write `->`",
        (_, "=" | ".", _) if fault.expects("`->`") => "write `->` before the body",
        (_, "=", _) if fault.text(-2) == "for" => "a loop over numbers is `for i in 1 .. 10 do ... done`",
        (_, "=", _) if fault.follows_expression() => {
            "write `==` to compare, `:=` to assign a `var`, or `let` to declare"
        }
        (_, "==" | ":=", _) if fault.expects("`=`") => "a declaration takes a single `=`",
        ("(", "*", _) => COMMENTS,
        (_, "*", _) if fault.follows_expression() => "the type of a tuple is written `(Int, Bool)`",
        (_, ":", _) if fault.expects("`->`") => "write `::` to match a list; an annotation needs brackets: `(x : Int)`",
        ("*", "*", _) => "there is no operator for powers",
        (_, "|", ">") => "there is no `|>`; write the function before its argument",
        (_, "!", _) => "write `not` to negate a `Bool`; a `var` is read by its name alone",
        (_, "&", _) => "write `&&`",
        (_, "^", _) => "write `++` to join strings",
        (_, "@", _) => "write `append xs ys` to join lists",
        (_, "\\", _) => "a function is written `fun x -> ...`",
        (_, "'", _) => "strings stand between `\"`, and a type variable is a plain name such as `a`",
        (_, "{" | "}", _) => "group with round brackets; a record is `data` with named fields",
        (_, ".", _) if fault.before.last().is_some_and(|last| last.kind == TokenKind::Number) => {
            "all numbers are integers"
        }
        (_, ".", _) => "a field is read by a function: write `age user` for `user.age`",
        (_, "..", _) if fault.expects("`]`") => "write `range 1 10` for a list of numbers",
        ("let", "var", next) if next != "=" => "write `var` without `let`",
        _ => return None,
    })
}

/// Good tokens in the wrong place.
fn misplaced(fault: &Fault) -> Option<&'static str> {
    Some(match (fault.text(-1), fault.text(0)) {
        ("rec", "=") => "`rec` is reserved, so it cannot be a name",
        (";", "else") => "remove the `;` before `else`",
        (";", "in" | "|" | "]" | ",") => "a last `;` may stand only before `done`, `)` or the end of the file",
        (_, "else") if fault.follows_expression() && !fault.expects("`then`") => {
            "a `;` ends an `if`; put a branch of several steps in brackets"
        }
        (_, "import" | "export") if !fault.expects("a name") => {
            "`import` and `export` stand at the top level, after the `in` of what precedes them"
        }
        (_, "->") if fault.text(-2) == "fix" => "write `fix f e` without an arrow, or `rec f -> e` with one",
        (_, "->") if fault.follows_expression() => "is a `fun` missing, or the `|` before an arm?",
        (_, "|" | ",") if fault.expects("`->`") => "an arm has one pattern; a tuple needs its brackets",
        (_, ",") if fault.follows_expression() || fault.expects("`=`") => "a tuple needs its brackets: `(a, b)`",
        (_, ":") if fault.follows_expression() => "an annotation needs brackets, `(e : Int)`; `::` builds a list",
        (_, ")") if !fault.expects("`)`") && fault.expects("the end of the file") => "this bracket closes nothing",
        (_, "") if fault.expects("`in`") && fault.since(&["let", "var"]).any(|text| text == ";") => SEMICOLON_FOR_IN,
        (_, "") if fault.expects("`in`") && fault.before.first().is_some_and(|first| first.text == "var") => {
            "a `var` is local to the expression after its `in`; only `let` and `data` can stand alone"
        }
        ("done", _) if !fault.after.is_empty() && fault.follows_expression() => "write `;` after `done` to go on",
        _ if fault.expects("`=`") && fault.after.first().is_some_and(|found| found.is_atom() || found.text == "[") => {
            "is an `=` missing? A parameter is a name, or a pattern in round brackets"
        }
        _ => return None,
    })
}

fn needs_brackets(fault: &Fault) -> Option<String> {
    let (function, keyword) = (fault.text(-1), fault.text(0));
    match keyword {
        _ if !fault.follows_expression() => None,
        "delay" | "lazy" if fault.before.last()?.kind == TokenKind::Name => {
            Some(format!("as an argument, `{keyword}` needs brackets: `{function} ({keyword} ...)`"))
        }
        "delay" | "lazy" => Some(format!("as an argument, `{keyword}` needs brackets: `({keyword} ...)`")),
        "while" | "for" => Some("is a `;` or an `in` missing before the loop?".to_owned()),
        _ => None,
    }
}

fn reserved(fault: &Fault) -> Option<String> {
    let found = fault.after.first().filter(|found| found.kind == TokenKind::Keyword)?;
    let wants_name = fault.expects("a name") || fault.expects("a pattern");
    let is_used_as_name = wants_name && found.text != "in" || matches!(fault.text(1), "=" | "->");
    is_used_as_name.then(|| format!("`{}` is reserved, so it cannot be a name", found.text))
}
