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
use copies::Copies;
use residents::Residents;
use twins::Twins;

/// It must see each `Rebuild` before that becomes a store. A library keeps no memory on its host's threads.
pub fn use_arenas(optimizer: &mut Optimizer) {
    let program = &mut *optimizer.program;
    if program.embedded || regions::find(program).is_empty() {
        return;
    }
    // Narrowing moves statements, so the regions are found again.
    let flow = Flow::narrowing(program);
    let mut regions = regions::find(program);
    regions.retain(|region| region.has_fixed_inputs(program, &flow));
    let residents = Residents::choose(program, &flow, &regions);
    regions.retain(|region| region.suits(program, &residents));

    let mut copies = Copies::new(&residents);
    let twins = Twins::write(program, &residents, &regions, &mut copies);
    for (number, region) in regions.iter().enumerate() {
        gate::install(optimizer.program, region, number, &twins, &mut copies);
        optimizer.program.has_arenas = true;
        optimizer.count("use an arena");
    }
    copies.write_all(optimizer.program);
}
