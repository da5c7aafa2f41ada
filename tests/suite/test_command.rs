//! `pcf test`.

use std::fs;

use crate::support::{Folder, PCF, finish, jdk_tool};

/// The report without the time that it ends with.
fn timeless(report: &str) -> &str {
    report.rsplit_once(" in ").unwrap().0
}

/// Runs each text as a test of its own on both back ends, and gives the report.
fn report(cases: &[&str]) -> String {
    let folder = Folder::new();
    cases.iter().enumerate().for_each(|(index, text)| folder.write(&format!("{index:02}.pcf"), text));
    folder.pcf(&["test", "--backend", "both"]).stdout
}

/// Blessing must give `after`, which must then pass.
#[track_caller]
fn check_bless(before: &str, after: &str) {
    let folder = Folder::with_main(before);
    assert!(folder.pcf(&["test", "--backend", "eval", "--bless"]).success().contains("1 blessed"));
    assert_eq!(folder.read("main.pcf"), after);
    assert!(folder.pcf(&["test", "--backend", "eval"]).success().contains("1 passed"));
}

#[test]
fn expectations_are_read_as_people_type_them() {
    let cases = [
        "# Evaluates to NUM 74.\n74",
        "#evaluates  TO   num 74 .\n74",
        "// Evaluates to: Bool True\ntrue",
        "/* Evaluates to FUN. */ succ",
        "/**\n * A note.\n * Prints:  indented\n * Evaluates to (1,[2,3])\n */\nprint \" indented\"; (1, [2, 3])",
        "\u{feff}\r\n## Type: Int->Int\r\n# Arguments: -4\r\n# Evaluates to NUM -8\r\nfun n -> 2 * n",
        "# Arguments: 'a b' é\n# Input: one\n# Input:\n# Prints: a bé\n# Evaluates to [Some \"one\", Some \"\", None]\n\
         fun a b -> print (a ++ b); [readLine (), readLine (), readLine ()]",
        "# Evaluates to ()\n()",
        "# Type: a\n(rec f -> fun x -> f x) ()",
        "# Prints: 1\n# Fails: 09.pcf:3: error: division\nprint 1; 1 / 0",
        "# rejected: Line 2.\n1 + true",
    ];
    let report = report(&cases);
    assert!(report.contains(&format!("{} passed, 0 failed, 0 skipped", cases.len())), "{report}");
}

#[test]
fn each_kind_of_wrong_expectation_fails() {
    let cases = [
        ("# Evaluates to NUM 2\n1", "-NUM 2\n  +NUM 1"),
        ("# Evaluates to NUM 1 2\n12", "+NUM 12"),
        ("# Evaluates to \"A\"\n\"a\"", "+\"a\""),
        ("# Evaluates to \"a b\"\n\"a  b\"", "+\"a  b\""),
        ("# Evaluates to NUM 1\nprint 0; 1", "+0"),
        ("# Evaluates to ()\n1", "+NUM 1"),
        ("# Prints: a\n# Prints: b\nprint \"a\"", "-b"),
        ("# Prints: a\nprint \"a \"", "+a "),
        ("# Prints: a\nprint \"a\"; 1", "+NUM 1"),
        ("# Type: Bool\n1", "its type differs"),
        ("# Fails: division\n()", "it did not fail"),
        ("# Fails: overflow\n1 / 0", "it failed, but not with `overflow`"),
        ("# Prints: 1\nprint 1; error \"no\"", "it failed"),
        ("# Fails: mismatched\n1 + true", "it was rejected"),
        ("# Rejected: line 2\n1", "it was not rejected"),
        ("# Rejected: line 1\n1 + true", "rejected on line 2, not on `line 1`"),
        ("# Arguments: x\n# Fails: argument\nsucc", "it refused its arguments"),
        ("# Arguments: 'x\n# Evaluates to FUN\nsucc", "mid-quote"),
        ("# Heap: lots\n# Evaluates to NUM 1\n1", "not a size"),
        ("# Evaluates to NUM 1\nexport let x = 1", "it is a library"),
    ];
    let report = report(&cases.map(|(text, _)| text));
    assert!(report.contains(&format!("0 passed, {} failed", cases.len())), "{report}");
    for ((text, reason), section) in cases.into_iter().zip(report.split("\n---- ").skip(1)) {
        assert!(section.contains(reason), "{text}\n{section}");
    }
}

#[test]
fn the_report_is_in_order_and_skips_what_expects_nothing() {
    let folder = Folder::new()
        .with("b/wrong.pcf", "# Prints: a\n# Evaluates to NUM 2\nprint \"a\"; 1")
        .with("a.pcf", "# Evaluates to NUM 1\n1")
        .with("c.pcf", "# Arguments: 1\nsucc")
        .with(".hidden/d.pcf", "# Evaluates to NUM 2\n1");
    let outcome = folder.pcf(&["test", ".", "a.pcf"]);
    let expected = "ok      a.pcf\nFAILED  b/wrong.pcf\nskipped c.pcf (no expectation)\n\n\
        ---- b/wrong.pcf ----\nits output differs\n  --- expected\n  +++ actual\n  @@ -1,2 +1,2 @@\n   a\n  -NUM 2\n  +NUM 1\n\n\
        1 passed, 1 failed, 1 skipped";
    assert_eq!((timeless(&outcome.stdout), outcome.status), (expected, Some(1)));
    assert_eq!(
        timeless(&folder.pcf(&["test", "-f", "a.p"]).success()),
        "ok      a.pcf\n\n1 passed, 0 failed, 0 skipped"
    );

    let coloured =
        |variable| finish(folder.command(PCF).args(["test", "b"]).env_remove("NO_COLOR").env(variable, "1"), "");
    assert!(coloured("CLICOLOR_FORCE").stdout.contains("\x1b[32m+NUM 1"));
    assert!(!coloured("NO_COLOR").stdout.contains('\x1b'));
}

#[test]
fn finding_no_test_is_an_error() {
    let folder = Folder::with_main("1").with("empty/notes.txt", "");
    for arguments in [&["test"][..], &["test", "empty"], &["test", "--filter", "other"]] {
        assert!(folder.pcf(arguments).failure(1).starts_with("error: no tests found"));
    }
    assert!(folder.pcf(&["test", "missing"]).failure(1).starts_with("error: cannot read missing"));
}

#[test]
fn a_near_miss_is_warned_of_but_prose_is_not() {
    let folder = Folder::with_main(
        "# Evalutes to NUM 1\n# Print: 1\n# Fails division\n# Args: 1\n\
         # Prints a table of squares.\n# Note: types are inferred\n# Typed: no\n1",
    );
    let stderr = folder.pcf(&["test"]).failure(1);
    let meant: Vec<_> = stderr.lines().filter_map(|line| line.split('`').nth(1)).collect();
    assert_eq!(meant, ["Evaluates to", "Prints:", "Fails:", "Arguments:", "Type:"]);
}

#[test]
fn an_expectation_after_code_is_warned_of() {
    let folder = Folder::with_main("let x = 1 in\n# Input: a number\nprint x; # Prints: 1\n3\n# evaluates to NUM 4.");
    let stderr = folder.pcf(&["test"]).failure(1);
    let places: Vec<_> = stderr.lines().filter_map(|line| line.split_once("main.pcf:")).map(|(_, at)| at).collect();
    assert_eq!(places, ["3:12", "5:3"], "{stderr}");
}

#[test]
fn long_output_may_stand_beside_the_file() {
    let folder = Folder::with_main("print 1; print 2; 3");
    let status = || folder.pcf(&["test", "--backend", "eval"]).status;
    for (output, expected) in [("1\n2\nNUM 3\n", 0), ("1\r\n2\r\nNUM 3", 0), ("1\n2\n", 1), ("1\n2\nNUM 4\n", 1)] {
        folder.write("main.out", output);
        assert_eq!(status(), Some(expected), "{output:?}");
    }
    folder.write("main.pcf", "# Evaluates to NUM 3\nprint 1; print 2; 3");
    for (output, expected) in [("1\n2\n", 0), ("1\n2\nNUM 3\n", 0), ("1\n", 1)] {
        folder.write("main.out", output);
        assert_eq!(status(), Some(expected), "{output:?}");
    }
}

#[test]
fn blessing_changes_only_the_expectations() {
    check_bless("# A note\nprint 1; 2", "# Prints: 1\n# Evaluates to NUM 2\n# A note\nprint 1; 2");
    check_bless("()", "# Evaluates to ()\n()");
    check_bless("print \"NUM\"; print \"\"", "# Prints: NUM\n# Prints:\nprint \"NUM\"; print \"\"");
    check_bless(
        "\u{feff}// Evaluates to num 1.\r\n// Why\r\nprint \"a\";\r\n2",
        "\u{feff}// Prints: a\r\n// Evaluates to NUM 2.\r\n// Why\r\nprint \"a\";\r\n2",
    );
    check_bless(
        "# Arguments: 1\n# Type: Bool\n# Prints: a\n# Prints: b\n# Fails: x\nfun n -> print n; n + 1",
        "# Arguments: 1\n# Type: Int -> Int\n# Prints: 1\n# Evaluates to NUM 2\nfun n -> print n; n + 1",
    );
    check_bless("/* Evaluates to NUM 1 */ 2", "/* Evaluates to NUM 2 */ 2");
    check_bless("/* Evaluates to NUM 1 */ \"*/\"", "/*  */\n# Evaluates to \"*/\"\n \"*/\"");
    check_bless("# Type: Int\nexport let f x = x", "# Type: f : a -> a\nexport let f x = x");
}

#[test]
fn blessing_counts_the_lines_that_it_adds_and_removes() {
    check_bless("\n1 + true", "# Rejected: line 3\n\n1 + true");
    check_bless("# Prints: a\n# Prints: b\n# Evaluates to NUM 1\n1 + true", "# Rejected: line 2\n1 + true");
    check_bless("1 / 0", "# Fails: division by zero\n1 / 0");
    check_bless(
        "# Fails: main.pcf:2: error: division\nprint 1; 1 / 0",
        "# Prints: 1\n# Fails: main.pcf:3: error: division by zero\nprint 1; 1 / 0",
    );
}

#[test]
fn blessing_puts_long_or_awkward_output_beside_the_file() {
    let folder = Folder::with_main("for i in 1 .. 30 do print i done; 0").with("bell.pcf", "print (chr 7)");
    folder.write("crlf.pcf", "print 1; 2");
    folder.write("crlf.out", "0\r\n");
    folder.pcf(&["test", "--bless"]).success();
    assert_eq!(folder.read("main.out").lines().count(), 30);
    assert!(folder.read("main.pcf").starts_with("# Evaluates to NUM 0\nfor"));
    assert_eq!((&*folder.read("bell.out"), &*folder.read("crlf.out")), ("\x07\n", "1\r\nNUM 2\r\n"));
    assert!(folder.pcf(&["test"]).success().contains("3 passed"));
}

#[test]
fn an_error_in_an_import_is_not_blessed() {
    let program = "import \"bad.pcf\" in 1";
    let folder = Folder::with_main(program).with("bad.pcf", "\n\nexport let x = y");
    let outcome = folder.pcf(&["test", "--bless", "main.pcf"]);
    assert!(outcome.stdout.contains("not blessed: the error is in a file that it imports"));
    assert_eq!((outcome.status, &*folder.read("main.pcf")), (Some(1), program));
}

#[test]
fn blessing_leaves_libraries_and_time_outs_alone() {
    let (endless, library) = ("# Evaluates to NUM 1\nwhile true do () done", "export let x = 1");
    let folder = Folder::with_main(endless).with("library.pcf", library);
    let outcome = folder.pcf(&["test", "--bless", "--timeout", "0.3"]);
    assert!(outcome.stdout.contains("timed out") && outcome.stdout.contains("0 passed, 1 failed, 1 skipped"));
    assert_eq!((&*folder.read("main.pcf"), &*folder.read("library.pcf")), (endless, library));
}

#[test]
fn a_runaway_fails_alone() {
    let flood = "# Prints: x\nvar s = \"x\" in for _ in 1 .. 20 do s := s ++ s done; while true do print s done";
    let hog = "# Heap: 16m\n# Evaluates to NUM 1\nsort (range 1 9000000)";
    let fine = "# Input: a\n# Evaluates to Some \"a\"\nreadLine ()";
    let folder = Folder::new().with("1.pcf", flood).with("2.pcf", fine).with("3.pcf", hog).with("4.pcf", fine);
    folder.write("5.pcf", format!("# Heap: 16m\n{fine}"));
    let report = folder.pcf(&["test", "--jobs", "1", "--backend", "both"]).stdout;
    assert!(report.contains("printed more than") && report.contains("3.pcf: error: out of memory"), "{report}");
    assert!(report.contains("3 passed, 2 failed"), "{report}");

    let folder = Folder::new().with("1.pcf", "# Prints: x\nwhile true do () done").with("2.pcf", fine);
    for backend in ["jvm", "eval"] {
        let report = folder.pcf(&["test", "--jobs", "1", "--timeout", "2", "--backend", backend]).stdout;
        assert!(report.contains("timed out after 2s") && report.contains("1 passed, 1 failed"), "{report}");
    }
}

#[test]
fn junit_is_valid_whatever_is_printed() {
    const READER: &str = r#"public class Count { public static void main(String[] files) throws Exception {
        org.w3c.dom.Document report = javax.xml.parsers.DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(files[0]);
        for (String tag : "testcase failure skipped".split(" ")) System.out.print(report.getElementsByTagName(tag).getLength());
    } }"#;
    let nasty = r#"let s = join "]]><&\"" (map chr [0, 7, 27, 133, 65534, 65535, 128512]) in print s; error s"#;
    let folder = Folder::new().with("a&b.pcf", format!("# Prints: x\n{nasty}")).with("Count.java", READER);
    let folder = folder.with("passes.pcf", "# Evaluates to NUM 1\n1").with("skipped.pcf", "1");
    folder.pcf(&["test", "--junit", "report.xml"]).failure(1);
    finish(folder.command(jdk_tool("javac")).arg("Count.java"), "").success();
    assert_eq!(folder.java(&["-cp", ".", "Count", "report.xml"]).success(), "311");
    assert!(folder.read("report.xml").contains("\n  -x\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_process_or_file() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::Stdio;

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;

    let folder =
        Folder::new().with("1.pcf", "# Evaluates to NUM 1\n1").with("2.pcf", "# Prints: x\nwhile true do () done");
    fs::create_dir(folder.path("tmp")).unwrap();
    let mut command = folder.command(PCF);
    command.arg("test").env("TMPDIR", folder.path("tmp")).process_group(0);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "ok      1.pcf");
    crate::support::signal(&child, Signal::SIGINT);
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
    assert!(killpg(Pid::from_raw(child.id() as i32), None).is_err(), "its process group is empty");
    assert!(folder.names("tmp").is_empty());
}
