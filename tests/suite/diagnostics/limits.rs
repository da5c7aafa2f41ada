//! Programs at and past the limits on size, nesting and types.

use itertools::Itertools;
use pcfc::source::MAX_BYTES;
use pcfc::syntax::MAX_NESTING;
use pcfc::types::MAX_DIGITS;

use super::{rejection, type_of};

/// What opens and closes a level, what is innermost, and how many levels that makes.
const NESTS: [(&str, &str, &str, usize); 7] = [
    ("(", "1", ")", 1),
    ("- ", "abs 1", "", 1),
    ("let x = ", "1", " in x", 1),
    ("if true then 1 + ", "1", " else 1", 1),
    ("match 1 with _ -> ", "1", "", 1),
    ("(); abs (", "1", ")", 2),
    ("abs let x = 1 and y = ", "1", " in y", 1),
];

fn nest((open, inner, close, _): (&str, &str, &str, usize), depth: usize) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

#[test]
fn nesting_is_allowed_up_to_the_limit() {
    for form in NESTS {
        assert_eq!(type_of(&nest(form, MAX_NESTING / form.3)), "Int", "{form:?}");
    }
}

#[test]
fn deeper_nesting_is_refused() {
    let deep = [MAX_NESTING + 1, 100 * MAX_NESTING].map(|depth| nest(NESTS[0], depth));
    let pattern = format!("fun {} -> 1", nest(("(", "x", ")", 1), MAX_NESTING + 1));
    let annotation = format!("(1 : {})", nest(("(", "Int", ")", 1), MAX_NESTING + 1));
    for program in deep.into_iter().chain([nest(NESTS[1], 2 * MAX_NESTING), pattern, annotation]) {
        assert!(rejection(&program).starts_with("error: the program is nested too deeply"));
    }
}

#[test]
fn chains_are_not_nesting() {
    let long = |link: &str| link.repeat(MAX_NESTING + 1);
    assert_eq!(type_of(&format!("({} x)", long("let x = 1 in (); "))), "Int");
    assert_eq!(type_of(&format!("{} 1", long("if true then 0 else "))), "Int");
    assert_eq!(type_of(&format!("match {0} [] with {0} _ -> 1 | _ -> 0", long("1 :: "))), "Int");
}

#[test]
fn a_fault_deep_inside_is_not_parsed_again_at_each_level() {
    for open in [
        "fun x -> a; (",
        "if a then if b then c else (",
        "match a with _ -> match b with _ -> c | _ -> (",
        "let x = (",
        "fun x -> 1 + (",
    ] {
        assert!(rejection(&format!("{} $", open.repeat(60))).starts_with("error: unexpected character `$`"));
    }
}

#[test]
fn a_huge_file_is_refused() {
    assert!(rejection(&" ".repeat(MAX_BYTES + 1)).contains("larger than 16 MiB"));
}

#[test]
fn a_huge_number_is_refused() {
    let program = format!("# pcf: --int big\n{}", "7".repeat(MAX_DIGITS + 1));
    assert!(rejection(&program).starts_with("error: this number is too long"));
}

#[test]
fn a_huge_type_is_refused() {
    let errors = rejection(&format!("let f x = (x, x) in {} f 1", "let f x = f (f x) in ".repeat(40)));
    assert!(errors.starts_with("error: a type is too large"));
    assert_eq!(errors.matches("error: ").count(), 1);
}

#[test]
fn a_shared_type_is_checked_and_abridged() {
    let pairs = |name: &str| format!("let {name} = ({name}, {name}) in ").repeat(200);
    let program = format!("fun p q -> {} {} if p == q then p else", pairs("p"), pairs("q"));
    assert!(type_of(&format!("{program} q")).len() < 20_000);
    let errors = rejection(&format!("{program} 1"));
    assert!(errors.contains("...") && errors.len() < 2_000, "{errors}");
}

#[test]
fn a_wide_match_is_checked() {
    let arm = |index| (0..60).map(|column| if column % 30 == index { "true" } else { "_" }).join(", ");
    let arms = (0..30).map(|index| format!("| ({}) -> 1\n", arm(index))).join("");
    assert!(type_of(&format!("fun x -> match x with\n{arms}| _ -> 0")).ends_with("Bool) -> Int"));
    assert!(rejection(&format!("fun x -> match x with\n{arms}")).contains("does not cover every case"));
}
