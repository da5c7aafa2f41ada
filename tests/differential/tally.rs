//! What a run covered: how its programs ended, and which of the optimiser's rules they reached.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use crate::judge::Agreement;

#[derive(Default)]
pub struct Tally {
    finished: u64,
    failed: u64,
    too_long: u64,
    rules: BTreeMap<&'static str, Uses>,
}

#[derive(Default)]
struct Uses {
    programs: usize,
    times: usize,
}

impl Tally {
    pub fn add(&mut self, agreement: Agreement) {
        let Agreement::Same { failed, statistics } = agreement else { return self.too_long += 1 };
        *if failed { &mut self.failed } else { &mut self.finished } += 1;
        for (rule, times) in statistics {
            let uses = self.rules.entry(rule).or_default();
            uses.programs += usize::from(times > 0);
            uses.times += times;
        }
    }

    pub fn too_long(&self) -> u64 {
        self.too_long
    }
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "\n{:>9} {:>9}  rule of the optimiser", "programs", "times")?;
        for (rule, Uses { programs, times }) in &self.rules {
            writeln!(out, "{programs:9} {times:9}  {rule}")?;
        }
        let Self { finished, failed, too_long, .. } = self;
        write!(out, "{finished} programs finished alike, {failed} failed alike, and {too_long} ran too long to compare")
    }
}
