//! What the user is told of a panic.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::PanicHookInfo;

use crate::output::{error, tell};

pub fn report(panic: &PanicHookInfo) {
    let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
    error(format_args!("internal error{place}: {}", panic.payload_as_str().unwrap_or("no message")));
    tell(concat!(
        "This is the compiler's fault, not your program's. Please report it to the maintainers of pcf ",
        env!("CARGO_PKG_VERSION"),
        ",\nwith this message, the command that you ran and the program. Meanwhile, -O0 or `pcf eval` may avoid it."
    ));
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        tell(backtrace);
    }
}
