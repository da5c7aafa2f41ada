//! Each case in `tests/cases/optimizer` names the rules that it is there for. The golden tests check its answer.

use std::fs;
use std::path::Path;

use pcfc::frontend;
use pcfc::options::Overrides;
use pcfc::pipeline::{self, Settings};

use crate::support::{Folder, project};

#[test]
fn each_case_reaches_the_rules_that_it_names() {
    let mut missed = Vec::new();
    for entry in fs::read_dir(project("tests/cases/optimizer")).unwrap() {
        let path = entry.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let program = frontend::analyze(Path::new("main.pcf"), &source.as_str(), Overrides::default()).program.unwrap();
        let fired = pipeline::compile(&program, &Settings { optimize: true, class: None, runtime: false }).unwrap();
        let rules = source.lines().filter_map(|line| line.strip_prefix("# Optimised by: "));
        let unfired = rules.filter(|rule| fired.statistics.get(rule).is_none_or(|&count| count == 0));
        missed.extend(unfired.map(|rule| format!("{}: {rule}", path.display())));
    }
    assert_eq!(missed, [""; 0]);
}

/// Without their rules, these would run for years.
#[test]
fn closed_forms_and_shared_calls_do_less_work() {
    let program = "let rec plus x y = if iszero x then y else plus (pred x) (succ y) in
        let rec fib n = if n < 2 then n else plus (fib (n - 1)) (fib (n - 2)) in
        fib";
    assert_eq!(Folder::with_main(program).build_and_run(&[], &["85"]).success(), "NUM 259695496911122585\n");
}

#[test]
fn runaway_recursion_still_fails_once_it_is_a_loop() {
    let counting = "let rec double n = if n == 0 then 0 else 2 + double (n - 1) in double";
    assert!(Folder::with_main(counting).build_and_run(&[], &["-1"]).failure(1).contains("stack exhausted"));
}

#[test]
fn characters_take_no_stack_without_the_optimiser() {
    let program = "let rec double text n = if n == 0 then text else double (text ++ text) (n - 1) in
        length (chars (double \"abcde\" 22))";
    assert_eq!(Folder::with_main(program).build_and_run(&["-O0"], &[]).success(), "NUM 20971520\n");
}
