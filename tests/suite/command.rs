//! The command line: options, exit statuses, bad input, and the files that it writes.

use std::fs;

use crate::support::{Folder, PCF, finish};

const DOUBLE: &str = "fun n -> 2 * n";
const RUNNERS: [&str; 2] = ["run", "eval"];

#[track_caller]
fn assert_one_line(stderr: &str, cause: &str) {
    assert!(stderr.lines().count() == 1 && stderr.contains(cause), "{stderr:?} should be one line with {cause:?}");
}

#[test]
fn options_stand_on_either_side_of_the_file() {
    let folder = Folder::with_main("fun n -> n - 5");
    assert_eq!(folder.pcf(&["eval", "--int", "nat", "main.pcf", "3"]).success(), "NUM 0\n");
    assert_eq!(folder.pcf(&["eval", "main.pcf", "3", "--int", "nat", "-O0"]).success(), "NUM 0\n");
    assert_eq!(folder.pcf(&["run", "main.pcf", "-O0", "-3"]).success(), "NUM -8\n");
}

#[test]
fn the_command_line_wins_over_the_opening_comments() {
    let folder = Folder::with_main("# pcf: --int nat\n3 - 5");
    assert_eq!(folder.pcf(&["eval", "main.pcf"]).success(), "NUM 0\n");
    assert_eq!(folder.pcf(&["eval", "main.pcf", "--int", "64"]).success(), "NUM -2\n");
}

#[test]
fn arguments_reach_the_program_as_they_are() {
    let folder = Folder::with_main(r#"fun a b c -> print (join "|" [a, b, c])"#).with("words", "other");
    for runner in RUNNERS {
        let mut command = folder.command(PCF);
        command.env("LC_ALL", "C").args([runner, "main.pcf", "--", "--untyped", "@words", "é ü"]);
        assert_eq!(finish(&mut command, "").success(), "--untyped|@words|é ü\n");
    }
}

#[test]
fn wrong_arguments_are_refused_alike() {
    let folder = Folder::with_main("print 1; fun n b -> if b then n else 0").with("any.pcf", "fun a b -> a");
    let calls: [&[&str]; 8] = [
        &["main.pcf", "1"],
        &["main.pcf", "1", "true", "2"],
        &["main.pcf", "o\"ne", "true"],
        &["main.pcf", "1", "yes"],
        &["main.pcf", "9223372036854775808", "true"],
        &["main.pcf", "--int", "nat", "-1", "true"],
        &["any.pcf", "--untyped", "1"],
        &["any.pcf", "--untyped", "1", "2", "3"],
    ];
    for call in calls {
        let [run, eval] = RUNNERS.map(|runner| folder.pcf(&[&[runner], call].concat()));
        assert_eq!(run, eval);
        assert_eq!(run.stdout, "");
        assert_one_line(&run.failure(2), "argument");
    }
}

#[test]
fn a_failure_keeps_what_was_printed() {
    let folder = Folder::with_main("print (readLine ());\n1 / 0");
    for runner in RUNNERS {
        let outcome = folder.pcf_with_input(&[runner, "main.pcf"], b"\xef\xbb\xbfa\xff\r\n");
        assert_eq!(outcome.stdout, "Some \"a\u{fffd}\"\n");
        assert_eq!(outcome.failure(1), "main.pcf:2: error: division by zero\n");
    }
}

#[test]
fn a_dash_is_standard_input() {
    let folder = Folder::new();
    for runner in RUNNERS {
        assert_eq!(folder.pcf_with_input(&[runner, "-", "21"], DOUBLE).success(), "NUM 42\n");
    }
    assert_eq!(folder.pcf_with_input(&["check", "-"], DOUBLE).success(), "Int -> Int\n");
    assert!(folder.pcf_with_input(&["build", "-"], DOUBLE).failure(2).contains("--output"));
    folder.pcf_with_input(&["build", "-", "-o", "double.jar"], DOUBLE).success();
    assert_eq!(folder.java(&["-jar", "double.jar", "4"]).success(), "NUM 8\n");
}

#[test]
fn bad_input_gets_one_line() {
    let folder = Folder::new().with("folder/library.pcf", "export let x = 1").with("latin.pcf", b"\"\xe9\"");
    for command in ["run", "build", "check", "eval"] {
        assert_one_line(&folder.pcf(&[command, "missing.pcf"]).failure(1), "cannot read missing.pcf");
        assert_one_line(&folder.pcf(&[command, "folder"]).failure(1), "cannot read folder");
        assert_one_line(&folder.pcf(&[command, "latin.pcf"]).failure(1), "not UTF-8");
    }
    for runner in RUNNERS {
        assert_one_line(&folder.pcf(&[runner, "folder/library.pcf"]).failure(1), "is a library");
    }
}

#[test]
fn wrong_usage_exits_2() {
    let folder = Folder::with_main("1");
    let calls: [&[&str]; 6] = [
        &[],
        &["compile", "main.pcf"],
        &["run"],
        &["run", "main.pcf", "--strategy", "eager"],
        &["run", "main.pcf", "-O9"],
        &["explain", "main.pcf"],
    ];
    for call in calls {
        assert_ne!(folder.pcf(call).failure(2), "");
    }
}

#[test]
fn only_running_needs_java() {
    let folder = Folder::with_main("# Evaluates to NUM 1\n1");
    let without_java = |name| {
        finish(
            folder.command(PCF).args([name, "main.pcf"]).env("PATH", folder.path("")).env("JAVA_HOME", "nowhere"),
            "",
        )
    };
    for name in ["build", "check", "eval"] {
        without_java(name).success();
    }
    for name in ["run", "test"] {
        assert_one_line(&without_java(name).failure(1), "cannot start `java`");
    }
}

#[test]
fn diagnostics_can_be_json() {
    let folder = Folder::with_main("let a = 1 + true in\nlet b = nowhere in 0");
    let stderr = folder.pcf(&["check", "main.pcf", "--message-format", "json"]).failure(1);
    let objects = stderr.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let places = objects.map(|it| format!("{} {}:{}", it["severity"], it["place"]["line"], it["place"]["column"]));
    assert_eq!(places.collect::<Vec<_>>(), ["\"error\" 1:13", "\"error\" 2:9"]);
}

#[test]
fn help_version_and_completions() {
    let folder = Folder::new();
    assert_eq!(folder.pcf(&["--version"]).success(), concat!("pcf ", env!("CARGO_PKG_VERSION"), "\n"));
    for command in ["run", "build", "check", "eval", "explain", "test", "repl"] {
        assert!(folder.pcf(&[command, "--help"]).success().contains(&format!("Examples:\n  pcf {command}")));
    }
    for shell in ["bash", "zsh", "fish"] {
        assert!(folder.pcf(&["completions", shell]).success().contains("strategy"));
    }
}

#[test]
fn a_jar_is_named_after_its_source_and_has_the_same_bytes_from_anywhere() {
    let folder = Folder::new().with("deep/v1.2.pcf", DOUBLE);
    folder.pcf(&["build", "deep/v1.2.pcf"]).success();
    finish(folder.command(PCF).current_dir(folder.path("deep")).args(["build", "v1.2.pcf"]), "").success();
    assert_eq!(fs::read(folder.path("v1.2.jar")).unwrap(), fs::read(folder.path("deep/v1.2.jar")).unwrap());
}

#[test]
fn the_runtime_can_be_a_jar_of_its_own() {
    let folder = Folder::with_main(DOUBLE);
    folder.pcf(&["build", "main.pcf", "--no-runtime", "--class", "com.acme.Twice"]).success();
    folder.pcf(&["runtime", "-o", "runtime.jar"]).success();
    folder.java(&["-cp", "main.jar", "com.acme.Twice", "4"]).failure(1);
    let path = std::env::join_paths(["main.jar", "runtime.jar"]).unwrap();
    assert_eq!(folder.java(&["-cp", path.to_str().unwrap(), "com.acme.Twice", "4"]).success(), "NUM 8\n");
}

#[test]
fn no_output_replaces_a_source() {
    let folder = Folder::with_main("import \"part.txt\" in x").with("part.txt", "export let x = 1").with("b.pcf", "2");
    for target in ["main.pcf", "./part.txt", "b.pcf"] {
        let before = folder.read(target);
        assert_one_line(&folder.pcf(&["build", "main.pcf", "-o", target]).failure(2), "names a source file");
        assert_eq!(folder.read(target), before);
    }
    folder.pcf(&["runtime", "-o", "b.pcf"]).failure(2);
    folder.pcf(&["test", "--junit", "b.pcf"]).failure(2);
}

#[test]
fn a_failed_build_leaves_the_earlier_jar() {
    let folder = Folder::with_main("1 +").with("good.pcf", "1").with("main.jar", "earlier");
    folder.pcf(&["build", "main.pcf"]).failure(1);
    assert_one_line(&folder.pcf(&["build", "good.pcf", "-o", "no/such.jar"]).failure(1), "cannot write no/such.jar");
    assert_one_line(&folder.pcf(&["build", "good.pcf", "-o", "."]).failure(1), "cannot write .");
    assert_eq!(folder.read("main.jar"), "earlier");
    assert_eq!(folder.names(""), ["good.pcf", "main.jar", "main.pcf"]);
}

#[test]
fn deep_structures_need_no_native_stack() {
    let folder = Folder::with_main(
        "data T = L | N T Int in\n\
         let deep n = var t = L in for i in 1 .. n do t := N t 0 done; t in\n\
         let t = deep 200000 in print t; (t == deep 200000, compare t (deep 199999))",
    );
    let stdout = folder.pcf(&["eval", "main.pcf"]).success();
    assert_eq!(stdout, format!("{}N L 0{}\n(true, 1)\n", "N (".repeat(199_999), ") 0".repeat(199_999)));
}

#[cfg(unix)]
mod unix {
    use std::fs::Permissions;
    use std::io::{BufRead, BufReader, read_to_string};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
    use nix::unistd::Pid;

    use super::*;
    use crate::support::{Outcome, signal};

    /// Runs a shell script in which `$0` is the binary.
    fn shell(folder: &Folder, script: &str) -> Outcome {
        finish(folder.command("sh").args(["-c", script, PCF]), "")
    }

    #[test]
    fn a_closed_pipe_ends_the_program() {
        let folder = Folder::with_main("while true do print 1 done");
        for runner in RUNNERS {
            let outcome = shell(&folder, &format!("($0 {runner} main.pcf; echo $? > status) | head -n 1"));
            assert_one_line(&outcome.stderr, "cannot write to standard output");
            assert_eq!((&*outcome.stdout, &*folder.read("status")), ("1\n", "1\n"));
        }
    }

    #[test]
    fn a_write_that_fails_half_way_loses_nothing() {
        let folder = Folder::with_main("1").with("main.jar", "earlier");
        let outcome = shell(&folder, "trap '' XFSZ; ulimit -f 1; $0 build main.pcf");
        assert_one_line(&outcome.failure(1), "cannot write main.jar");
        assert_eq!(folder.read("main.jar"), "earlier");
        assert_eq!(folder.names(""), ["main.jar", "main.pcf"]);
    }

    #[test]
    fn ctrl_c_waits_for_a_write() {
        let sources = || (0..50).fold(Folder::new(), |folder, index| folder.with(&format!("{index}.pcf"), "1+2"));
        let caught = |folder| Some((stop_in_a_write(&folder)?, folder));
        let (process, folder) = (0..100).map(|_| sources()).find_map(caught).expect("no write was caught");
        let formatted = || folder.names("").iter().filter(|name| folder.read(name) == "1 + 2\n").count();
        kill(process, Signal::SIGINT).unwrap();
        kill(process, Signal::SIGCONT).unwrap();
        assert_eq!(waitpid(process, None).unwrap(), WaitStatus::Signaled(process, Signal::SIGINT, false));
        let untouched = folder.names("").iter().filter(|name| folder.read(name) == "1+2").count();
        assert!(formatted() > 0);
        assert_eq!((formatted() + untouched, folder.names("").len()), (50, 50));
    }

    /// Runs `pcf fmt` in short bursts, and leaves it stopped once it has a temporary file. `None` if it ends first.
    fn stop_in_a_write(folder: &Folder) -> Option<Pid> {
        let spawned = folder.command(PCF).args(["fmt", "."]).spawn();
        let process = spawned.map(|child| Pid::from_raw(child.id() as i32)).unwrap();
        loop {
            kill(process, Signal::SIGSTOP).unwrap();
            let WaitStatus::Stopped(..) = waitpid(process, Some(WaitPidFlag::WUNTRACED)).unwrap() else { return None };
            if folder.names("").iter().any(|name| name.starts_with(".pcf-")) {
                return Some(process);
            }
            kill(process, Signal::SIGCONT).unwrap();
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
    }

    /// The panic is that of a parser which cannot map the large stack that it asks for.
    #[test]
    #[cfg(target_os = "linux")]
    fn a_panic_is_reported_as_an_internal_error() {
        let folder = Folder::with_main(&format!("{}1{}", "(".repeat(9000), ")".repeat(9000)));
        let stderr = shell(&folder, "ulimit -v 100000; RUST_BACKTRACE=0 $0 check main.pcf").failure(70);
        assert!(stderr.starts_with("error: internal error at "), "{stderr}");
        assert!(
            stderr.contains(concat!("report it to the maintainers of pcf ", env!("CARGO_PKG_VERSION"))),
            "{stderr}"
        );
        assert!(!stderr.contains("panicked"), "{stderr}");
    }

    #[test]
    fn writing_respects_links_and_permissions() {
        let folder = Folder::with_main("1").with("real.jar", "earlier");
        let mode = |name| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
        symlink("real.jar", folder.path("link.jar")).unwrap();
        symlink("main.pcf", folder.path("trap.jar")).unwrap();
        folder.pcf(&["build", "main.pcf", "-o", "trap.jar"]).failure(2);

        fs::set_permissions(folder.path("real.jar"), Permissions::from_mode(0o444)).unwrap();
        assert_one_line(&folder.pcf(&["build", "main.pcf", "-o", "link.jar"]).failure(1), "read-only");
        fs::set_permissions(folder.path("real.jar"), Permissions::from_mode(0o750)).unwrap();
        shell(&folder, "umask 022; $0 build main.pcf -o link.jar && $0 build main.pcf").success();
        assert!(folder.path("link.jar").is_symlink());
        assert_eq!(fs::read(folder.path("real.jar")).unwrap(), fs::read(folder.path("main.jar")).unwrap());
        assert_eq!((mode("real.jar"), mode("main.jar")), (0o750, 0o644));
    }

    #[test]
    fn run_leaves_nothing_behind_however_it_ends() {
        let folder = Folder::with_main("fun forever -> print 1; while forever do () done");
        fs::create_dir(folder.path("tmp")).unwrap();
        for ending in [None, Some(Signal::SIGINT), Some(Signal::SIGTERM)] {
            let mut command = folder.command(PCF);
            command.args(["run", "main.pcf", &ending.is_some().to_string()]).env("TMPDIR", folder.path("tmp"));
            let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
            let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
            assert_eq!(lines.next().unwrap().unwrap(), "1");
            ending.inspect(|&ending| signal(&child, ending));
            assert_eq!(child.wait().unwrap().signal(), ending.map(|ending| ending as i32));
            assert!(lines.next().is_none(), "the JVM has closed its output");
            assert!(folder.names("tmp").is_empty());
        }
    }

    #[test]
    fn a_signal_ends_the_evaluator_and_keeps_what_was_printed() {
        // The first line overflows the buffer, which shows that the program is running.
        let start = "print (range 1 4000); print \"last\";";
        for (ending, rest) in [(Signal::SIGINT, "while true do () done"), (Signal::SIGTERM, "readLine ()")] {
            let folder = Folder::with_main(&format!("{start} {rest}"));
            let mut command = folder.command(PCF);
            command.args(["eval", "main.pcf"]).stdin(Stdio::piped()).stdout(Stdio::piped());
            let mut child = command.spawn().unwrap();
            let mut output = BufReader::new(child.stdout.take().unwrap());
            output.fill_buf().unwrap();
            signal(&child, ending);
            assert!(read_to_string(output).unwrap().ends_with("4000]\nlast\n"));
            assert_eq!(child.wait().unwrap().signal(), Some(ending as i32));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_evaluator_fails_cleanly_under_a_memory_limit() {
        let folder = Folder::new()
            .with("deep.pcf", "(rec f -> fun n -> 1 + f n) 0")
            .with("long.pcf", "var s = \"a\" in while true do s := s ++ s done")
            .with("wide.pcf", "var xs = [] in while true do xs := [1, 2, 3, 4, 5, 6, 7, 8] :: xs done");
        let limited = |name| shell(&folder, &format!("ulimit -v 200000; $0 eval {name}")).failure(1);
        assert_eq!(limited("deep.pcf"), "deep.pcf: error: stack exhausted\n");
        assert_eq!(limited("long.pcf"), "long.pcf: error: out of memory\n");
        assert_eq!(limited("wide.pcf"), "wide.pcf: error: out of memory\n");
    }
}
