//! Keeps the short-lived data of a loop's calls in an array of `long`s, which the next call uses again.
//!
//! The JVM puts each new object in memory that it has not used for a long time, or ever. An *arena* stays in the
//! processor's cache, and needs no collector.
//!
//! A *region* is a function that a loop calls, and that has no effect but its result. It gets a twin in which the
//! *residents*, the data that holds only numbers and other such data, are places in the thread's arena. Its *gate*
//! copies the arguments in, calls the twin, and copies the result out. If anything goes wrong, as when the arena is
//! full, the gate calls the original after all. `pcf.runtime.Gate` is the other half.

mod copies;
mod encoding;
mod gate;
mod regions;
mod release;
mod residents;
mod twins;

use super::Optimizer;
use crate::flow::Flow;
use crate::ir::{FunctionId, Program};
use copies::Copies;
use regions::Region;
use residents::Residents;
use twins::Twins;

/// It must see each `Rebuild` before that becomes a store. A library keeps no memory on its host's threads.
pub fn use_arenas(optimizer: &mut Optimizer) {
    let program = &mut *optimizer.program;
    let mut regions = if program.embedded { Vec::new() } else { regions::find(program) };
    let Some(flow) = (!regions.is_empty()).then(|| Flow::narrowing(program)) else { return };
    regions.retain(|region| region.has_fixed_inputs(program, &flow));
    // A gate must not be in a twin, so calls are sent to the gates last.
    let gates: Vec<_> =
        (0..).zip(&regions).map(|(number, region)| give_arena(program, &flow, region, number)).collect();
    for (region, gate) in regions.iter().zip(gates).filter_map(|(region, gate)| Some((region, gate?))) {
        region.send_calls_to(optimizer.program, gate);
        optimizer.program.has_arenas = true;
        optimizer.count("use an arena");
    }
}

fn give_arena(program: &mut Program, flow: &Flow, region: &Region, number: i64) -> Option<FunctionId> {
    let residents = Some(Residents::choose(program, flow, region)).filter(|it| region.suits(program, it))?;
    let mut copies = Copies::new(&residents);
    let twins = Twins::write(program, &residents, region, &mut copies);
    let gate = gate::write(program, region, number, &twins, &mut copies);
    copies.write_all(program);
    Some(gate)
}
