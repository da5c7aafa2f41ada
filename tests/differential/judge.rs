//! Runs one program in the three ways, and compares what they do.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pcfc::eval::{self, Host, Stop};
use pcfc::optimize::Statistics;
use pcfc::options::{Overrides, Strategy};
use pcfc::pipeline::{self, Compiled, Settings, Stage};
use pcfc::{frontend, typed};

use crate::case::{Case, INPUT};
use crate::process::{Ending, Job, Limits, Worker};

/// Few enough that nothing can run out of stack, which is one of the two things that optimisation may change.
pub const STEPS: u64 = 200_000;
/// These programs are too short for scouts to set out otherwise, or for an arena to fill.
const EAGER_SCOUTS: &[&str] = &["-Dpcf.delay=0", "-Dpcf.threads=2", "-Dpcf.cells=16"];
const NO_SCOUTS: &[&str] = &["-Dpcf.threads=1"];
const MEMORY: usize = 16 << 20;
const TIME: Duration = Duration::from_secs(20);
/// Shrinking a program that does not end runs many more like it.
const TIME_AFTER_A_TIME_OUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Judge {
    eager: Worker,
    /// For a second run of the programs that have scouts, in which each loop reports to itself.
    alone: Worker,
    has_timed_out: bool,
}

pub enum Agreement {
    Same { failed: bool, statistics: Statistics },
    TooLong,
}

pub struct Fault {
    pub place: Place,
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Rejected,
    FrontEnd,
    Evaluator,
    Unoptimized,
    Optimized,
    Explained(Stage),
}

#[derive(Debug, PartialEq)]
pub struct Behaviour {
    pub status: u8,
    pub output: String,
    pub errors: String,
}

impl Judge {
    pub fn judge(&mut self, case: &Case) -> Result<Agreement, Fault> {
        let program = analyze(&case.source())?;
        let Some(expected) = evaluate(&program, case, STEPS)? else { return Ok(Agreement::TooLong) };
        self.check(Place::Unoptimized, &program, case, &expected)?;
        let statistics = self.check(Place::Optimized, &program, case, &expected)?;
        Ok(Agreement::Same { failed: expected.status != 0, statistics })
    }

    fn check(
        &mut self,
        place: Place,
        program: &typed::Program,
        case: &Case,
        expected: &Behaviour,
    ) -> Result<Statistics, Fault> {
        let settings = Settings { optimize: place == Place::Optimized, class: None, runtime: true };
        let compiled = without_panic(place, || pipeline::compile(program, &settings).unwrap())?;
        let has_scouts = compiled.statistics.contains_key("work ahead");
        for options in [EAGER_SCOUTS].into_iter().chain(has_scouts.then_some(NO_SCOUTS)) {
            let found = self.run(&compiled, case, options).map_err(|description| Fault { place, description })?;
            if !found.is_allowed_for(expected, program.options.strategy) {
                return Err(Fault { place, description: format!("{options:?}: {found:?}\nEvaluator: {expected:?}") });
            }
        }
        Ok(compiled.statistics)
    }

    fn run(&mut self, compiled: &Compiled, case: &Case, options: &[&str]) -> Result<Behaviour, String> {
        let Compiled { classes, main_class, .. } = compiled;
        let (main_class, arguments) = (main_class.as_deref().unwrap(), case.arguments());
        let job = Job { classes, main_class, arguments, input: INPUT.as_bytes(), heap: None, options };
        let time = if self.has_timed_out { TIME_AFTER_A_TIME_OUT } else { TIME };
        let worker = if options == EAGER_SCOUTS { &mut self.eager } else { &mut self.alone };
        match worker.run(&job, Limits { time, interrupt: &AtomicBool::new(false) }).unwrap() {
            Ending::Exited { status, stdout, stderr } => Ok(Behaviour { status, output: stdout, errors: stderr }),
            ending => {
                self.has_timed_out |= matches!(ending, Ending::TimedOut);
                Err(format!("{ending:?}"))
            }
        }
    }
}

impl Behaviour {
    /// Under a lazy strategy, any of several certain failures may be the one reported.
    fn is_allowed_for(&self, expected: &Self, strategy: Strategy) -> bool {
        let both_fail = [self, expected].iter().all(|it| it.status == 1 && it.errors.starts_with("case.pcf:"));
        self == expected || strategy != Strategy::Value && both_fail && self.output == expected.output
    }
}

pub fn analyze(source: &str) -> Result<typed::Program, Fault> {
    let analyze = || frontend::analyze(Path::new("case.pcf"), &source, Overrides::default());
    let analysis = without_panic(Place::FrontEnd, analyze)?;
    let description = || analysis.diagnostics[0].render(&analysis.sources, false);
    analysis.program.ok_or_else(|| Fault { place: Place::Rejected, description: description() })
}

/// There is none if the program runs too long.
pub fn evaluate(program: &typed::Program, case: &Case, steps: u64) -> Result<Option<Behaviour>, Fault> {
    let (input, mut output, interrupt) = (&mut INPUT.as_bytes(), Vec::new(), &AtomicBool::new(false));
    let mut host = Host { input, output: &mut output, interrupt, steps, memory: MEMORY };
    let (status, errors) =
        match without_panic(Place::Evaluator, || eval::evaluate(program, case.arguments(), &mut host))? {
            Ok(()) => (0, String::new()),
            // Only running out of stack or memory has no line.
            Err(Stop::Failed(failure)) if failure.line.is_some() => (1, format!("{failure}\n")),
            Err(_) => return Ok(None),
        };
    Ok(Some(Behaviour { status, output: String::from_utf8(output).unwrap(), errors }))
}

/// Turns a panic into a fault, quietly, since shrinking repeats it many times.
pub fn without_panic<T>(place: Place, work: impl FnOnce() -> T) -> Result<T, Fault> {
    thread_local!(static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            CAUGHT.with_borrow_mut(
                |caught| if let Some(text) = caught { *text = panic.to_string() } else { usual(panic) },
            )
        }));
    });
    CAUGHT.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let description = CAUGHT.take().unwrap_or_default();
    result.map_err(|_| Fault { place, description })
}
