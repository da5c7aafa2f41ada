//! Finds out what a test's program does.

use std::path::Path;

use anyhow::{Context, Result, bail};
use pcfc::expectation::{Behaviour, Run, Setup};
use pcfc::pipeline::Compiled;
use pcfc::typed::Program;
use pcfc::{frontend, pipeline};

use super::{Arguments, Backends, evaluator};
use crate::files::Disk;
use crate::output::WRONG_USAGE;
use crate::process::{Ending, Job, Limits, MOST_OUTPUT, Worker};
use crate::signals;

/// How a jar reports an exception that no program should cause.
const JAR_INTERNAL_ERROR: &str = "error: this is a fault in the compiler";

pub struct Observer<'a> {
    pub arguments: &'a Arguments,
    pub worker: &'a mut Worker,
    pub path: &'a Path,
    pub setup: &'a Setup,
}

pub struct Observation {
    /// Starts a sentence with the back end, if there are two.
    pub label: &'static str,
    pub behaviour: Behaviour,
}

impl Observer<'_> {
    /// Gives one observation for each back end that `runs` it. An error is an ending that no test can expect.
    pub fn observe(&mut self, runs: bool) -> Result<Vec<Observation>> {
        let Arguments { backend, choices, .. } = *self.arguments;
        let only = |behaviour| Ok(vec![Observation { label: "", behaviour }]);
        let analysis = frontend::analyze(self.path, &Disk, choices.overrides);
        let program = match &analysis.program {
            None => return only(Behaviour::rejected(self.path, &analysis.diagnostics, &analysis.sources)),
            Some(program) if !runs || program.result.is_none() => return only(Behaviour::accepted(program, None)),
            Some(program) => program,
        };
        let mut observations = Vec::new();
        if backend != Backends::Eval {
            let ending = match pipeline::build(program, &choices.settings()) {
                Ok(compiled) => self.run_on_jvm(&compiled)?,
                Err(diagnostics) => return only(Behaviour::rejected(self.path, &diagnostics, &program.sources)),
            };
            observations.push(self.observation("on the JVM, ", program, ending)?);
        }
        if backend != Backends::Jvm && self.setup.heap.is_none() {
            let ending = evaluator::run(self.path, choices.overrides, self.setup, self.limits())?;
            observations.push(self.observation("in the evaluator, ", program, ending)?);
        }
        Ok(observations)
    }

    fn run_on_jvm(&mut self, compiled: &Compiled) -> Result<Ending> {
        let job = Job {
            classes: &compiled.classes,
            main_class: compiled.main_class.as_deref().context("it has no main class")?,
            arguments: &self.setup.arguments,
            input: self.setup.input.as_bytes(),
            heap: self.setup.heap.as_deref(),
            options: &[],
        };
        self.worker.run(&job, self.limits())
    }

    fn limits(&self) -> Limits<'static> {
        Limits { time: self.arguments.timeout, interrupt: signals::arrived() }
    }

    fn observation(&self, label: &'static str, program: &Program, ending: Ending) -> Result<Observation> {
        let label = if self.arguments.backend == Backends::Both { label } else { "" };
        let run = match ending {
            Ending::Exited { status: 0, stdout, .. } => Run { stdout, failure: None },
            Ending::Exited { status: 1, stdout, stderr } if !stderr.contains(JAR_INTERNAL_ERROR) => {
                Run { stdout, failure: Some(stderr) }
            }
            Ending::Exited { status: WRONG_USAGE, stderr, .. } => {
                bail!("{label}it refused its arguments: {}", stderr.trim_end())
            }
            Ending::Exited { stderr, .. } => bail!("{label}internal error: {}", stderr.trim_end()),
            Ending::TimedOut => bail!("{label}it timed out after {:?} (--timeout sets this)", self.arguments.timeout),
            Ending::TooMuchOutput => bail!("{label}it printed more than {} MiB", MOST_OUTPUT >> 20),
            Ending::Interrupted => bail!("interrupted"),
        };
        Ok(Observation { label, behaviour: Behaviour::accepted(program, Some(run)) })
    }
}
