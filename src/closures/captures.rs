//! What each group of functions needs from the function that defines it.

use std::collections::BTreeSet;
use std::mem;

use index_vec::{IndexVec, index_vec};
use itertools::{Either, Itertools};
use rustc_hash::FxHashMap;

use super::globals::Globals;
use super::nesting::Nesting;
use crate::ir::{Atom, Constructor, ConstructorId, Form, Function, GroupId, Program, Variable};

/// More captures than this are packed in a record, so that passing them on costs little.
const MOST_CAPTURES: usize = 24;
/// A group that names more than this beyond the enclosing function reaches them through that function's record.
const MOST_COPIED: usize = 100;

pub(super) struct Captures {
    /// The leading parameters of the group's functions: its free variables, or just its record.
    pub passed: IndexVec<GroupId, Vec<Variable>>,
    pub records: FxHashMap<GroupId, Record>,
}

/// Built where its group is defined.
pub(super) struct Record {
    pub variable: Variable,
    pub constructor: ConstructorId,
    /// Sorted. The record of the enclosing group may be one of them, and stands for all that it holds.
    pub fields: Vec<Variable>,
}

/// Something that a group's text names outside the group, after the group that defines it.
type Mention = (Option<GroupId>, Name);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Name {
    Variable(Variable),
    Group(GroupId),
}

#[derive(Clone, Default)]
struct Needs {
    names: Vec<Name>,
    /// Whether it also needs the enclosing group's record.
    links: bool,
    /// Whether a group inside it needs its record.
    is_linked_to: bool,
}

impl Captures {
    /// Naming a group needs all that it is passed. Groups name only earlier ones, so one pass is enough.
    pub fn new(program: &mut Program, nesting: &Nesting, globals: &Globals) -> Self {
        let mut captures = Self { passed: IndexVec::new(), records: FxHashMap::default() };
        for (group, needs) in needs(program, nesting, globals).into_iter_enumerated() {
            let link = nesting.parent(group).filter(|_| needs.links).map(Name::Group);
            let variables = needs.names.into_iter().chain(link).flat_map(|name| match name {
                Name::Variable(variable) => Either::Left([variable].into_iter()),
                Name::Group(named) => Either::Right(captures.passed[named].iter().copied()),
            });
            let mut passed = variables.sorted().dedup().collect_vec();
            if passed.len() > MOST_CAPTURES || (needs.links || needs.is_linked_to) && !passed.is_empty() {
                passed = vec![captures.records.entry(group).or_insert(Record::new(program, passed)).variable];
            }
            captures.passed.push(passed);
        }
        captures
    }
}

impl Record {
    fn new(program: &mut Program, fields: Vec<Variable>) -> Self {
        let name = program.intern("Environment");
        let names = fields.iter().map(|&field| program.variables[field]).collect();
        let constructor = program.constructors.push(Constructor { name, form: Form::Record, fields: names });
        Self { variable: program.named("environment"), constructor, fields }
    }
}

/// Works outwards. A long list of mentions is handed on rather than copied, so deep nesting is not quadratic.
fn needs(program: &Program, nesting: &Nesting, globals: &Globals) -> IndexVec<GroupId, Needs> {
    let mut needs = index_vec![Needs::default(); program.groups.len()];
    let mut from_within: IndexVec<GroupId, BTreeSet<Mention>> = index_vec![BTreeSet::new(); program.groups.len()];
    for (group, members) in program.groups.iter_enumerated().rev() {
        let mut outer = mem::take(&mut from_within[group]);
        let own = members.iter().flat_map(|&member| mentions(&program.functions[member], nesting, globals));
        outer.extend(own.filter(|&(home, _)| home != Some(group)));
        let parent = nesting.parent(group);
        outer.remove(&(parent, Name::Group(group)));
        let near = std::iter::from_fn(|| if outer.last()?.0 == parent { outer.pop_last() } else { None });
        needs[group].names = near.map(|(_, name)| name).collect();
        let Some(parent) = parent else { continue };
        if outer.len() > MOST_COPIED {
            (needs[group].links, needs[parent].is_linked_to) = (true, true);
        } else {
            needs[group].names.extend(outer.iter().map(|&(_, name)| name));
        }
        if outer.len() > from_within[parent].len() {
            mem::swap(&mut outer, &mut from_within[parent]);
        }
        from_within[parent].extend(outer);
    }
    needs
}

fn mentions(function: &Function, nesting: &Nesting, globals: &Globals) -> impl Iterator<Item = Mention> {
    let variables = function.operands().filter_map(Atom::variable).filter(|variable| !globals.contains_key(variable));
    let groups =
        function.statements().filter_map(|statement| nesting.group_of[statement.operation.named_function()?]);
    let variables = variables.map(|variable| (nesting.home(variable), Name::Variable(variable)));
    variables.chain(groups.map(|group| (nesting.parent(group), Name::Group(group))))
}
