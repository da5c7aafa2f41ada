//! Programs that cross the JVM's limits, alone and together. `scripts/large-programs` times larger ones.

use itertools::Itertools;

use crate::jars::{build_within_limits, run_client, verify_jars};
use crate::support::Folder;

/// Enough statements for several pieces.
const LONG: usize = 900;
/// More than a method has slots for.
const WIDE: usize = 300;

/// The program is a function of a number, so that nothing can be worked out at compile time.
/// At both levels of optimisation, its jar must have no large method, verify, and do what the evaluator does.
#[track_caller]
fn check(program: &str) -> String {
    let folder = Folder::with_main(program);
    let expected = folder.pcf(&["eval", "main.pcf", "3"]);
    for (optimize, jar) in [(false, "plain.jar"), (true, "optimized.jar")] {
        assert!(build_within_limits(&folder.path("main.pcf"), optimize, &folder.path(jar)), "{}", expected.stderr);
        assert_eq!(folder.java(&["-Xmx32m", "-jar", jar, "3"]), expected);
    }
    verify_jars(&folder);
    expected.stdout + &expected.stderr
}

/// The template for each `#` from 1 to `count`.
fn each(template: &str, count: usize, between: &str) -> String {
    (1..=count).map(|number| template.replace('#', &number.to_string())).join(between)
}

/// An expression of `x` that keeps every one of its variables live to the end.
fn huge_body() -> String {
    format!("({} {})", each("let a# = x * # % 1009 in", LONG, "\n"), each("a#", LONG, " + "))
}

#[test]
fn a_huge_body_in_a_closure_a_promise_and_a_recursion() {
    let body = huge_body();
    check(&format!(
        "let rec deep x = if x == 0 then 0 else deep (x - 1) + {body} in
         fun n -> (map (fun f -> f n) [(fun x -> {body} + n), deep], let x = n in force (delay {body}))"
    ));
}

#[test]
fn a_huge_body_in_nested_loops_that_carry_many_variables() {
    let (declared, stepped) = (each("var v# = # in", WIDE, " "), each("v# := (v# + t) % 97;", WIDE, " "));
    check(&format!(
        "fun n -> var t = 0 in var names = [] in var odd = false in {declared}
         for i in 1 .. n do
           for x in 1 .. i do t += {}; odd := not odd done;
           {stepped} names := show t :: names
         done;
         (names, odd, {})",
        huge_body(),
        each("v#", WIDE, " + "),
    ));
}

#[test]
fn a_long_cycle_of_tail_calls_with_a_huge_member_takes_no_stack() {
    let ring =
        (1..WIDE).map(|at| format!("and s{at} k x = if k == 0 then x else s{} (k - 1) (x + {at})", (at + 1) % WIDE));
    let (ring, body) = (ring.format("\n"), huge_body());
    let folder = Folder::with_main(&format!(
        "let rec s0 k x = if k == 0 then x else s1 (k - 1) (if k < 1000 then {body} else 0)\n{ring} in fun k -> s0 k 0"
    ));
    // The last rounds are the same for any multiple of the ring's length.
    let expected = folder.pcf(&["eval", "main.pcf", "3000"]).success();
    assert_eq!(folder.build_and_run(&["-O0"], &["60000000"]).success(), expected);
    check(&folder.read("main.pcf"));
}

#[test]
fn huge_switches() {
    check(&format!(
        "data T = {} in
         let make n = match n with {} | _ -> C1 0 in
         let weigh t = match t with {} in
         fun n -> sum (map (fun k -> weigh (make (k * n))) (range (-5) {WIDE}))",
        each("C# Int", WIDE, " | "),
        each("| # -> C# n", WIDE, " "),
        each("| C# v -> v * #", WIDE, " "),
    ));
}

#[test]
fn many_parameters_fields_and_captures() {
    let (names, total) = (each("a#", WIDE, " "), each("a# * #", WIDE, " + "));
    check(&format!(
        "data Wide = Wide{} in
         let rec f k {names} =
           if k > 0 then (let (w, g, p) = f (k - 1) {names} in print k; (w, g, p))
           else ([Wide {names}], [(fun y -> y + {total}), succ], delay ({total})) in
         fun x -> let (w, g, p) = f x {} in (map (fun (Wide {names}) -> {total}) w, map (fun h -> h x) g, force p)",
        " Int".repeat(WIDE),
        each("(x + #)", WIDE, " "),
    ));
}

#[test]
fn more_constants_than_a_class_can_hold() {
    let functions = (0..340).map(|at| {
        format!("let rec f{at} x = if x < 0 then f{at} 0 else {} in", each(&format!("x / 9{at}00#"), 100, " + "))
    });
    let folder =
        Folder::with_main(&format!("{} fun x -> {}", functions.format("\n"), each("f# x", 339, " + ") + " + f0 x"));
    assert_eq!(folder.build_and_run(&["-O0"], &["3"]).success(), "NUM 0\n");
}

#[test]
fn long_strings_and_names() {
    let (text, name) = ("é\u{1F600}".repeat(20_000), "n".repeat(70_000));
    let output = check(&format!("fun x -> print (\"{text}\" ++ show x); let rec {name} = {name} + x in {name}"));
    assert!(output.ends_with("nnn is defined in terms of itself\n"));
}

#[test]
fn a_failure_in_a_late_piece_has_its_line() {
    let output = check(&format!("fun x -> var t = x in\n{}\nt / (x - 3)", each("t += x * #;", LONG, "\n")));
    assert_eq!(output, format!("main.pcf:{}: error: division by zero\n", LONG + 2));
}

#[test]
fn a_stream_that_crosses_pieces_is_freed() {
    check(&format!(
        "data Stream = Cons Int (Lazy Stream) in
         let rec from n = Cons n (delay from (n + 1)) in
         let rec skip n (Cons x rest) = if n == 0 then x else skip (n - 1) (force rest) in
         fun x -> let s = from x in print (skip 1 s); print {}; skip (x * 300000) s",
        huge_body(),
    ));
}

#[test]
fn a_library_with_a_long_chain_of_calls_fits_a_small_stack() {
    let chain = (1..5_000).map(|at| format!("let f{at} x = f{} x + 1 in", at - 1)).join("\n");
    let client = "class Client { public static void main(String[] a) { System.out.print(lib.Chain.last(1)); } }";
    let folder = Folder::with_main(&format!("let f0 x = x in {chain} export let last x = f4999 x"));
    folder.write("Client.java", client);
    folder.pcf(&["build", "main.pcf", "-O0", "--class", "lib.Chain"]).success();
    assert_eq!(run_client(&folder, "Client", &["-Xss256k"]), "5000");
}
