//! `pcf test`: checks what the opening comments of programs expect.

mod case;
mod evaluator;
mod junit;
mod observe;
mod report;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::cli::Choices;
use crate::{files, signals};
use case::{Outcome, Runner, Verdict};
use report::Progress;

/// As much as a main thread usually has.
const STACK_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pcf test tests/
  pcf test tests/ --filter parser --backend both
  pcf test tests/new.pcf --bless
  pcf test submissions/ --timeout 5 --junit report.xml

A test is a program whose opening comments say what to expect:
  # Evaluates to NUM 74     the result
  # Prints: a line          one for each line printed before it
  # Fails: some text        a failure, with this in its message
  # Rejected: line 3        where the first error is
  # Type: Int -> Int        the last line of `pcf check`
  # Arguments: 30 true      what it is run with, as are `Input: a line` and `Heap: 64m`")]
pub struct Arguments {
    /// Programs, and folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Run only the tests whose path contains this
    #[arg(short, long, value_name = "TEXT")]
    filter: Option<String>,
    /// What runs the programs
    #[arg(long, value_enum, default_value_t)]
    backend: Backends,
    /// Write what the programs do into their expectations
    #[arg(long)]
    bless: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// How long one program may run
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
    /// How many programs run at once [default: one for each processor]
    #[arg(short, long, value_name = "COUNT")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    choices: Choices,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Backends {
    /// The classes that `pcf build` writes
    #[default]
    Jvm,
    /// The evaluator
    Eval,
    /// Each in turn
    Both,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let mut paths = files::find_sources(&arguments.paths)?;
    if let Some(report) = &arguments.junit {
        files::protect_sources(report, &paths)?;
    }
    ensure!(!paths.is_empty(), "no tests found: there is no .pcf file there");
    paths.retain(|path| arguments.filter.as_ref().is_none_or(|filter| path.to_string_lossy().contains(filter)));
    ensure!(!paths.is_empty(), "no tests found: no path contains the filter's text");

    let start = Instant::now();
    let outcomes = run_all(&paths, arguments)?;
    report::conclude(&outcomes, start.elapsed())?;
    if let Some(path) = &arguments.junit {
        files::write(path, junit::report(&outcomes, start.elapsed())?.as_bytes())?;
    }
    let all = |test: fn(&Verdict) -> bool| outcomes.iter().all(|outcome| test(&outcome.verdict));
    ensure!(!all(|verdict| matches!(verdict, Verdict::Skipped(_))), "no tests found: every file was skipped");
    Ok(if all(|verdict| !matches!(verdict, Verdict::Failed(_))) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Every JVM has been killed by the time this returns, or lets a signal end the process.
fn run_all(paths: &[PathBuf], arguments: &Arguments) -> Result<Vec<Outcome>> {
    let _deferred = signals::defer()?;
    let jobs = arguments.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..jobs.min(paths.len()) {
            let sender = sender.clone();
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                let mut runner = Runner::new(arguments);
                let indices = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut cases = indices.map_while(|index| Some((index, paths.get(index)?)));
                cases.try_for_each(|(index, path)| sender.send((index, runner.run(path))).ok())
            })?;
        }
        drop(sender);
        let mut progress = Progress::new(paths.len());
        for (index, outcome) in results {
            ensure!(!signals::arrived().load(Ordering::Relaxed), "interrupted");
            progress.record(index, outcome?)?;
        }
        Ok(progress.finish())
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}
