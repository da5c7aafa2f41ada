//! How the machine stops early.

use super::Machine;
use crate::eval::code::stub;
use crate::eval::heap::OutOfMemory;
use crate::eval::value::{Kind, Value};
use crate::eval::{Failure, Stop};
use crate::source::Span;

pub(super) type Result<T, E = Fault> = std::result::Result<T, E>;

/// Boxed, so that a result stays small.
pub(super) struct Fault(Box<Cause>);

pub(super) enum Cause {
    /// A failure on the line of the running instruction.
    Message(String),
    /// A failure on no line.
    Exhausted(&'static str),
    Stop(Stop),
}

impl Fault {
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Cause::Message(message.into()).into()
    }
}

impl Machine<'_, '_> {
    /// Explains a fault of the last of the callers.
    pub(super) fn stop(&mut self, fault: Fault) -> Stop {
        let stop = match *fault.0 {
            Cause::Message(message) => Stop::Failed(self.failure(self.site(), message)),
            Cause::Exhausted(message) => Stop::Failed(self.failure(None, message.into())),
            Cause::Stop(stop) => stop,
        };
        self.break_promises(&stop);
        stop
    }

    /// The machine's own code has no place, so it borrows its caller's, or that of the program's result.
    fn site(&self) -> Option<Span> {
        let running = self.callers.iter().rev().filter(|frame| frame.address != stub::FULFIL);
        let result = self.program.result.map(|result| self.program.expressions[result].span);
        running.filter_map(|frame| self.code.sites[frame.address as usize - 1]).next().or(result)
    }

    fn failure(&self, site: Option<Span>, message: String) -> Failure {
        let sources = &self.program.sources;
        let place = site.and_then(|site| sources.get(site.source).map(|source| (source, source.line(site.start))));
        let source = place.map_or(&sources[self.program.main_source], |(source, _)| source);
        Failure { file: source.file_name(), line: place.map(|(_, line)| line), message }
    }

    /// Leaves the failure in every promise that was running, for a later entry to find.
    fn break_promises(&mut self, stop: &Stop) {
        let failure = match stop {
            Stop::Failed(failure) => failure.clone(),
            _ => self.failure(None, "lazy value was interrupted".into()),
        };
        let failed = Value::bare(Kind::Failed(self.state.failures.len() as u32));
        self.state.failures.push(failure);
        for frame in self.callers.drain(..).filter(|frame| frame.address == stub::FULFIL) {
            let cell = self.stack[frame.slot(0)].fields();
            if !self.state.heap.field(cell, 0).is_result() {
                self.state.heap.store(cell, failed);
            }
        }
    }
}

impl From<Cause> for Fault {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Self {
        Cause::Stop(stop).into()
    }
}

impl From<OutOfMemory> for Fault {
    fn from(_: OutOfMemory) -> Self {
        Cause::Exhausted("out of memory").into()
    }
}
