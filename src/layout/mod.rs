//! Chooses how the JVM holds each variable, field and result.

mod classes;
mod encoding;
mod rewrite;

use index_vec::IndexVec;

use crate::flow::Flow;
use crate::ir::{ConstructorId, FunctionId, GlobalId, Program, Variable};
use classes::Classes;
use rewrite::Rewriter;

/// More rounds of narrowing would only drop more dead code.
const ROUNDS: usize = 3;

/// Afterwards each constructor is one JVM class, and those that need no object are constants.
pub fn choose(program: &mut Program) -> Layout {
    let flow = settle(program);
    let classes = Classes::new(program, &flow);
    let rewriter = Rewriter { program, flow: &flow, classes: &classes };
    program.functions = program.functions.indices().map(|id| rewriter.function(id)).collect();
    program.constructors = classes.layouts.iter().map(|&(old, _)| program.constructors[old].clone()).collect();
    Layout {
        variables: program.variables.indices().map(|id| classes.representation(flow.variable(id))).collect(),
        results: program.functions.indices().map(|id| classes.representation(flow.result(id))).collect(),
        globals: program.globals.indices().map(|id| classes.representation(flow.global(id))).collect(),
        fields: classes.layouts.iter().map(|(_, fields)| fields.clone()).collect(),
        tags: classes.layouts.iter().map(|(old, _)| old.raw()).collect(),
    }
}

/// Narrowing can leave functions unreachable, and dropping those can allow more narrowing.
/// Pruning renumbers everything, so it never comes last.
fn settle(program: &mut Program) -> Flow {
    let mut rounds_left = ROUNDS;
    loop {
        program.prune();
        let (size, flow) = (program.size(), Flow::narrowing(program));
        rounds_left -= 1;
        if program.size() == size || rounds_left == 0 {
            return flow;
        }
    }
}

/// A value may move between any two places. Whoever moves it boxes, unboxes or casts it, and that never fails.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub variables: IndexVec<Variable, Representation>,
    pub results: IndexVec<FunctionId, Representation>,
    pub globals: IndexVec<GlobalId, Representation>,
    pub fields: IndexVec<ConstructorId, Vec<Representation>>,
    /// Differs between any two constructors that can reach one switch.
    pub tags: IndexVec<ConstructorId, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Representation {
    /// Takes no space: the value is unit, or there is never a value.
    Void,
    Long,
    Boolean,
    String,
    /// This constructor's class, or `null`.
    Instance(ConstructorId),
    /// Some subclass of `Lazy`.
    Lazy,
    /// `long[]`
    Cells,
    Object,
}
