//! Programs that are accepted, but may not mean what they seem to.

use insta::assert_snapshot;

use super::{transcript, type_of};

#[test]
fn indentation() {
    assert_snapshot!(transcript(
        0,
        &[
            "if true then\n  print 1;\n  print 2;\n3",
            "if true then print 1;\n  print 2",
            "if true then\n  let x = 1 in\n  print x;\nprint 2",
            "match true with\n| true -> print 1\n| false -> print 2;\nprint 3",
            "match 1 with\n| n ->\n  match 2 with\n  | 0 -> 1\n| _ -> 2",
            "let id x = x\nlet other = 1 in other",
        ]
    ));
}

#[test]
fn code_that_does_nothing() {
    assert_snapshot!(transcript(
        0,
        &[
            "fun n -> match n with _ -> 0 | 1 -> 1",
            "fun p -> match p with (true, _) -> 0 | (_, true) -> 1 | (true, true) -> 2 | _ -> 3",
            "# pcf: --strategy need\nlet _ = print 1 in 2",
            "let f true = 1 in f false",
            "# pcf: untyped\n1",
            "# pcf --untyped\n1",
            "// PCF : --int big\n1",
        ]
    ));
}

#[test]
fn honest_programs_get_none() {
    for program in [
        "if true then print 1;\nprint 2",
        "let f x = if x then print 1;\n  print 2 in f true",
        "if false then () else\nlet x = 1 in\nprint x;\nprint 2",
        "match true with\n| true -> ()\n| false ->\n  print 2;\n  print 3",
        "match true with\n| true -> ()\n| false ->\nprint 2;\nprint 3",
        "match true with\n| true -> ()\n| false ->\nmatch 1 with\n| 0 -> ()\n| _ -> ()",
        "let pick true false = if 1 < 2 then true else false in print (pick 1 2)",
        "# pcf: --strategy need\nvar x = 0 in let _ = x := 1 in print x",
        "let _ = print 1 in ()",
        "# PCF -- a small language\n# pcf\n()",
    ] {
        assert_eq!(type_of(program), "Unit", "{program}");
    }
}
