//! `pcf explain`: the stages that are PCF must mean what the source means, and have the form that they promise.

use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use pcfc::eval::{self, Host, Stop};
use pcfc::expectation::{Expectations, Setup};
use pcfc::options::Overrides;
use pcfc::pipeline::{self, Settings, Stage};
use pcfc::{frontend, typed};
use walkdir::WalkDir;

use crate::support::{Disk, Folder, project};

/// Cases that run for longer than this are left out.
const STEPS: u64 = 20_000;

const COUNTER: &str = "fun n ->
    var total = 0 in
    let add = fun amount -> fun times -> amount * times + n in
    for i in 1 .. n do total += fold (fun sum f -> f sum) 0 [add i, fun x -> x + 1] done;
    while total > 100 do total -= 7 done;
    total";

#[test]
fn every_case_means_the_same_at_each_stage() {
    let files = ["tests/cases", "samples"].into_iter().flat_map(|folder| WalkDir::new(project(folder)));
    let files = files.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension() == Some("pcf".as_ref()));
    let compared = files.filter(|path| compare_stages(path).is_some()).count();
    assert!(compared > 200, "only {compared} cases were compared");
}

#[test]
fn the_stages_run_as_jars() {
    for stage in ["loops", "closures", "defunctionalized"] {
        let folder = Folder::with_main(&explained(COUNTER, stage));
        assert_eq!(folder.build_and_run(&[], &["20"]).success(), "NUM 98\n");
    }
}

#[test]
fn each_stage_removes_what_it_says() {
    let has = |stage, word| explained(COUNTER, stage).split(|it: char| !it.is_alphanumeric()).any(|it| it == word);
    assert!(!has("loops", "for") && !has("loops", "while") && !has("loops", "var") && has("loops", "fun"));
    assert!(!has("closures", "fun") && !has("closures", "data"));
    assert!(!has("defunctionalized", "fun") && has("defunctionalized", "data") && has("defunctionalized", "apply"));
}

#[test]
fn a_loop_is_a_function_of_its_variables() {
    let gcd = "fun m n -> var a = m in var b = n in while b != 0 do let r = a % b in a := b; b := r done; a";
    assert!(explained(gcd, "closures").contains("let rec loop a b = if b == 0 then a else loop b (a % b) in\n"));
}

#[test]
fn the_manual_shows_what_is_printed() {
    let page = fs::read_to_string(project("docs/transformations.md")).unwrap();
    let mut blocks = page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1);
    let program = blocks.nth(1).unwrap();
    for stage in ["loops", "closures", "defunctionalized"] {
        let text = explained(program, stage);
        assert!(text.contains(blocks.next().unwrap()), "{text}");
    }
}

#[test]
fn the_last_stages_name_the_functions() {
    let program = "let rec collatz n = if n == 1 then 0 else 1 + collatz (if n % 2 == 0 then n / 2 else 3 * n + 1) in
        fun n -> collatz n + collatz (n + 1)";
    for stage in ["optimized", "bytecode"] {
        let text = Folder::with_main(program).pcf(&["explain", "main.pcf", "-O0", "--stage", stage]).success();
        assert!(text.contains("collatz"), "{text}");
    }
}

#[test]
fn a_library_is_explained_by_its_exports() {
    assert!(explained("let hidden = 1 in export let shown x = x + 1 in", "loops").contains("let shown x = x + 1 in"));
}

/// Past a limit, captures are packed in records that link outwards.
#[test]
fn closure_conversion_is_linear_in_deep_nesting() {
    let program = |count: usize| {
        let [names, arguments] =
            ["a", ""].map(|prefix| (1..=count).map(|index| format!("{prefix}{index}")).collect_vec());
        format!(
            "fun n -> let rec again k = if k == 0 then n else pass (fun {} -> again (k - 1) + {})
            and pass f = f {} in again 2",
            names.join(" "),
            names.join(" + "),
            arguments.join(" ")
        )
    };
    let [small, large] = [200, 400].map(|count| explained(&program(count), "closures"));
    assert!(large.split_whitespace().count() < 3 * small.split_whitespace().count());
    assert_eq!(Folder::with_main(&program(200)).build_and_run(&["-O0"], &["5"]).success(), "NUM 40205\n");
}

fn explained(program: &str, stage: &str) -> String {
    Folder::with_main(program).pcf(&["explain", "main.pcf", "--stage", stage]).success()
}

/// `None` if the file is not a program that ends soon.
fn compare_stages(path: &Path) -> Option<()> {
    let program = frontend::analyze(path, &Disk, Overrides::default()).program.filter(|it| it.result.is_some())?;
    let setup = Expectations::new(&program.sources[program.main_source], None).setup().unwrap();
    let expected = behaviour(&program, &setup, STEPS)?;
    // Without types, an argument is read by its look.
    let takes_text = !setup.arguments.is_empty() && program.summary().contains("String ->");
    let repeats_a_name = !program.constructors.iter().map(|constructor| &constructor.name).all_unique();
    let sees_functions = expected.0.contains("<fun>") || expected.1.contains("cannot compare functions");
    for stage in [Stage::Loops, Stage::Closures, Stage::Defunctionalized] {
        let text =
            pipeline::explain(&program, &Settings { optimize: false, class: None, runtime: true }, stage).unwrap();
        let analysis = frontend::analyze(path, &text.as_str(), Overrides::default());
        assert_eq!(analysis.diagnostics.iter().find(|it| it.is_error()), None, "{}\n{text}", path.display());
        if !(takes_text || repeats_a_name || sees_functions && stage == Stage::Defunctionalized) {
            let actual = behaviour(&analysis.program.unwrap(), &setup, 100 * STEPS);
            assert_eq!(actual.as_ref(), Some(&expected), "{}\n{text}", path.display());
        }
    }
    Some(())
}

/// What it prints, and its failure's message.
fn behaviour(program: &typed::Program, setup: &Setup, steps: u64) -> Option<(String, String)> {
    let (mut input, mut output, interrupt) = (setup.input.as_bytes(), Vec::new(), AtomicBool::new(false));
    let mut host = Host { input: &mut input, output: &mut output, interrupt: &interrupt, steps, memory: 1 << 28 };
    let failure = match eval::evaluate(program, &setup.arguments, &mut host) {
        Ok(()) => String::new(),
        Err(Stop::Failed(failure)) => failure.line.map(|_| failure.message)?,
        Err(_) => return None,
    };
    Some((String::from_utf8(output).unwrap(), failure))
}
