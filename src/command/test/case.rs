//! Judges one test, and blesses it if asked to.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use anyhow::{Context, Error, Result};
use itertools::Itertools;
use pcfc::expectation::{Behaviour, Expectations, Mismatch};
use pcfc::frontend;
use pcfc::source::Sources;

use super::observe::{Observation, Observer};
use super::{Arguments, Backends};
use crate::files::{self, Disk};
use crate::process::{Worker, java};

pub struct Outcome {
    pub path: PathBuf,
    pub verdict: Verdict,
    /// Comments that look like expectations but are not, rendered.
    pub warnings: Vec<String>,
    pub time: Duration,
}

pub enum Verdict {
    Passed,
    Blessed,
    Skipped(&'static str),
    Failed(Vec<Mismatch>),
}

pub struct Runner<'a> {
    arguments: &'a Arguments,
    worker: Worker,
}

impl<'a> Runner<'a> {
    pub fn new(arguments: &'a Arguments) -> Self {
        Self { arguments, worker: Worker::default() }
    }

    /// An error is one that every other test would meet too.
    pub fn run(&mut self, path: &Path) -> Result<Outcome> {
        let (start, mut warnings) = (Instant::now(), Vec::new());
        let verdict = match panic::catch_unwind(AssertUnwindSafe(|| self.judge(path, &mut warnings))) {
            Ok(Ok(verdict)) => verdict,
            Ok(Err(error)) if error.is::<java::Missing>() => return Err(error),
            Ok(Err(error)) => Verdict::Failed(vec![Mismatch::new(format!("{error:#}"))]),
            Err(_) => Verdict::Failed(vec![Mismatch::new("internal error in the compiler: see standard error")]),
        };
        Ok(Outcome { path: path.to_owned(), verdict, warnings, time: start.elapsed() })
    }

    fn judge(&mut self, path: &Path, warnings: &mut Vec<String>) -> Result<Verdict> {
        let Self { arguments, worker } = self;
        let sources = Sources::from_iter([frontend::read(path, &Disk).map_err(Error::msg)?]);
        let long_output = read_if_there(&path.with_extension("out")).context("cannot read its .out file")?;
        let expected = Expectations::new(&sources.raw[0], long_output.as_deref());
        warnings.extend(expected.near_misses(sources.last_idx()).iter().map(|miss| miss.render(&sources, false)));
        if expected.is_empty() && !arguments.bless {
            return Ok(Verdict::Skipped("no expectation"));
        }
        let setup = expected.setup().map_err(Error::msg)?;
        if setup.heap.is_some() && arguments.backend == Backends::Eval {
            return Ok(Verdict::Skipped("a heap limit needs the JVM"));
        }
        let runs = !expected.is_only_a_type() && (arguments.bless || !expected.is_rejection());
        let observations = Observer { arguments, worker, path, setup: &setup }.observe(runs)?;
        verdict(path, &expected, &observations, arguments.bless)
    }
}

fn verdict(path: &Path, expected: &Expectations, observations: &[Observation], blesses: bool) -> Result<Verdict> {
    let mismatches = observations.iter().flat_map(|Observation { label, behaviour }| {
        let labelled = move |mismatch: Mismatch| Mismatch { title: format!("{label}{}", mismatch.title), ..mismatch };
        expected.check(behaviour).into_iter().map(labelled)
    });
    let mut mismatches = mismatches.collect_vec();
    if mismatches.is_empty() && !expected.is_empty() {
        return Ok(Verdict::Passed);
    }
    match observations.iter().map(|observation| &observation.behaviour).all_equal_value() {
        Ok(Behaviour::Accepted { run: None, .. }) if expected.is_empty() => return Ok(Verdict::Skipped("a library")),
        Ok(behaviour) if blesses => return bless(path, expected, behaviour),
        Err(_) if blesses => mismatches.push(Mismatch::new("not blessed: the JVM and the evaluator disagree")),
        _ => {}
    }
    Ok(Verdict::Failed(mismatches))
}

fn bless(path: &Path, expected: &Expectations, behaviour: &Behaviour) -> Result<Verdict> {
    let blessed = expected.bless(behaviour).map_err(Error::msg)?;
    if let Some(long_output) = blessed.long_output {
        files::write(&path.with_extension("out"), long_output.as_bytes())?;
    }
    if let Some(source) = blessed.source {
        files::write(path, source.as_bytes())?;
    }
    Ok(Verdict::Blessed)
}

fn read_if_there(path: &Path) -> io::Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
