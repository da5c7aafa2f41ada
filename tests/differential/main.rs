//! Generates programs, and checks that the evaluator, `-O0` and the optimiser agree on what each one does.
//!
//! `PCF_PROGRAMS` sets how many, and `PCF_SEED` the seed of the first; each of the others has the next number.
//!
//! ```sh
//! PCF_PROGRAMS=100000 PCF_SEED=1000000 cargo test --release --test differential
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
mod tally;

use std::env;
use std::io::{Write, stderr};

use case::Case;
use judge::{Fault, Judge, Stage};
use tally::Tally;

/// After this many, more are likely to be the same one.
const MOST_FAULTS: usize = 5;

#[test]
fn evaluator_and_compiler_agree() {
    let (first, count) = (setting("PCF_SEED", 0), setting("PCF_PROGRAMS", 300));
    let mut judge = Judge::default();
    let mut tally = Tally::default();
    let mut faulty = Vec::new();
    for seed in first..first + count {
        let case = Case::new(seed);
        match judge.judge(&case) {
            Ok(agreement) => tally.add(agreement),
            Err(fault) => {
                tell(&format!("\nPCF_SEED={seed} shows a fault:\n\n{}", smallest(case, fault, &mut judge)));
                faulty.push(seed);
            }
        }
        if faulty.len() == MOST_FAULTS {
            break;
        }
    }
    tell(&tally.to_string());
    assert!(faulty.is_empty(), "these seeds show faults: {faulty:?}");
    assert!(tally.too_long() <= 1 + count / 10, "too many programs ran too long to be compared");
}

#[test]
fn shrinking_keeps_only_what_shows_the_fault() {
    let sorts = |case: &Case| case.source().contains("(sort") && judge::analyze(case).is_ok();
    let case = (0..).map(Case::new).find(|case| case.source().len() > 2000 && sorts(case)).unwrap();
    let small = shrink::shrink(case, sorts);
    assert!(sorts(&small) && small.program.to_string().len() < 200, "{}", small.source());
}

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// The program shrunk, and what goes wrong with it.
fn smallest(mut case: Case, mut fault: Fault, judge: &mut Judge) -> String {
    // Shrinking makes ill-typed programs on the way, so a rejection would lose its cause.
    if fault.stage != Stage::Rejected {
        case = shrink::shrink(case, |smaller| {
            let found = judge.judge(smaller).err().filter(|found| found.stage == fault.stage);
            found.map(|found| fault = found).is_some()
        });
    }
    format!("{}\n{:?}: {}", case.source(), fault.stage, fault.description)
}

/// Unlike `eprintln!`, this is not held back by the test harness.
fn tell(text: &str) {
    writeln!(stderr(), "{text}").unwrap();
}
