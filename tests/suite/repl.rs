//! `pcf repl`, from a pipe and on a terminal.

use crate::support::Folder;

/// The session prints `expected`, and its errors hold each of `errors` in order.
#[track_caller]
fn check_in(folder: &Folder, options: &[&str], input: &str, expected: &str, errors: &[&str]) {
    let outcome = folder.pcf_with_input(&[&["repl"], options].concat(), input);
    let found: Vec<_> = outcome.stderr.lines().filter(|line| line.contains("error")).collect();
    assert!(
        found.len() == errors.len() && found.iter().zip(errors).all(|(line, part)| line.contains(part)),
        "{found:?}"
    );
    assert_eq!(outcome.success(), expected);
}

#[track_caller]
fn check(input: &str, expected: &str, errors: &[&str]) {
    check_in(&Folder::new(), &[], input, expected, errors);
}

#[test]
fn values_are_shown_with_their_types() {
    check(
        "let (a, b) = (6, \"x\")\na * 7\ndata T = A | B Int\n[B (-1)]\nlet id x = x in\n()\n# nothing\nlet many = range 1 9999",
        "a : Int = 6\nb : String = \"x\"\n42 : Int\n[B (-1)] : List T\nid : a -> a = <fun>\nmany : List Int\n",
        &[],
    );
}

#[test]
fn effects_happen_once_and_state_lasts() {
    check(
        "let next = print \"made\"; var n = 0 in fun () -> n += 1; n\nnext ()\nnext ()\n\
         let p = delay (print \"forced\"; next ())\nforce p\nforce p",
        "made\nnext : Unit -> Int = <fun>\n1 : Int\n2 : Int\np : Lazy Int = <lazy>\nforced\n3 : Int\n3 : Int\n",
        &[],
    );
}

#[test]
fn errors_keep_the_definitions() {
    check(
        "let x = 1\nlet x = true + 1\nlet f n = n + 9 in let x = 1 / 0\nf\nlet g n = n * 2 in let y = x\ng (x + y)\n\
         let p = delay (print 0; 1 / 0)\nforce p\nforce p\n:what\n1 +",
        "x : Int = 1\ng : Int -> Int = <fun>\ny : Int = 1\n4 : Int\np : Lazy Int = <lazy>\n0\n",
        &["mismatched", "division by zero", "`f`", "division by zero", "division by zero", ":what", "expected"],
    );
}

#[test]
fn definitions_survive_collections_and_shadowing() {
    check(
        "let xs = [\"a\", show 1]\nlet first () = take 1 xs\nlet xs = sum (range 1 100000)\n(first (), xs)",
        "xs : List String = [\"a\", \"1\"]\nfirst : Unit -> List String = <fun>\nxs : Int = 5000050000\n\
         ([\"a\"], 5000050000) : (List String, Int)\n",
        &[],
    );
}

#[test]
fn an_entry_may_take_several_lines() {
    check(
        "let rec f n =\n  match n with\n  | 0 -> 1\n  | _ -> n * f (n - 1)\nf 5\n/* a\nb */ 1 +\n\n2\n",
        "f : Int -> Int = <fun>\n120 : Int\n3 : Int\n",
        &[],
    );
}

#[test]
fn a_line_that_cannot_begin_an_entry_continues_one() {
    check(
        "data T = A\n  | B\nif false\nthen A\nelse B\nlet a = 1\nand b = 2\nin a + b\nlet and p q = p && q\nand true false",
        "B : T\na : Int = 1\nb : Int = 2\n3 : Int\nand : Bool -> Bool -> Bool = <fun>\nfalse : Bool\n",
        &[],
    );
}

#[test]
fn a_var_without_in_is_rejected_alone() {
    let input = "var z = 3\nlet a = 1\nvar y = a\nin y + 1\nvar x = 5 in\nx";
    check(input, "a : Int = 1\n2 : Int\n5 : Int\n", &["expected `in`"]);
    assert!(Folder::new().pcf_with_input(&["repl"], input).stderr.contains("a `var` is local"));
}

#[test]
fn a_program_reads_the_lines_after_it() {
    check("readLine ()\nsome text\n1", "Some \"some text\" : Option String\n1 : Int\n", &[]);
}

#[test]
fn commands() {
    let folder = Folder::new()
        .with("lib/a.pcf", "import \"b.pcf\" in let own = shared + 1")
        .with("lib/b.pcf", "let () = print \"loading\" in export let shared = 1");
    check_in(
        &folder,
        &[],
        ":type print 1; map\n:load lib/a.pcf\nimport \"lib/b.pcf\" in own + shared\n:load missing.pcf\n:t\n:quit\n1",
        "(a -> b) -> List a -> List b\nloading\nown : Int = 2\n3 : Int\n",
        &["cannot read missing.pcf", ":type"],
    );
    assert!(folder.pcf_with_input(&["repl"], ":help").success().contains(":load FILE"));
}

#[test]
fn options_apply() {
    let lazy = "let x = print \"now\"; 2\nx + x\nlet rec ones = x :: ones\ntake 2 ones";
    let shown = "x : Int\nnow\n4 : Int\nones : List Int\n[2, 2] : List Int\n";
    check_in(&Folder::new(), &["--strategy", "need"], lazy, shown, &[]);
    check_in(&Folder::new(), &["--untyped"], "let w x = x x\n[1, true]", "w = <fun>\n[1, true]\n", &[]);
}

#[cfg(unix)]
mod terminal {
    use std::fs::File;
    use std::io::{Read, Write};
    use std::process::Child;
    use std::sync::mpsc::{self, Receiver};
    use std::thread;
    use std::time::Duration;

    use nix::pty::{Winsize, openpty};
    use nix::sys::signal::Signal;

    use crate::support::{Folder, PCF, signal};

    const PROMPT: &str = "pcf> ";

    struct Terminal {
        child: Child,
        keyboard: File,
        screen: Receiver<u8>,
    }

    impl Terminal {
        fn open(home: &Folder) -> Self {
            let pty = openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
            let stream = || pty.slave.try_clone().unwrap();
            let mut command = home.command(PCF);
            command.arg("repl").env("HOME", home.path("")).env("TERM", "xterm");
            let child = command.stdin(stream()).stdout(stream()).stderr(stream()).spawn().unwrap();
            let (keyboard, (sender, screen)) = (File::from(pty.master), mpsc::channel());
            let display = std::io::BufReader::new(keyboard.try_clone().unwrap());
            thread::spawn(move || display.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte)));
            let mut terminal = Self { child, keyboard, screen };
            terminal.press("", &[PROMPT]);
            terminal
        }

        /// Types `keys`, and waits for each of `answers` to be shown.
        #[track_caller]
        fn press(&mut self, keys: &str, answers: &[&str]) {
            self.keyboard.write_all(keys.as_bytes()).unwrap();
            for answer in answers {
                let mut shown = Vec::new();
                while !shown.ends_with(answer.as_bytes()) {
                    let next = self.screen.recv_timeout(Duration::from_secs(60));
                    assert!(next.is_ok(), "{answer:?} should follow {:?}", String::from_utf8_lossy(&shown));
                    shown.extend(next);
                }
            }
        }
    }

    impl Drop for Terminal {
        fn drop(&mut self) {
            _ = self.child.kill();
            _ = self.child.wait();
        }
    }

    #[test]
    fn editing_completion_ctrl_c_and_history() {
        let home = Folder::new();
        let mut terminal = Terminal::open(&home);
        terminal.press("let answer =\r", &["...> "]);
        terminal.press("42\r", &["answer : Int = 42", PROMPT]);
        terminal.press("ansx\x7f\t + 1\r", &["43 : Int", PROMPT]);
        terminal.press("let answer = (\r", &["...> "]);
        terminal.press("\x03", &[PROMPT]);
        terminal.press("print (answer * 2); while true do () done\r", &["84"]);
        signal(&terminal.child, Signal::SIGINT);
        terminal.press("", &["interrupted", PROMPT]);
        terminal.press("answer\r", &["42 : Int", PROMPT]);
        terminal.press("6 * 9\r", &["54 : Int", PROMPT]);
        terminal.press("\x04", &[]);
        assert!(terminal.child.wait().unwrap().success());

        Terminal::open(&home).press("\x1b[A\r", &["54 : Int"]);
    }
}
