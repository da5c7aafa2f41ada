//! The golden cases and the samples, through `pcf test`.

use crate::support::{Folder, project};

#[track_caller]
fn check(options: &[&str]) {
    let paths = ["tests/cases", "samples"].map(project);
    let paths = paths.each_ref().map(|path| path.to_str().unwrap());
    // The limit is generous, since this binary is not optimised and other tests run beside it.
    let outcome = Folder::new().pcf(&[&["test", "--timeout", "300"], options, &paths].concat());
    assert_eq!(outcome.stderr, "", "no comment should look like a misspelt expectation");
    outcome.success();
}

#[test]
fn optimised() {
    check(&[]);
}

#[test]
fn unoptimised() {
    check(&["-O0"]);
}

#[test]
fn evaluated() {
    check(&["--backend", "eval"]);
}
