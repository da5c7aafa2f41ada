//! What a scout tells the loop. A *station* is a certain block at which the loop has something to do. A scout reports
//! the values that are needed there and, where there was a choice, that it has come to this one.

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::dependence::Dependence;
use crate::flow::Kinds;
use crate::ir::{Atom, BlockId, Constructor, ConstructorId, Exit, Form, Kind, Program, Variable};

/// A station's number is its index here.
pub type Reports = IndexMap<BlockId, Report, FxBuildHasher>;

pub struct Report {
    pub is_announced: bool,
    /// The free variables that the loop needs here, or in the uncertain blocks that follow.
    pub values: Vec<(Variable, Carrier)>,
    /// The stations that can come next, unless the loop can take the block's own exit.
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
    let stations = stations(dependence);
    let report = |block: BlockId| {
        let readers = [block].into_iter().chain(dependence.reached(block, |it| dependence.is_uncertain(it)));
        let read = readers.flat_map(|reader| dependence.waiting_reads(reader));
        let free = read.filter(|&atom| dependence.is_free(atom)).filter_map(Atom::variable).unique();
        let values = free.map(|variable| (variable, carrier(program, dependence, variable))).collect();
        let choices = (!has_waiting_exit(dependence, block)).then(|| next_stations(dependence, &stations, block));
        (block, Report { is_announced: false, values, choices })
    };
    let blocks = dependence.round.blocks.iter().copied();
    let mut reports: Reports = blocks.filter(|block| stations.contains(block)).map(report).collect();
    let choices = reports.values().filter_map(|report| report.choices.clone()).filter(|choices| choices.len() > 1);
    choices.flatten().collect_vec().iter().for_each(|station| reports[station].is_announced = true);
    reports
}

fn stations(dependence: &Dependence) -> FxHashSet<BlockId> {
    let (blocks, round) = (&dependence.function.blocks, dependence.round);
    let steered = round.blocks.iter().filter(|&&it| dependence.is_uncertain(it) || has_waiting_exit(dependence, it));
    let ends_of_edges = steered.flat_map(|&block| blocks[block].exit.successors().chain([block]));
    let waiting =
        round.blocks.iter().filter(|&&block| blocks[block].definitions().any(|it| dependence.waits(it.into())));
    let all = ends_of_edges.chain(waiting.copied()).chain([round.body()]);
    all.filter(|&block| round.continues(block) && !dependence.is_uncertain(block)).collect()
}

fn has_waiting_exit(dependence: &Dependence, block: BlockId) -> bool {
    let Exit::Jump(target, _) = dependence.function.blocks[block].exit else { return dependence.hides_way(block) };
    !dependence.round.continues(target)
        || dependence.is_uncertain(target)
        || dependence.function.blocks[target].parameters.iter().any(|&it| dependence.waits(it.into()))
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
