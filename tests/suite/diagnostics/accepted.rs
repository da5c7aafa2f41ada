//! The corners of the grammar and of inference, by the types that they give.

use super::{rejection, type_of};

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (program, expected) in cases {
        assert_eq!(type_of(program), *expected, "{program}");
    }
}

#[test]
fn grammar() {
    check(&[
        ("let and a b = a && b in and true false", "Bool"),
        ("let and = 1 in let f = max and 2 and g x : Int = x in g f == and", "Bool"),
        ("data A a = X (B a) and B a = Y a | Z (A a) in X (Y 1)", "A Int"),
        ("([1, 2,], (true, \"\",),)", "(List Int, (Bool, String))"),
        ("(print 1;); print 2;", "Unit"),
        ("delay - abs 1", "Lazy Int"),
        ("lazy fun x -> x", "Lazy (a -> a)"),
        ("var u = () in var n = 0 in u := n += 1", "Unit"),
        ("() == while false do () done", "Bool"),
        ("fun x -> match x with -1 :: _ -> 1 | _ -> 0", "List Int -> Int"),
        ("let cafe\u{301} = 1 in\u{a0}cafe\u{301}//\r+ 1", "Int"),
        ("(abs if true then 1 else 2, abs match 1 with n -> n, abs var v = 1 in v)", "(Int, Int, Int)"),
        ("(abs data T = A in 1, abs rec n -> 1, abs fix n 1, abs let n = 1 in n)", "(Int, Int, Int, Int)"),
        ("let x = 1 in", ""),
    ]);
}

#[test]
fn only_keywords_are_reserved() {
    for keyword in pcfc::syntax::KEYWORDS {
        assert!(rejection(&format!("let {keyword} = 1 in 2")).contains("reserved"), "{keyword}");
        assert_eq!(type_of(&format!("let {keyword}s = 1 in abs {keyword}s")), "Int");
    }
}

#[test]
fn values_are_generalised() {
    check(&[
        ("let (f, e) = ((fun x -> x), []) in (f 1, f true, 1 :: e, true :: e)", "(Int, Bool, List Int, List Bool)"),
        (
            "let e = Some [] :: [] in (Some [1] :: e, Some [()] :: e)",
            "(List (Option (List Int)), List (Option (List Unit)))",
        ),
        ("let f = rec f -> fun x -> x in (f 1, f true)", "(Int, Bool)"),
        ("let f = let rec g x = x in g in (f 1, f true)", "(Int, Bool)"),
        ("let rec id x = x and n = 1 + 1 in (id n, id true)", "(Int, Bool)"),
        ("data Box a = Box (item : a) in (item (Box 1), item (Box true))", "(Int, Bool)"),
        ("data B a = B (List a) in let (B e) = B [] in (1 :: e, true :: e)", "(List Int, List Bool)"),
    ]);
}

#[test]
fn nothing_else_is_generalised() {
    for program in [
        "let f = (fun x -> x) (fun x -> x) in (f 1, f true)",
        "var e = [] in let f = e in (1 :: f, true :: f)",
        "let rec get u = cell and cell = reverse [] in (1 :: get (), true :: get ())",
        "fun x -> let y = x in (y + 1, not y)",
    ] {
        assert!(rejection(program).starts_with("error: mismatched types"), "{program}");
    }
}

#[test]
fn exports_come_before_the_result() {
    let program =
        "export data User = User (age : Int) in export let none = reverse [] in export let id x = x in 1 :: none";
    assert_eq!(type_of(program), "age : User -> Int\nnone : List Int\nid : a -> a\nList Int");
}

#[test]
fn the_prelude_has_the_documented_types() {
    check(&[
        ("(fold, map)", "((a -> b -> a) -> a -> List b -> a, (c -> d) -> List c -> List d)"),
        ("(nth, lookup)", "(Int -> List a -> Option a, b -> List (b, c) -> Option c)"),
        ("(sort, min, length)", "(List a -> List a, Int -> Int -> Int, List b -> Int)"),
    ]);
}
