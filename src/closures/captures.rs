//! What each group of functions needs from the function that defines it.

use index_vec::{IndexVec, index_vec};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::globals::Globals;
use super::nesting::Nesting;
use crate::ir::{Atom, Constructor, ConstructorId, Form, GroupId, Program, Variable};

/// More captures than this are packed in a record, so that passing them on costs little.
const MOST_CAPTURES: usize = 24;

pub(super) struct Captures {
    /// The leading parameters of the group's functions: its free variables, or just its record.
    pub passed: IndexVec<GroupId, Vec<Variable>>,
    pub records: FxHashMap<GroupId, Record>,
}

/// Built where its group is defined.
pub(super) struct Record {
    pub variable: Variable,
    pub constructor: ConstructorId,
    /// Sorted. If the enclosing group has a record, that is a field, and stands for all that it holds.
    pub fields: Vec<Variable>,
}

/// What the text of a group names outside itself.
#[derive(Clone, Default)]
struct Mentions {
    variables: FxHashSet<Variable>,
    groups: FxHashSet<GroupId>,
}

impl Captures {
    /// Naming a group needs all that it is passed. Groups name only earlier ones, so one pass is enough.
    pub fn new(program: &mut Program, nesting: &Nesting, globals: &Globals) -> Self {
        let mut captures = Self { passed: IndexVec::new(), records: FxHashMap::default() };
        let mut needs = IndexVec::<GroupId, FxHashSet<Variable>>::new();
        for (group, Mentions { mut variables, groups }) in mentions(program, nesting, globals).into_iter_enumerated() {
            variables.extend(groups.iter().flat_map(|&named| &captures.passed[named]));
            let passed = if variables.len() <= MOST_CAPTURES {
                variables.iter().copied().sorted().collect()
            } else {
                let outer =
                    nesting.parent(group).and_then(|it| Some((captures.records.get(&it)?.variable, &needs[it])));
                let record = Record::new(program, &variables, outer);
                vec![captures.records.entry(group).or_insert(record).variable]
            };
            captures.passed.push(passed);
            needs.push(variables);
        }
        captures
    }
}

impl Record {
    fn new(
        program: &mut Program,
        needed: &FxHashSet<Variable>,
        outer: Option<(Variable, &FxHashSet<Variable>)>,
    ) -> Self {
        let holder = |variable| outer.filter(|(_, held)| held.contains(&variable)).map_or(variable, |(link, _)| link);
        let fields = needed.iter().copied().map(holder).unique().sorted().collect_vec();
        let name = program.intern("Environment");
        let names = fields.iter().map(|&field| program.variables[field]).collect();
        let constructor = program.constructors.push(Constructor { name, form: Form::Record, fields: names });
        Self { variable: program.named("environment"), constructor, fields }
    }
}

fn mentions(program: &Program, nesting: &Nesting, globals: &Globals) -> IndexVec<GroupId, Mentions> {
    let mut all: IndexVec<GroupId, Mentions> = index_vec![Mentions::default(); program.groups.len()];
    for (group, members) in program.groups.iter_enumerated().rev() {
        let mut own = std::mem::take(&mut all[group]);
        for function in members.iter().map(|&member| &program.functions[member]) {
            own.variables.extend(function.operands().filter_map(Atom::variable));
            let named = function.statements().filter_map(|statement| statement.operation.named_function());
            own.groups.extend(named.filter_map(|function| nesting.group_of[function]));
        }
        own.variables = own.variables.into_iter().filter(|&it| nesting.home(it) != Some(group)).collect();
        own.variables.retain(|variable| !globals.contains_key(variable));
        own.groups = own.groups.into_iter().filter(|&named| named < group).collect();
        if let Some(parent) = nesting.parent(group) {
            all[parent].variables.extend(&own.variables);
            all[parent].groups.extend(&own.groups);
        }
        all[group] = own;
    }
    all
}
