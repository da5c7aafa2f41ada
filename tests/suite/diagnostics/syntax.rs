//! Programs that do not parse.

use insta::assert_snapshot;

use super::{rejection, transcript, type_of};

#[test]
fn something_is_missing() {
    assert_snapshot!(transcript(
        1,
        &[
            "",
            "# let x = 1 in x + 1",
            "1 +\n# more to come\n",
            "(1 + (2 * 3)",
            "[1, 2",
            "1 + 2)",
            "if true 1 else 2",
            "match 1 | _ -> 2",
            "match 1 with",
            "while true do print 1",
            "for x [1] do () done",
            "let b 2 in b",
            "let = 1 in 2",
            "fun -> 1",
            "fun (x : ) -> x",
            "data T = in 1",
            "data = A in 1",
            "import shapes in 1",
            "export 1",
            "var x = 1",
        ]
    ));
}

#[test]
fn in_is_missing() {
    assert_snapshot!(transcript(
        1,
        &[
            "let a = 1\nlet b = 2 in\na + b",
            "let double x = x * 2\ndouble 4",
            "let f x =\n  let y = x + 1\n  y * 2\nin\nf 1",
            "(let a = 1\nlet b = 2 in b)",
            "data T = A | B\nlet x = A in x",
            "export let a = 1\nexport let b = 2",
            "let a = 1 let b = 2 in b",
        ]
    ));
}

#[test]
fn bad_tokens() {
    assert_snapshot!(transcript(
        1,
        &[
            "1 $ 2",
            "print \"open\n",
            "1 /* open\n+ 2",
            r#""\q and \u00e9""#,
            "0x1F",
            "1.5",
            "print “hello”",
            "fun x → x",
            "3 − 1",
            "1 +\u{200b} 2",
        ]
    ));
}

#[test]
fn habits_of_other_languages() {
    assert_snapshot!(transcript(
        1,
        &[
            "let x = 1 in if x = 1 then 2 else 3",
            "let x == 1 in x",
            "fun x => x",
            "\\x -> x",
            "1 <> 2",
            "!true",
            "\"a\" ^ \"b\"",
            "[1] @ [2]",
            "[1; 2]",
            "[1 .. 3]",
            "(* note *) 1",
            "[1] |> sum",
            "'a'",
            "for i = 1 to 3 do () done",
            "fun user -> user.age",
            "fun (xs : int list) -> xs",
            "data tree = leaf in 1",
            "data T = A (Int * Int) in 1",
            "match [] with x:xs -> 1",
        ]
    ));
}

#[test]
fn forms_of_other_languages() {
    assert_snapshot!(transcript(
        1,
        &[
            "type C = A | B in A",
            "fn x => x + 1",
            "map (x => x) [1]",
            "let (a, b) = (1, 2) and c = 3 in a",
            "let c = 3 and (a, b) = (1, 2) in a",
            "var x = 4 in x /= 2; x",
            "var x = 4 in x %= 2; x",
            "List.map succ [1]",
            "let f x = x + 1;;\nf 2;;",
            "if 1 < 2 then 1 elif 2 < 3 then 2 else 3",
            "fold (+) 0 [1]",
            "fold (*) 1 [1]",
            "fold (-) 0 [1]",
            "map (+ 1) [1]",
        ]
    ));
}

#[test]
fn habits_that_read_as_something_else() {
    assert_snapshot!(transcript(
        1,
        &[
            "-- two words\n1",
            "1 -- one, two",
            "var x = 1 in x <- 2; x",
            "var s = \"\" in s <- \"a\"; s",
            "let x = 5; x + 1",
            "let x = 5; let y = 6; x + y",
            "match 1 with | n when n > 0 -> 1 | _ -> 0",
            "match 1 with n if n > 0 -> 1 | _ -> 0",
            "match None with Some n when iszero n -> 1 | _ -> 0",
            "match readLine with Some x -> x | None -> \"\"",
        ]
    ));
}

#[test]
fn honest_lookalikes_are_not_blamed() {
    assert_eq!(type_of("let when = 2 in 1 -- when <- 1"), "Bool");
    assert!(rejection("let loop n = print n; loop n").contains("let rec"));
    assert!(rejection("print \"a -- b <- c\"; nowhere # -- d").contains("unknown name"));
    assert!(rejection("match 1 with _ -> if nowhere then 1 else 2").contains("unknown name"));
}

#[test]
fn misplaced_forms() {
    assert_snapshot!(transcript(
        1,
        &[
            "let f x = x in force delay f 1",
            "1 < 2 < 3",
            "(1,)",
            "1, 2",
            "let a, b = (1, 2) in a",
            "let data = 1 in data",
            "fun lazy -> 1",
            "fix f -> f",
            "if true then print 1; else print 2",
            "if true then print 1; print 2 else print 3",
            "let f x = print x; in f 1",
            "var x = 1 in 1 + x := 2",
            "print 1; import \"a.pcf\" in 2",
            "match 1 with 1 | 2 -> 3",
            "match 1 with\n| 1 -> 2\n_ -> 3",
            "match [1] with cons x y -> 1",
            "while false do () done\nprint 1",
            "print 1\nwhile false do () done",
        ]
    ));
}

#[test]
fn later_declarations_are_parsed_too() {
    let independent = "let a = 1 + in\nlet b = 2 in\nlet c = (3 in\nlet d = 4 in a";
    assert_snapshot!(transcript(1, &[independent, "(1 + $ +\nlet b = 2 in b)"]));
}

#[test]
fn options_in_comments() {
    assert_snapshot!(transcript(1, &["# pcf: --untypd\n1", "# pcf: --strategy lazy\n1", "# pcf: -O0\n1"]));
}
