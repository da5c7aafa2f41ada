//! What only a small [`Host`] shows quickly. The golden cases and the differential test cover the language.

use std::io;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::{Host, evaluate};
use crate::frontend::analyze;
use crate::options::Overrides;

const MEBIBYTE: usize = 1 << 20;
const STREAMS: &str = "
    data Stream = Cons Int (Lazy Stream) in
    let rec from n = Cons n (delay from (n + 1)) in
    let rec skip n s = if n == 0 then s else let (Cons _ rest) = s in skip (n - 1) (force rest) in
    let head (Cons x _) = x in";

/// What the program prints, and then why it stopped.
fn run(text: &str, memory: usize, steps: u64) -> String {
    let program = analyze(Path::new("main.pcf"), &text, Overrides::default()).program.unwrap();
    let (mut output, interrupt) = (Vec::new(), &AtomicBool::new(false));
    let outcome =
        evaluate(&program, &[], &mut Host { input: &mut io::empty(), output: &mut output, interrupt, steps, memory });
    String::from_utf8(output).unwrap() + &outcome.err().map(|stop| stop.to_string()).unwrap_or_default()
}

#[track_caller]
fn check_in_little_memory(text: &str, expected: &str) {
    assert_eq!(run(text, MEBIBYTE, u64::MAX).trim_end(), expected, "{text}");
}

#[test]
fn nothing_pins_the_head_of_a_stream() {
    for walk in [
        "let s = from 0 in head (skip 50000 s) + 1",
        "let f s = 1 + head (skip 50000 s) in f (from 0)",
        "let f s b = if b then 1 + head (skip 50000 s) else head s in f (from 0) true",
        "let s = from 0 in let one = head (from 1) in force (delay (head (skip 50000 s) + one))",
        "var s = from 0 in s := skip 50000 s; head s + 1",
        "let s = from 0 in let k = head s + 1 in let later x = x + k in later (head (skip 50000 s))",
    ] {
        check_in_little_memory(&format!("{STREAMS} {walk}"), "NUM 50001");
    }
    check_in_little_memory(
        "# pcf: --strategy need\nlet rec from n = if n < 0 then [] else n :: from (n + 1) in\n\
         let xs = take 50000 (from 1) in var t = 0 in for x in xs do t := x done; t",
        "NUM 50000",
    );
}

#[test]
fn cycles_and_strings_are_collected() {
    let cycles = "for i in 1 .. 50000 do let rec ones = Cons i (delay ones) in () done; 1";
    check_in_little_memory(&format!("{STREAMS} {cycles}"), "NUM 1");
    check_in_little_memory(
        r#"let rec dots n = if n == 0 then "" else "." ++ dots (n - 1) in length (split "x" (dots 3000))"#,
        "NUM 1",
    );
}

#[test]
fn tail_calls_use_no_stack() {
    check_in_little_memory("let go f x = f x in (rec loop -> fun n -> n == 0 || go loop (n - 1)) 100000", "BOOL true");
    check_in_little_memory(
        "# pcf: --strategy name\nlet pick c a b = if c then a else b in\n\
         var n = 100000 in let more () = n -= 1; n > 0 in let rec loop u = pick (more ()) (loop ()) 7 in loop ()",
        "NUM 7",
    );
}

#[test]
fn each_way_to_fill_memory_fails_cleanly() {
    for hog in [
        "var xs = [] in while true do xs := 1 :: xs done",
        r#"var s = "x" in while true do s := s ++ s done"#,
        r#"var s = "x" in while true do s := join s [s, s] done"#,
        r#"var s = "x" in while true do s := show s done"#,
        "# pcf: --int big\nvar n = 2 in while true do n *= n done",
        "# pcf: --strategy need\nrec ones -> 1 :: ones",
    ] {
        check_in_little_memory(hog, "main.pcf: error: out of memory");
    }
    check_in_little_memory("print 1; (rec f -> fun n -> 1 + f n) 0", "1\nmain.pcf: error: stack exhausted");
}

#[test]
fn steps_bound_calls_loops_and_walks() {
    for endless in [
        "(rec f -> fun n -> f n) 0",
        "while true do () done",
        "# pcf: --strategy need\nlet rec ones = 1 :: ones in ones == ones",
    ] {
        assert_eq!(run(endless, 64 * MEBIBYTE, 10_000), "error: interrupted");
    }
}

#[test]
fn a_walk_keeps_its_values_through_collections() {
    let text = "# pcf: --strategy need\n\
        let slow n = (show n, sum (range 1 2000) - 2001000 + n) in let xs = map slow (range 1 30) in\n\
        (xs == map (fun n -> (show n, n)) (range 1 30), join (show 0) (map (fun n -> show (snd (slow n))) [1, 2, 3]))";
    assert_eq!(run(text, 8 * MEBIBYTE, u64::MAX), "(true, \"10203\")\n");
}

#[test]
fn a_group_whose_functions_capture_nothing_still_has_its_values() {
    check_in_little_memory("let rec f x = x and y = 1 in y", "NUM 1");
}
