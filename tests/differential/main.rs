//! Generates programs, and checks that the evaluator, `-O0` and the optimiser agree on what each one does.
//!
//! `PCF_PROGRAMS` sets how many, and `PCF_SEED` the seed of the first; each of the others has the next number.
//!
//! ```sh
//! PCF_PROGRAMS=100000 PCF_SEED=1000000 cargo test --release --test differential agree
//! ```
//!
//! A new shape of program is one more line in `grammar/`, whose notation `notation.pest` explains.

mod case;
mod dialect;
mod generate;
mod grammar;
mod judge;
#[allow(dead_code, reason = "the command uses the rest")]
#[path = "../../src/command/process/mod.rs"]
mod process;
mod shrink;
mod sort;
mod stages;
mod tally;

use std::env;
use std::io::{Write, stderr};

use case::Case;
use judge::{Agreement, Fault, Judge, Place};
use tally::Tally;

/// After this many, more are likely to be the same one.
const MOST_FAULTS: usize = 5;

#[test]
fn evaluator_and_compiler_agree() {
    let mut judge = Judge::default();
    tell(&search(300, |case| judge.judge(case)).to_string());
}

#[test]
fn explained_stages_do_what_their_source_does() {
    search(100, stages::judge);
}

#[test]
fn shrinking_keeps_only_what_shows_the_fault() {
    let sorts = |case: &Case| case.source().contains("(sort") && judge::analyze(&case.source()).is_ok();
    let case = (0..).map(Case::new).find(|case| case.source().len() > 2000 && sorts(case)).unwrap();
    let small = shrink::shrink(case, sorts);
    assert!(sorts(&small) && small.program.to_string().len() < 200, "{}", small.source());
}

/// Fails if any program shows a fault.
fn search(usual_count: u64, mut judge: impl FnMut(&Case) -> Result<Agreement, Fault>) -> Tally {
    let (first, count) = (setting("PCF_SEED", 0), setting("PCF_PROGRAMS", usual_count));
    let mut tally = Tally::default();
    let faults = (first..first + count).filter_map(|seed| {
        let case = Case::new(seed);
        let fault = judge(&case).map(|agreement| tally.add(agreement)).err()?;
        tell(&format!("\nPCF_SEED={seed} shows a fault:\n\n{}", smallest(case, fault, &mut judge)));
        Some(seed)
    });
    let seeds: Vec<u64> = faults.take(MOST_FAULTS).collect();
    assert!(seeds.is_empty(), "these seeds show faults: {seeds:?}\n{tally}");
    assert!(tally.too_long() <= 1 + count / 10, "too many programs ran too long to be compared");
    tally
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// The program shrunk, and what goes wrong with it.
fn smallest(mut case: Case, mut fault: Fault, mut judge: impl FnMut(&Case) -> Result<Agreement, Fault>) -> String {
    // Shrinking makes ill-typed programs on the way, so a rejection would lose its cause.
    if fault.place != Place::Rejected {
        case = shrink::shrink(case, |smaller| {
            let found = judge(smaller).err().filter(|found| found.place == fault.place);
            found.map(|found| fault = found).is_some()
        });
    }
    format!("{}\n{:?}: {}", case.source(), fault.place, fault.description)
}

/// Unlike `eprintln!`, this is not held back by the test harness.
fn tell(text: &str) {
    writeln!(stderr().lock(), "{text}").unwrap();
}
