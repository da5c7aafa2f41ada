//! What holds of every jar, and how a jar behaves at the edges of its machine.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::{env, fs};

use pcfc::options::Overrides;
use pcfc::pipeline::{self, Settings};
use pcfc::{frontend, jar, jvm};
use walkdir::WalkDir;

use crate::support::{Disk, Folder, Outcome, finish, jdk_tool, project};

const FIBONACCI: &str = "let rec fib n = if n < 2 then n else fib (n - 1) + fib (n - 2) in fib";

/// Writes a jar of the program, unless it is rejected, and asserts that HotSpot would compile every method.
pub fn build_within_limits(source: &Path, optimize: bool, jar: &Path) -> bool {
    let Some(program) = frontend::analyze(source, &Disk, Overrides::default()).program else { return false };
    let Ok(compiled) = pipeline::build(&program, &Settings { optimize, class: None, runtime: true }) else {
        return false;
    };
    for (method, size) in compiled.classes.iter().flat_map(jvm::method_sizes) {
        assert!(size <= 8_000, "{method} in {} has {size} bytes", source.display());
    }
    fs::write(jar, jar::pack(&compiled.classes, compiled.main_class.as_deref())).unwrap();
    true
}

/// Verifies every class of every jar in the folder, on this JDK and on each that `PCF_TEST_JDKS` lists like `PATH`.
pub fn verify_jars(folder: &Folder) {
    folder.write("Verify.java", include_str!("jars/Verify.java"));
    finish(folder.command(jdk_tool("javac")).args(["--release", "8", "Verify.java"]), "").success();
    let homes: Vec<PathBuf> = env::var_os("PCF_TEST_JDKS").iter().flat_map(env::split_paths).collect();
    for java in homes.iter().map(|home| home.join("bin/java")).chain([jdk_tool("java")]) {
        let classes = finish(folder.command(java).args(["-cp", ".", "Verify"]), "").success();
        assert!(classes.trim().parse::<u32>().unwrap() > 0);
    }
}

/// Compiles a Java class against `main.jar`, runs it with these options, and gives its output.
#[track_caller]
pub fn run_client(folder: &Folder, class: &str, options: &[&str]) -> String {
    finish(folder.command(jdk_tool("javac")).args(["-cp", "main.jar", &format!("{class}.java")]), "").success();
    let class_path = env::join_paths([".", "main.jar"]).unwrap().into_string().unwrap();
    folder.java(&[options, &["-cp", &class_path, class]].concat()).success()
}

fn start(folder: &Folder) -> Child {
    folder.pcf(&["build", "main.pcf"]).success();
    let mut java = folder.command(jdk_tool("java"));
    java.args(["-jar", "main.jar"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    java.spawn().unwrap()
}

/// Runs the jar with options for the JVM, at both levels of optimisation, and gives the same outcome of both.
#[track_caller]
fn run_with(options: &[&str], program: &str, arguments: &[&str]) -> Outcome {
    let folder = Folder::with_main(program);
    let [plain, optimized] = [&["build", "main.pcf", "-O0"][..], &["build", "main.pcf"]].map(|build| {
        folder.pcf(build).success();
        folder.java(&[options, &["-jar", "main.jar"], arguments].concat())
    });
    assert_eq!(plain, optimized);
    plain
}

#[test]
fn every_class_of_every_sample_verifies() {
    let folder = Folder::new();
    let entries = WalkDir::new(project("samples")).into_iter();
    let sources =
        entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension() == Some("pcf".as_ref()));
    for (index, source) in sources.enumerate() {
        for optimize in [false, true] {
            build_within_limits(&source, optimize, &folder.path(&format!("{index}-{optimize}.jar")));
        }
    }
    verify_jars(&folder);
}

#[test]
fn a_small_program_makes_a_small_jar_with_the_same_bytes_from_any_folder() {
    let [first, second] = ["main.pcf", "some/where/main.pcf"].map(|path| {
        let folder = Folder::new().with(path, FIBONACCI);
        folder.pcf(&["build", path, "-o", "out.jar"]).success();
        fs::read(folder.path("out.jar")).unwrap()
    });
    assert!(first == second);
    assert!(first.len() < 10_000, "{} bytes", first.len());
}

#[test]
fn a_long_class_name_survives_the_manifest() {
    let class = format!("{}Main", "abcdefghij.".repeat(14));
    assert_eq!(Folder::with_main(FIBONACCI).build_and_run(&["--class", &class], &["10"]).success(), "NUM 55\n");
}

#[test]
fn class_names_are_ascii_and_differ_by_more_than_case() {
    let program = "data T = Ab Int | AB Int | Äb Int | Öb Int in fun n -> [Ab n, AB n, Äb n, Öb n]";
    let folder = Folder::with_main(program);
    let listing = folder.pcf(&["explain", "main.pcf", "--stage", "bytecode", "-O0"]).success();
    let classes = listing.lines().filter_map(|line| line.strip_prefix("class Main$")?.split(' ').next());
    let classes: Vec<_> = classes.filter(|class| class.to_lowercase().contains('b')).collect();
    assert_eq!(classes, ["Ab", "AB$2", "_b", "_b$2"]);
    assert_eq!(folder.build_and_run(&["-O0"], &["1"]).success(), "[Ab 1, AB 1, Äb 1, Öb 1]\n");
}

#[test]
fn a_failure_names_its_line_beyond_what_a_class_file_can_record() {
    let program = format!("fun n ->{}n * n", "\n".repeat(70_000));
    let report = run_with(&[], &program, &["4000000000"]).failure(1);
    assert_eq!(report, "main.pcf:70001: error: integer overflow (--int big makes integers unbounded)\n");
}

#[test]
fn the_least_integer_divided_by_minus_one_overflows_but_has_a_remainder() {
    let outcome = run_with(&[], "fun a b -> print (a % b); a / b", &["-9223372036854775808", "-1"]);
    assert_eq!(outcome.stdout, "0\n");
    assert!(outcome.failure(1).starts_with("main.pcf:1: error: integer overflow"));
}

#[test]
fn a_switch_reads_all_64_bits() {
    let program = "let f n = match n with | 0 -> 1 | 1 -> 2 | 2 -> 3 | 3 -> 4 | 7 -> 5 | _ -> 0 in
                   fun n -> map f [n, n + 4294967296, n - 2147483649]";
    assert_eq!(run_with(&[], program, &["1"]).success(), "[2, 0, 0]\n");
}

#[test]
fn the_interpreter_does_not_pin_the_head_of_a_stream() {
    let program = "data Stream = Cons Int (Lazy Stream) in
                   let rec from n = Cons n (delay from (n + 1)) in
                   let rec skip n (Cons x rest) = if n == 0 then x else skip (n - 1) (force rest) in
                   fun n -> let s = from 0 in let a = skip 1 s in a + skip n s";
    assert_eq!(run_with(&["-Xint", "-Xmx8m"], program, &["400000"]).success(), "NUM 400001\n");
}

#[test]
fn running_out_of_memory_is_clean_even_while_a_global_holds_it_all() {
    let program = "var kept = [] in
                   let rec fill n = (kept := n :: kept; if n < 0 then () else fill (n + 1)) in
                   print \"before\"; fill 0; length kept";
    let outcome = run_with(&["-Xmx16m"], program, &[]);
    assert_eq!(outcome.stdout, "before\n");
    assert_eq!(outcome.failure(1), "main.pcf: error: out of memory\n");
}

#[test]
fn runaway_recursion_through_promises_exhausts_the_stack() {
    let program = "let rec f n = force (delay f n) / 2 + 1 in f 0";
    assert_eq!(run_with(&[], program, &[]).failure(1), "main.pcf: error: stack exhausted\n");
}

#[test]
fn a_closed_pipe_ends_the_program() {
    let folder = Folder::with_main("while true do print \"y\" done");
    let mut child = start(&folder);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let report = String::from_utf8(output.stderr).unwrap();
    assert!(report.starts_with("main.pcf: error: cannot write to standard output: "), "{report}");
    assert_eq!(report.lines().count(), 1);
}

#[test]
fn output_appears_before_a_read_and_during_long_work() {
    let folder = Folder::with_main("print \"name?\"; print (readLine ()); while true do () done");
    let mut child = start(&folder);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let prompt = lines.next();
    child.stdin.take().unwrap().write_all(b"Ada\n").unwrap();
    let echo = lines.next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!([prompt, echo].map(|line| line.unwrap().unwrap()), ["name?", "Some \"Ada\""]);
}

#[test]
fn a_library_shares_stacks_and_promises_with_its_host() {
    let folder = Folder::new()
        .with("main.pcf", include_str!("jars/deep.pcf"))
        .with("ratio.pcf", "\n\nexport let ratio a b = a / b")
        .with("Host.java", include_str!("jars/Host.java"));
    folder.pcf(&["build", "main.pcf", "--class", "lib.Deep"]).success();
    // Interpreted frames are the largest.
    for mode in ["-Xmixed", "-Xint"] {
        run_client(&folder, "Host", &[mode, "-ea"]);
    }
}
