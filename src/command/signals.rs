//! Ctrl-C and `kill` end the process at once, unless there is something to clean up first.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const MOMENT: Duration = Duration::from_millis(200);

static STATE: LazyLock<State> = LazyLock::new(State::default);

#[derive(Default)]
struct State {
    is_fatal: Arc<AtomicBool>,
    has_arrived: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
    /// How many [`Deferred`] there are, once the handlers are installed.
    holders: Mutex<Option<usize>>,
}

/// While there is one, a signal only sets [`arrived`]. It takes effect when the last is dropped.
pub struct Deferred(());

pub fn defer() -> io::Result<Deferred> {
    let mut holders = STATE.holders.lock().unwrap_or_else(PoisonError::into_inner);
    STATE.is_fatal.store(false, SeqCst);
    if holders.is_none() {
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_default(signal, STATE.is_fatal.clone())?;
            flag::register_usize(signal, STATE.signal.clone(), signal as usize)?;
            flag::register(signal, STATE.has_arrived.clone())?;
        }
    }
    *holders.get_or_insert(0) += 1;
    Ok(Deferred(()))
}

/// For work that may be blocked, on a pipe say: a signal takes effect after a moment, whether or not it is done.
pub fn defer_briefly() -> io::Result<Deferred> {
    thread::Builder::new().spawn(|| {
        loop {
            let has_arrived = arrived().load(SeqCst);
            thread::sleep(MOMENT);
            if has_arrived {
                take_effect();
            }
        }
    })?;
    defer()
}

pub fn arrived() -> &'static AtomicBool {
    &STATE.has_arrived
}

impl Deferred {
    /// Stops deferring, and lets the process live on if the signal was only Ctrl-C.
    pub fn forgive_ctrl_c(self) {
        if STATE.signal.load(SeqCst) == SIGINT as usize {
            STATE.has_arrived.store(false, SeqCst);
        }
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        let mut holders = STATE.holders.lock().unwrap_or_else(PoisonError::into_inner);
        *holders = holders.map(|count| count - 1);
        if *holders == Some(0) {
            STATE.is_fatal.store(true, SeqCst);
            if STATE.has_arrived.load(SeqCst) {
                take_effect();
            }
        }
    }
}

fn take_effect() {
    _ = low_level::emulate_default_handler(STATE.signal.load(SeqCst) as i32);
}
