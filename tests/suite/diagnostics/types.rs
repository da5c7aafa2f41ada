//! Programs with unknown names, wrong types or missing cases.

use insta::assert_snapshot;

use super::{rejection, transcript};

#[test]
fn names() {
    assert_snapshot!(transcript(
        1,
        &[
            "let total = 1 in totl",
            "lenght [True]",
            "let fact n = if n == 0 then 1 else n * fact (n - 1) in fact 5",
            "let a = (let inner = 1 in inner) in inner",
            "let f x = helper x in\nlet helper x = x in f 1",
            "let _ = 1 in _",
            "7 mod 2",
            "fun (x : Itn) -> x",
            "fun (x : string) -> x",
            "match None with Non -> 1",
            "let Big = 1 in match 1 with Big -> 1",
            "data Tier = Gold | Basic in let rate Gold = 10 in rate Basic",
            "let (a, a) = (1, 2) in a",
            "let x = 1 in x := 2",
            "9223372036854775808",
        ]
    ));
}

#[test]
fn mismatches() {
    assert_snapshot!(transcript(
        1,
        &[
            "if true then 1 else false",
            "if 0 then 1 else 2",
            "ifz true then 1 else 2",
            "if true then 1",
            "[1, \"two\"]",
            "1 == true",
            "(true : Int)",
            "let f x : Bool = x + 1 in f",
            "map (fun x -> x + 1) [true]",
            "succ (fun x -> x + 1)",
            "match 1 with \"one\" -> 1 | _ -> 2",
            "var x = 1 in x := true",
            "var x = 1 in x == 2; x",
            "for x in 3 do x done",
            "fun x -> x x",
            "1 2",
            "succ 1 2",
            "data T = A in let a = A in data T = B in a == B",
        ]
    ));
}

#[test]
fn slips() {
    assert_snapshot!(transcript(
        1,
        &[
            "succ pred 7",
            "[1] ++ [2]",
            "\"a\" + \"b\"",
            "\"a\" ++ 1",
            "\"a\" < \"b\"",
            "let xs = [1] in xs[0]",
            "let xs = [1] in print xs[0]",
            "let xs = [1] in succ xs[0]",
            "force (delay 1 + 2)",
            "let p = delay 1 in p + 2",
            "abs -1",
            "max (1, 2)",
            "let add (a, b) = a + b in add 1 2",
            "max 1 + 2",
            "toInt \"1\" + 1",
            "print 1\nprint 2",
        ]
    ));
}

#[test]
fn data() {
    assert_snapshot!(transcript(
        1,
        &[
            "data T = A | A in 1",
            "fun (xs : Int list) -> xs",
            "data Box = Box a in 1",
            "data T = A List Int in 1",
            "data Nest a = End | Deeper a (Nest (a, a)) in 1",
            "data T = A (size : Int) | B (size : Bool) in 1",
            "data Pair = Pair Int Int in fun (Pair a) -> a",
            "export let push = var items = [] in fun x -> items := x :: items",
        ]
    ));
}

#[test]
fn missing_cases() {
    assert_snapshot!(transcript(
        1,
        &[
            "data Light = Red | Amber | Green in fun l -> match l with Red -> 0 | Green -> 1",
            "fun (x :: _) -> x",
            "fun xs -> match xs with [] -> 0 | [_] -> 1",
            "fun p -> match p with (true, _) -> 0 | (_, None) -> 1",
            "fun o -> match o with None -> 0 | Some None -> 1 | Some (Some []) -> 2",
            "fun n -> match n with 0 -> 0 | 1 -> 1",
            "fun s -> match s with \"\" -> 0",
        ]
    ));
}

#[test]
fn independent_errors_are_each_reported_once() {
    let program = "let a = 1 + true in\nlet b = nowhere 1 in\nlet (c, d) = b in\nlet e = not 3 in\n\
        print (a ++ c); nowhere (d b);\nmatch b with None -> e 1";
    assert_snapshot!(transcript(1, &[program]));
}

#[test]
fn lists_made_of_functions_are_sent_to_untyped() {
    let program = "let cons = fun x -> fun xs -> fun n -> ifz n then x else ifz pred n then xs else false in\n\
        let nil = fun n -> true in\ncons 1 (cons 2 (cons 3 nil)) 0";
    assert_snapshot!(transcript(1, &[program]));
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let errors = rejection(&("print (1 + true);\n".repeat(3000) + "()"));
    assert_eq!(errors.matches("error: ").count(), pcfc::diagnostic::MAX_REPORTED);
}
