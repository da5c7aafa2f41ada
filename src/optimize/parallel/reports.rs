//! What a scout tells the loop. A *station* is a certain block at which the loop has something to do. A scout reports
//! the values that are needed there and, where there was a choice, that it has come to this one.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::dependence::Dependence;
use crate::flow::Kinds;
use crate::ir::{Atom, BlockId, Constructor, ConstructorId, Exit, Form, Kind, Program, Variable};

pub struct Reports {
    /// A station's number is its index here.
    pub stations: IndexMap<BlockId, Report, FxBuildHasher>,
    /// The certain blocks that the loop comes to by itself, each with the stations that can be the first from there.
    pub doors: Vec<(BlockId, Vec<BlockId>)>,
}

pub struct Report {
    pub is_announced: bool,
    /// The free variables that the loop needs here, or in the uncertain blocks that follow.
    pub values: Vec<(Variable, Carrier)>,
    /// The stations that can come next, unless the loop must take the block's own exit.
    pub choices: Option<Vec<BlockId>>,
}

/// How the loop comes by a value.
#[derive(Clone, Copy)]
pub enum Carrier {
    /// It is cheap to compute from the cursor.
    Recomputed,
    Constant(Atom),
    Number,
    Boolean,
    /// In an object of its own, so that the flow analysis does not mix it with all else that Java holds.
    Parcel(ConstructorId),
}

pub fn plan(program: &mut Program, dependence: &Dependence) -> Reports {
    let (blocks, round) = (&dependence.function.blocks, dependence.round);
    let is_certain = |block: &BlockId| round.continues(*block) && !dependence.is_uncertain(*block);
    let is_station = |&block: &BlockId| {
        blocks[block].statements.iter().any(|it| dependence.waits(it.result.into())) || is_steered(dependence, block)
    };
    let all: FxHashSet<BlockId> = round.blocks.iter().copied().filter(is_certain).filter(is_station).collect();
    let report = |block: BlockId| {
        let choices = (!is_steered(dependence, block)).then(|| next_stations(dependence, &all, block));
        (block, Report { is_announced: false, values: values(program, dependence, block), choices })
    };
    let stations = round.blocks.iter().copied().filter(|block| all.contains(block)).map(report).collect();
    let steered = round.blocks.iter().filter(|&&it| dependence.is_uncertain(it) || is_steered(dependence, it));
    let doors = steered.flat_map(|&block| blocks[block].exit.successors()).chain([round.body()]).filter(is_certain);
    let first = |door| (door, if all.contains(&door) { vec![door] } else { next_stations(dependence, &all, door) });
    let mut reports = Reports { stations, doors: doors.unique().map(first).collect() };
    reports.announce_choices();
    reports
}

impl Reports {
    fn announce_choices(&mut self) {
        let after_stations = self.stations.values().filter_map(|report| report.choices.as_ref());
        let choices = after_stations.chain(self.doors.iter().map(|(_, first)| first)).filter(|it| it.len() > 1);
        choices.flatten().copied().collect_vec().iter().for_each(|it| self.stations[it].is_announced = true);
    }
}

/// Whether the loop has to take the block's exit: it leaves what a scout follows, or changes a variable that waits.
fn is_steered(dependence: &Dependence, block: BlockId) -> bool {
    let blocks = &dependence.function.blocks;
    let Exit::Jump(target, arguments) = &blocks[block].exit else { return dependence.hides_way(block) };
    let changes = |(&parameter, &argument): (&Variable, &Atom)| {
        dependence.waits(parameter.into()) && argument != parameter.into()
    };
    !dependence.round.continues(*target)
        || dependence.is_uncertain(*target)
        || blocks[*target].parameters.iter().zip(arguments).any(changes)
}

fn values(program: &mut Program, dependence: &Dependence, station: BlockId) -> Vec<(Variable, Carrier)> {
    let readers = [station].into_iter().chain(dependence.reached(station, |it| dependence.is_uncertain(it)));
    let read = readers.flat_map(|reader| dependence.waiting_reads(reader));
    let free = read.filter(|&atom| dependence.is_free(atom)).filter_map(Atom::variable).unique();
    free.map(|variable| (variable, carrier(program, dependence, variable))).collect()
}

fn next_stations(dependence: &Dependence, stations: &FxHashSet<BlockId>, from: BlockId) -> Vec<BlockId> {
    let between = dependence.reached(from, |block| !stations.contains(&block));
    let next = between.into_iter().chain([from]).flat_map(|it| dependence.function.blocks[it].exit.successors());
    next.filter(|block| stations.contains(block)).unique().collect()
}

fn carrier(program: &mut Program, dependence: &Dependence, variable: Variable) -> Carrier {
    match dependence.sharing.kinds(variable) {
        _ if dependence.round.cursor.gives(variable) => Carrier::Recomputed,
        Kinds::NONE => Carrier::Constant(Atom::Unset),
        kinds if kinds == Kind::Unit.into() => Carrier::Constant(Atom::Unit),
        kinds if kinds == Kind::Int.into() => Carrier::Number,
        kinds if kinds == Kind::Bool.into() => Carrier::Boolean,
        _ => {
            let (name, fields) = (program.intern("Parcel"), vec![program.variables[variable]]);
            Carrier::Parcel(program.constructors.push(Constructor { name, form: Form::Tuple, fields }))
        }
    }
}
