//! Has the real loop send its scouts, and follow them where they have been.

use std::borrow::Cow;

use super::dependence::Dependence;
use super::follower;
use super::order::free_part_may_go_first;
use super::reports::Reports;
use super::scout::Work;
use crate::ir::Effect::Impure;
use crate::ir::Passing::{Boolean, Value, Void};
use crate::ir::{Atom, BlockId, Builder, Exit, Function, Operation, Passing, Program, Routine, atoms};
use crate::optimize::Optimizer;

/// The size of the largest loop whose rounds could be too short for scouts.
const FINE_LIMIT: usize = 100;

pub const ROUNDS_CLASS: &str = "pcf/runtime/Rounds";
pub const ROUNDS: Passing = Passing::Host(Cow::Borrowed(ROUNDS_CLASS));
const OPEN: Routine = Routine::new(ROUNDS_CLASS, "open", &[], ROUNDS, Impure);
const HAS_NEWS: Routine = Routine::new(ROUNDS_CLASS, "hasNews", &[ROUNDS], Boolean, Impure);
const WANTS_SCOUT: Routine = Routine::new(ROUNDS_CLASS, "wantsScout", &[ROUNDS], Boolean, Impure);
const SEND_SCOUT: Routine = Routine::new(ROUNDS_CLASS, "sendScout", &[ROUNDS, Value], Void, Impure);
const IS_TOO_FINE: Routine = Routine::new(ROUNDS_CLASS, "isTooFine", &[ROUNDS], Boolean, Impure);
const HAS_REPORT: Routine = Routine::new(ROUNDS_CLASS, "hasReport", &[ROUNDS], Boolean, Impure);
const BEGIN_ALONE: Routine = Routine::new(ROUNDS_CLASS, "beginAlone", &[ROUNDS], Boolean, Impure);
const HAS_OWN_REPORT: Routine = Routine::new(ROUNDS_CLASS, "hasOwnReport", &[ROUNDS], Boolean, Impure);
const CLOSE: Routine = Routine::new(ROUNDS_CLASS, "close", &[ROUNDS], Void, Impure);

/// It binds variables twice, so the function must be repaired afterwards.
pub fn rewrite(
    optimizer: &mut Optimizer,
    function: &mut Function,
    dependence: &Dependence,
    reports: &Reports,
    work: &Work,
) {
    let may_scout = free_part_may_go_first(optimizer, dependence, work.round);
    let (program, round) = (&mut *optimizer.program, dependence.round);
    let whole = [round.header].into_iter().chain(round.blocks.iter().copied());
    let is_small = function.size_of(&round.blocks) <= FINE_LIMIT;
    let mut builder = Builder::resume(function.take());
    builder.before_loop(program, round.header, |block| round.continues(block));
    let rounds = builder.routine(program, OPEN, []);
    let plain = is_small.then(|| builder.function.copy_blocks(whole)[&round.header]);
    round.ends.iter().for_each(|&end| close(program, &mut builder, end, rounds));
    let followed = follower::write(program, &mut builder, dependence, reports, rounds);
    heed_news(program, &mut builder, (round.header, plain), rounds, work);
    let has_report = builder.routine(program, HAS_REPORT, [rounds]);
    let unreported = builder.block(Vec::new());
    builder.exit(Exit::branch(has_report, followed, unreported));
    builder.current = unreported;
    if may_scout {
        scout_for_itself(program, &mut builder, rounds, work, followed);
    }
    builder.jump(round.body(), []);
    *function = builder.function;
}

/// `if beginAlone() { try { round(...) } catch {}; if hasOwnReport() { follow it } }`
fn scout_for_itself(program: &mut Program, builder: &mut Builder, rounds: Atom, work: &Work, followed: BlockId) {
    let mut retreat = Builder::new(program.intern("retreat"), builder.site, program.variables_like(&work.inputs));
    retreat.exit(Exit::Return(Atom::Unset));
    let attempt = Operation::Attempt { fast: work.round, plain: program.functions.push(retreat.function) };
    let (tries, onward) = (builder.routine(program, BEGIN_ALONE, [rounds]), builder.block(Vec::new()));
    builder.require(tries, onward);
    builder.emit(program, attempt, atoms(&work.inputs));
    let has_report = builder.routine(program, HAS_OWN_REPORT, [rounds]);
    builder.exit(Exit::branch(has_report, followed, onward));
    builder.current = onward;
}

/// Puts `Rounds.close()` after an end, in a block that is no part of the round.
fn close(program: &mut Program, builder: &mut Builder, end: BlockId, rounds: Atom) {
    builder.current = end;
    let closing = builder.move_exit();
    builder.jump(closing, []);
    builder.current = closing;
    builder.routine(program, CLOSE, [rounds]);
}

/// `if hasNews() { while wantsScout() { sendScout(work) }; if isTooFine() { go on in the plain loop } }`
fn heed_news(
    program: &mut Program,
    builder: &mut Builder,
    (header, plain): (BlockId, Option<BlockId>),
    rounds: Atom,
    work: &Work,
) {
    builder.current = header;
    let (onward, sending) = (builder.block(Vec::new()), builder.block(Vec::new()));
    let has_news = builder.routine(program, HAS_NEWS, [rounds]);
    builder.exit(Exit::branch(has_news, sending, onward));

    builder.current = sending;
    let (wants_scout, sent) = (builder.routine(program, WANTS_SCOUT, [rounds]), builder.block(Vec::new()));
    builder.require(wants_scout, sent);
    let thunk = builder.emit(program, Operation::Construct(work.constructor), atoms(&work.captures));
    builder.routine(program, SEND_SCOUT, [rounds, thunk]);
    builder.jump(sending, []);

    builder.current = sent;
    if let Some(plain) = plain {
        let is_too_fine = builder.routine(program, IS_TOO_FINE, [rounds]);
        builder.require(is_too_fine, onward);
        builder.jump(plain, atoms(&builder.function.blocks[header].parameters));
    } else {
        builder.jump(onward, []);
    }
    builder.current = onward;
}
