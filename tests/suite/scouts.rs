//! Loops whose free work runs on other threads behave as if they did not.

use crate::support::{Folder, Outcome};

/// Takes a while, and is not worked out by the compiler.
const WORK: &str = "let rec work n = if n <= 1 then 0 else 1 + work (if n % 2 == 0 then n / 2 else 3 * n + 1) in\n";
const ENDLESS: &str = "let rec endless n = if n % 7 == 3 then 0 else endless (n % 1000 * 7) in\n";

/// Checks that scouts set out, by the class that only they load.
fn with_scouts(program: &str, options: &[&str], argument: &str) -> Outcome {
    let folder = Folder::with_main(program);
    folder.pcf(&["build", "main.pcf"]).success();
    let eager = ["-Dpcf.delay=0", "-Dpcf.threads=3", "-Xlog:class+load:file=loaded"];
    let outcome = folder.java(&[&eager, options, &["-jar", "main.jar", argument]].concat());
    assert!(folder.read("loaded").contains("pcf.runtime.Schedule"), "no scouts were sent");
    outcome
}

#[track_caller]
fn check_against_the_evaluator(program: &str, argument: &str) {
    let expected = Folder::with_main(program).pcf(&["eval", "main.pcf", argument]);
    assert_eq!(with_scouts(program, &[], argument), expected);
    let folder = Folder::with_main(program);
    folder.pcf(&["build", "main.pcf"]).success();
    assert_eq!(folder.java(&["-Dpcf.threads=1", "-jar", "main.jar", argument]), expected);
}

#[test]
fn results_are_used_in_order() {
    let main = "fun n -> var total = 0 in
        for i in 1 .. n do total := (total * 31 + work i) % 1000003; if i % 1000 == 0 then print total done; total";
    check_against_the_evaluator(&format!("{WORK}{main}"), "5000");
}

#[test]
fn maps_and_filters_keep_their_order() {
    for change in ["map work", "filter (fun i -> work i > 100)"] {
        check_against_the_evaluator(&format!("{WORK}fun n -> {change} (range 1 n)"), "2000");
    }
}

#[test]
fn recursion_that_works_on_the_way_back_has_scouts_too() {
    let main = "let rec each n = if n == 0 then [] else append [work n, n] (each (n - 1)) in each";
    check_against_the_evaluator(&format!("{WORK}{main}"), "2000");
}

#[test]
fn one_round_may_report_many_numbers() {
    let main = "fun n -> var total = 0 in
        for i in 1 .. 4 do for j in 1 .. n do total := (total * 31 + work (i + j % 8)) % 1000003 done done; total";
    check_against_the_evaluator(&format!("{WORK}{main}"), "60000");
}

#[test]
fn the_first_failure_is_reported_though_later_rounds_fail_or_never_end() {
    let main = "let task i = if i == 40 then 1 / (work 1) else if i == 41 then error \"later\"
        else if i > 41 then endless i else work i in
        fun n -> for i in 1 .. n do print (task i) done";
    check_against_the_evaluator(&format!("{WORK}{ENDLESS}{main}"), "100");
}

#[test]
fn the_loop_may_fail_before_a_task_that_never_ends() {
    let main = "fun n -> var total = 1 in
        for i in 1 .. n do total *= 1000; total += (if i >= 7 then endless i else work i) done; total";
    check_against_the_evaluator(&format!("{WORK}{ENDLESS}{main}"), "100");
}

#[test]
fn the_loop_may_fail_before_endless_work_in_the_same_round() {
    let main = "fun n -> var total = 1 in for i in 1 .. n do
        for j in 1 .. 3 do total := total * 1000 + (if i == 3 && j == 2 then endless j else work j) done done; total";
    check_against_the_evaluator(&format!("{WORK}{ENDLESS}{main}"), "100");
}

#[test]
fn a_round_with_too_much_to_report_is_left_to_the_loop() {
    let main = "fun n -> var total = 0 in for i in 1 .. 3 do
        for j in 1 .. (if i == 2 then n else 1) do total := (total * 31 + work (1 + j % 2)) % 1000003 done done; total";
    let expected = Folder::with_main(&format!("{WORK}{main}")).build_and_run(&["-O0"], &["5000000"]);
    assert_eq!(with_scouts(&format!("{WORK}{main}"), &[], "5000000"), expected);
}

#[test]
fn a_scout_sets_out_during_a_long_first_round() {
    let main = "fun n -> var total = 0 in for i in 1 .. 2 do total += sum (map work (range i (n + i))) done; total";
    let folder = Folder::with_main(&format!("{WORK}{main}"));
    folder.pcf(&["build", "main.pcf"]).success();
    let run = |threads| folder.java(&["-Dpcf.delay=20", threads, "-jar", "main.jar", "1000000"]);
    assert_eq!(run("-Dpcf.threads=2").success(), run("-Dpcf.threads=1").success());
}

#[test]
fn a_task_may_use_promises_of_its_own() {
    let program = "data Stream = More Int (Lazy Stream) in
        let rec from n = More n (delay from (n * 3 % 1009)) in
        let rec at k (More x rest) = if k == 0 then x else at (k - 1) (force rest) in
        fun n -> map (fun i -> let stream = from i in at i stream + at (i / 2) stream) (range 1 n)";
    check_against_the_evaluator(program, "300");
}

#[test]
fn a_promise_that_rounds_share_still_runs_once() {
    let main = "fun n -> var runs = 0 in let shared = delay (runs += 1; work n) in
        var total = 0 in for i in 1 .. n do total += work (i + force shared); total += work i done; (runs, total)";
    check_against_the_evaluator(&format!("{WORK}{main}"), "500");
}

#[test]
fn deep_recursion_is_left_to_the_program() {
    let program = "let rec deep n = if n == 0 then 1 else (deep (n - 1) * n + work (n % 4)) % 1009 in
        fun n -> for i in 1 .. 6 do print (deep (if i == 4 then n else i)) done";
    check_against_the_evaluator(&format!("{WORK}{program}"), "400000");
    let runaway = with_scouts(&format!("{WORK}{program}"), &[], "-1");
    assert_eq!(runaway.stdout.lines().count(), 3);
    assert!(runaway.failure(1).ends_with("error: stack exhausted\n"));
}

/// `size n` needs 24 bytes for each of `n` items at once.
const SIZE: &str = "let rec grow n items = if n == 0 then items else grow (n - 1) (n :: items) in
    let size n = let items = grow n [] in length items + sum items % 1 in\n";

#[test]
fn tasks_that_do_not_fit_the_heap_together_run_in_turn() {
    let main = "fun n -> var total = 0 in for i in 1 .. 3 do total += size (n + i) done; total";
    assert_eq!(with_scouts(&format!("{SIZE}{main}"), &["-Xmx420m"], "11000000").success(), "NUM 33000006\n");
}

#[test]
fn a_round_that_never_happens_leaves_the_heap_to_the_loop() {
    let main = "fun n -> var total = 0 in for i in 1 .. 10 do
        total += size (if i <= n % 7 then 10 else -1); total += size (n + total % 2);
        if total > n then error \"stop\" done; total";
    let outcome = with_scouts(&format!("{SIZE}{main}"), &["-Xmx420m"], "11000004");
    assert_eq!(outcome.failure(1), "main.pcf:5: error: stop\n");
}

#[test]
fn a_loop_of_very_short_tasks_goes_on_without_them() {
    let main = "fun n -> var total = 0 in for i in 1 .. n do total += work (i % 3) done; total";
    assert_eq!(with_scouts(&format!("{WORK}{main}"), &[], "30000000").success(), "NUM 10000000\n");
}

const BUILD: &str = "let rec build k rest = if k <= 0 then rest else build (k - 1) (k * k % 97 :: rest) in
    let rec at k items = match items with [] -> 0 | x :: rest -> if k <= 0 then x else at (k - 1) rest in\n";

#[test]
fn a_list_may_grow_by_two_nodes_in_a_round() {
    let main =
        "let rec each n = if n == 0 then [] else sum (sort (build (n % 7 + 50) [])) :: n :: each (n - 1) in each";
    check_against_the_evaluator(&format!("{BUILD}{main}"), "50");
}

#[test]
fn the_objects_of_an_inner_loop_are_not_all_kept() {
    let main = "fun n -> var total = 0 in for i in 1 .. 2 do
        for j in 1 .. n do total += at (total % 4) (build (1000 + i + j % 3) []) done done; total";
    let folder = Folder::with_main(&format!("{BUILD}{main}"));
    let expected = folder.build_and_run(&["-O0"], &["10000"]);
    folder.pcf(&["build", "main.pcf"]).success();
    assert_eq!(folder.java(&["-Xmx64m", "-jar", "main.jar", "10000"]), expected);
}

/// The second round's work would take years.
#[test]
fn a_guard_before_long_work_still_stops_the_loop() {
    let main = "let rec count k hash = if k <= 0 then hash else count (k - 1) ((hash * 31 + k) % 1000003) in
        fun n -> var total = 0 in
        for i in 0 .. 9 do if total > 100 then error \"over budget\"; total += count (10 + i * n) 1 done; total";
    check_against_the_evaluator(main, "100000000000000000");
}
