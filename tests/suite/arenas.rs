//! Calls that keep their data in an arena behave as if it were on the heap.

use crate::support::{Folder, Outcome};

/// The compiler cannot fuse these away.
const LISTS: &str = "let rec grow n items = if n == 0 then items else grow (n - 1) (n * n % 97 :: items) in
    let digest items = length items + sum items in\n";

/// Checks that an arena was tried, by the class that only they load.
fn with_arena(main: &str, options: &[&str], argument: &str) -> Outcome {
    let folder = Folder::with_main(&format!("{LISTS}{main}"));
    folder.pcf(&["build", "main.pcf"]).success();
    let outcome = folder.java(&[options, &["-Xlog:class+load:file=loaded", "-jar", "main.jar", argument]].concat());
    assert!(folder.read("loaded").contains("pcf.runtime.Arena"), "no arena was used");
    outcome
}

#[track_caller]
fn check_against_the_heap(main: &str, options: &[&str], argument: &str) {
    let expected = Folder::with_main(&format!("{LISTS}{main}")).build_and_run(&["-O0"], &[argument]);
    assert_eq!(with_arena(main, options, argument), expected);
}

#[test]
fn calls_may_outgrow_the_arena_once_or_for_good() {
    let main = "fun n -> var size = 1 in while size < n do print (digest (sort (grow size []))); size *= 3 done";
    check_against_the_heap(main, &["-Dpcf.cells=16"], "200000");
}

#[test]
fn a_failure_inside_is_reported_in_its_place() {
    let main = "fun n -> for i in 1 .. n do print (100 / (5 - length (sort (grow i [])))) done";
    check_against_the_heap(main, &[], "9");
}

#[test]
fn a_second_try_sees_the_arguments_as_they_were() {
    let main = "let rec bump items = match items with [] -> grow 300 [] | x :: rest -> x + 1 :: bump rest in
        let rec weigh k items = if k == 0 then digest items else weigh (k - 1) (bump items) + weigh 0 (bump [k]) in
        fun n -> var items = grow 5 [] in
        for _ in 1 .. n do let weight = weigh 3 items in print weight; items := grow (weight % 7) [] done";
    check_against_the_heap(main, &["-Dpcf.cells=16"], "20");
}

#[test]
fn a_result_that_shares_its_parts_stays_small() {
    let main = "data Tree = Leaf | Fork Tree Tree in
        let rec double n tree = if n == 0 then tree else double (n - 1) (Fork tree tree) in
        let rec depth tree = match tree with Leaf -> 0 | Fork left _ -> 1 + depth left in
        fun n -> let trees = map (fun i -> double (40 + i % 9) Leaf) (range 1 n) in (length trees, sum (map depth trees))";
    check_against_the_heap(main, &["-Xmx64m"], "2000");
}

#[test]
fn results_that_share_an_argument_stay_small() {
    let main = "fun n -> let common = grow 5000 [] in
        let lists = map (fun i -> grow (digest (sort (grow 30000 [])) % 3 + i % 2) common) (range 1 n) in
        (length lists, sum (map digest lists))";
    check_against_the_heap(main, &["-Xmx32m"], "300");
}

#[test]
fn runaway_recursion_inside_still_exhausts_the_stack() {
    let main =
        "let rec deep n items = if n == 0 then digest items else 1 + deep (n - 1) (take 2 (n :: items)) * 1 % n in
        fun n -> for i in 1 .. 3 do print (deep (n * i) []) done";
    check_against_the_heap(main, &[], "300000");
    assert!(with_arena(main, &[], "-1").failure(1).ends_with("error: stack exhausted\n"));
}

/// Each round builds over 32 MB of lists.
#[test]
fn cells_are_used_again_within_a_round_so_the_collector_never_runs() {
    let main = "fun n -> var total = 0 in for i in 1 .. 4 do
        var part = 0 in for j in 1 .. n do part += digest (sort (grow (100 + i + j % 7) [])) done;
        total += part done; total";
    let folder = Folder::with_main(&format!("{LISTS}{main}"));
    let expected = folder.build_and_run(&["-O0"], &["4000"]);
    folder.pcf(&["build", "main.pcf"]).success();
    let options = ["-Xms1g", "-Xmn100m", "-XX:+UseSerialGC", "-Dpcf.threads=1", "-Xlog:gc:file=collections"];
    assert_eq!(folder.java(&[&options[..], &["-jar", "main.jar", "4000"]].concat()), expected);
    assert!(!folder.read("collections").contains("Pause"));
}
