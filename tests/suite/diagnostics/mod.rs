//! What `pcf check` says about programs, faulty and not.

mod accepted;
mod files;
mod limits;
mod syntax;
mod types;
mod warnings;

use crate::support::Folder;

/// Each program followed by its diagnostics, for a snapshot. All must end with the same exit status.
#[track_caller]
fn transcript(status: i32, programs: &[&str]) -> String {
    let show = |program: &&str| {
        let outcome = Folder::with_main(program).pcf(&["check", "main.pcf"]);
        assert_eq!(outcome.status, Some(status), "{program}\n{}", outcome.stderr);
        assert!(!outcome.stderr.is_empty(), "{program}");
        format!("----- {}\n{}", program.replace('\n', "\n----- "), outcome.stderr)
    };
    programs.iter().map(show).collect()
}

/// The output of `pcf check`, which must have nothing to complain of.
#[track_caller]
fn type_of(program: &str) -> String {
    let outcome = Folder::with_main(program).pcf(&["check", "main.pcf"]);
    assert_eq!(outcome.stderr, "");
    outcome.success().trim_end().to_owned()
}

#[track_caller]
fn rejection(program: &str) -> String {
    Folder::with_main(program).pcf(&["check", "main.pcf"]).failure(1)
}
