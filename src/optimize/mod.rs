//! The optimiser: everything between closure conversion and layout.
//!
//! No pass changes what is printed, which failure occurs or whether the program ends, and each has a budget.

mod analysis;
mod constants;
mod context;
mod inline;
mod interest;
mod repair;
mod simplify;
mod specialize;
mod substitution;
mod useless;

use context::Optimizer;
use inline::Stage;

use crate::flow::{self, Flow};
use crate::ir::Program;
use crate::{defunctionalize, tail_calls};

/// How often each rule fired, by name.
pub type Statistics = std::collections::BTreeMap<&'static str, usize>;

struct Pass {
    name: &'static str,
    /// Whether `-O0` runs it too.
    is_required: bool,
    run: fn(&mut Optimizer),
}

const PASSES: &[Pass] = &[
    optional("simplify", simplify_all),
    optional("constant globals", constants::propagate_globals),
    optional("remove higher-order calls", remove_higher_order_calls),
    required("defunctionalize", |optimizer| defunctionalize::defunctionalize(optimizer.program)),
    optional("narrow", narrow),
    optional("inline", |optimizer| drop(inline::inline(optimizer, Stage::BeforeFusion))),
    optional("constant globals", constants::propagate_globals),
    optional("constant arguments", constants::propagate_arguments),
    optional("useless values", useless::remove),
    optional("inline", |optimizer| drop(inline::inline(optimizer, Stage::AfterFusion))),
    required("tail calls", |optimizer| tail_calls::merge_cycles(optimizer.program)),
    optional("simplify", simplify_all),
];

/// Leaves the program first-order, with its small cycles of tail calls as loops.
pub fn run(program: &mut Program, optimize: bool) -> Statistics {
    let mut optimizer = Optimizer::new(program);
    for pass in PASSES.iter().filter(|pass| optimize || pass.is_required) {
        optimizer.refresh();
        (pass.run)(&mut optimizer);
        if cfg!(debug_assertions) && let Err(fault) = optimizer.program.check() {
            panic!("after the pass \"{}\", {fault}", pass.name);
        }
    }
    optimizer.program.prune();
    optimizer.statistics
}

fn simplify_all(optimizer: &mut Optimizer) {
    optimizer.rewrite_each(|_, _| true);
}

fn narrow(optimizer: &mut Optimizer) {
    let flow = Flow::new(optimizer.program);
    flow::narrow(optimizer.program, &flow);
    simplify_all(optimizer);
}

/// Inlining and specialisation each show the other more known functions.
fn remove_higher_order_calls(optimizer: &mut Optimizer) {
    let mut specializer = specialize::Specializer::default();
    for _ in 0..6 {
        if !(inline::inline(optimizer, Stage::BeforeFusion) | specializer.run(optimizer)) {
            break;
        }
    }
}

const fn optional(name: &'static str, run: fn(&mut Optimizer)) -> Pass {
    Pass { name, is_required: false, run }
}

const fn required(name: &'static str, run: fn(&mut Optimizer)) -> Pass {
    Pass { name, is_required: true, run }
}
