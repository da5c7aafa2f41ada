//! `pcf fmt`.

mod properties;

use insta::assert_snapshot;

use crate::support::{Folder, project};

const UNTIDY: &str = r#"# pcf: --strategy need


import "a.pcf" in export data Shape a = | Dot | Box (width:Int) (tag : List a) and Many=Many (List(Shape Int))in
data Instruction = Push Int | Load String | Store String | Jump Int | JumpIfZero Int | Call String Int | Return in
let fact=fix f fun n->ifz n then 1 else n*f(n-1) in let even = rec e -> fun n -> lazy -n in
let rec go (a,b) : Int=match a with []-> -1 # empty
  | x::rest->print x;

  /* then */ go(rest,b,)
and other = fixfun g x->x in
let primes = [2,3,5,7,11,13,17,19,23,29,31,37,41,43,47,53,59,61,67,71,73,79,83,89,97,101,103,107,109,113] in
let orZero o = match o with | Some n -> n | None -> 0 in
var total=0 in for i in 1..10 do total+=i; done;
while total > 0 do total -= 1; print total;
// no more
done;
if total == 1000000000000 then "the first of the answers" else if total == 2 then (print 1; "the second") else "none";
"#;

#[test]
fn the_layout() {
    assert_snapshot!(Folder::new().pcf_with_input(&["fmt", "-"], UNTIDY).success());
}

#[test]
fn files_in_a_folder_are_rewritten_and_mean_the_same() {
    let folder = Folder::new().with("code/main.pcf", "\u{feff}let x=2 in # two\r\nx*x").with("code/notes.txt", "1+1");
    assert_eq!(folder.pcf(&["fmt", "code"]).success(), "");
    assert_eq!(folder.read("code/main.pcf"), "let x = 2 in # two\nx * x\n");
    assert_eq!(folder.read("code/notes.txt"), "1+1");
    assert_eq!(folder.pcf(&["eval", "code/main.pcf"]).success(), "NUM 4\n");
}

#[test]
fn check_lists_files_and_changes_none() {
    let folder = Folder::with_main("1+1").with("tidy.pcf", "1 + 1\n");
    let outcome = folder.pcf(&["fmt", "--check", "main.pcf", "tidy.pcf"]);
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), "main.pcf\n"));
    assert_eq!(folder.read("main.pcf"), "1+1");
    folder.pcf(&["fmt", "--check", "tidy.pcf"]).success();
}

#[test]
fn a_file_that_does_not_parse_is_left_alone() {
    let folder = Folder::new().with("a.pcf", "(1+").with("b.pcf", b"\xff").with("c.pcf", "1+1");
    let errors = folder.pcf(&["fmt", "."]).failure(1);
    assert!(errors.contains("a.pcf:1:4") && errors.contains("not UTF-8"), "{errors}");
    assert_eq!([folder.read("a.pcf"), folder.read("c.pcf")], ["(1+", "1 + 1\n"]);
}

#[test]
fn the_prelude_is_formatted() {
    Folder::new().pcf(&["fmt", "--check", &project("src/types/prelude.pcf").to_string_lossy()]).success();
}
