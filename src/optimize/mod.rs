//! The optimiser: everything between closure conversion and layout.
//!
//! No pass changes what is printed, which failure occurs or whether the program ends, and each has a budget.

mod analysis;
mod arena;
mod closed_form;
mod constants;
mod context;
mod defer;
mod depth;
mod diamonds;
mod direct_style;
mod dispatch;
mod flatten;
mod forward;
mod fuse;
mod inline;
mod interest;
mod intrinsics;
mod memoize;
mod outline;
mod parallel;
mod peel;
mod promises;
mod ranges;
mod repair;
mod reuse;
mod share;
mod simplify;
mod specialize;
mod splice;
mod strictness;
mod strings;
mod substitution;
mod sums;
mod tail_construct;
mod unwind;
mod useless;

use context::Optimizer;
use inline::Stage;

use crate::flow::Flow;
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

/// How often inlining and specialisation take turns.
const ROUNDS: usize = 6;

const EFFECTS: Pass = optional("effects", |optimizer| optimizer.infer_effects());

const PASSES: &[Pass] = &[
    // While closures are still values, find out as many of them as possible.
    EFFECTS,
    optional("simplify", simplify_all),
    optional("constant globals", constants::propagate_globals),
    optional("strictness", strictness::evaluate_early),
    optional("outline", outline::outline_list_loops),
    optional("known functions", |optimizer| find_known_functions(optimizer, Stage::First)),
    optional("strictness", strictness::evaluate_early),
    optional("direct style", direct_style::restore),
    EFFECTS,
    optional("fuse in order", fuse::fuse_in_order),
    optional("known functions", |optimizer| find_known_functions(optimizer, Stage::BeforeFusion)),
    required("defunctionalize", |optimizer| defunctionalize::defunctionalize(optimizer.program)),
    // Now every call is direct, so effects are exact. Recursion is still recursion, which fusion needs.
    EFFECTS,
    optional("narrow", narrow),
    optional("constant globals", constants::propagate_globals),
    optional("constant arguments", constants::propagate_arguments),
    optional("useless values", useless::remove),
    optional("inline", inline_before_fusion),
    EFFECTS,
    optional("fuse", fuse::fuse_with_replay),
    optional("inline", inline_after_fusion),
    optional("unwind", unwind::unwind),
    optional("sums", sums::add_in_loops),
    // A function whose recursion has become a loop can be inlined.
    required("tail calls", |optimizer| tail_calls::merge_cycles(optimizer.program)),
    optional("simplify", |optimizer| {
        optimizer.rewrite_each(|optimizer, id| optimizer.program.functions[id].has_loop())
    }),
    optional("peel", peel::peel_loops),
    optional("closed forms", closed_form::skip_rounds),
    optional("inline", inline_after_fusion),
    optional("unroll", peel::unroll_written_lists),
    optional("ropes", strings::join_lazily),
    optional("symbols", strings::encode_strings),
    optional("flatten", flatten::flatten_parameters_and_fields),
    optional("promises", promises::open_promises),
    optional("inline", inline_after_fusion),
    optional("constant globals", constants::propagate_globals),
    optional("constant arguments", constants::propagate_arguments),
    optional("useless values", useless::remove),
    optional("forward fields", forward::forward_fields),
    optional("ranges", ranges::use_ranges),
    optional("share", share::share_unchanged_nodes),
    optional("defer", defer::defer_to_branches),
    // These bring in state, which would hide purity from the passes above.
    optional("memoize", memoize::memoize),
    optional("work ahead", parallel::work_ahead),
    optional("flatten results", flatten::flatten_results),
    optional("reuse", reuse::reuse_nodes),
    optional("tail construction", tail_construct::fill_in_loops),
    required("lists of text", tail_construct::fill_lists_of_text),
    optional("dispatch", dispatch::move_tests_to_calls),
    optional("arenas", arena::use_arenas),
    optional("expand rebuilds", reuse::expand_rebuilds),
    optional("diamonds", diamonds::separate_choices),
];

/// Leaves the program first-order, with its small cycles of tail calls as loops.
pub fn run(program: &mut Program, optimize: bool) -> Statistics {
    let mut optimizer = Optimizer::new(program);
    for pass in PASSES.iter().filter(|pass| optimize || pass.is_required) {
        optimizer.refresh();
        (pass.run)(&mut optimizer);
        if cfg!(debug_assertions)
            && let Err(fault) = optimizer.program.check()
        {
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
    Flow::narrowing(optimizer.program);
    simplify_all(optimizer);
}

/// Inlining and specialisation each show the other more known functions.
fn find_known_functions(optimizer: &mut Optimizer, stage: Stage) {
    let mut specializer = specialize::Specializer::default();
    for _ in 0..ROUNDS {
        if !(inline::inline(optimizer, stage) | specializer.run(optimizer)) {
            break;
        }
    }
}

fn inline_before_fusion(optimizer: &mut Optimizer) {
    inline::inline(optimizer, Stage::BeforeFusion);
}

fn inline_after_fusion(optimizer: &mut Optimizer) {
    inline::inline(optimizer, Stage::AfterFusion);
}

const fn optional(name: &'static str, run: fn(&mut Optimizer)) -> Pass {
    Pass { name, is_required: false, run }
}

const fn required(name: &'static str, run: fn(&mut Optimizer)) -> Pass {
    Pass { name, is_required: true, run }
}
