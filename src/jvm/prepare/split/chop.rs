//! Cuts long blocks and large switches into blocks that fit a piece.

use super::partition::ACCESS;
use crate::ir::{Atom, Atoms, Binary, BlockId, Builder, Case, Exit, Function, Operation};
use crate::jvm::prepare::{Prepared, estimate};
use crate::layout::Representation::Boolean;

const MOST_CASES: usize = 128;

pub fn chop(prepared: &mut Prepared, function: &mut Function, limit: usize) {
    let mut builder = Builder { function: function.take(), current: BlockId::new(0), site: function.site };
    for id in builder.function.blocks.indices() {
        builder.current = id;
        let exit = std::mem::take(&mut builder.function.blocks[id].exit);
        chop_statements(&mut builder, limit, exit.operands().len());
        match exit {
            Exit::Switch { subject, mut cases, default } if cases.len() > MOST_CASES => {
                cases.sort_by_key(|(case, _)| number(*case));
                chop_switch(prepared, &mut builder, subject, &cases, default);
            }
            exit => builder.exit(exit),
        }
    }
    *function = builder.function;
    function.sort_blocks();
}

/// Sizes are as if every variable were in the frame.
fn chop_statements(builder: &mut Builder, limit: usize, exit_operands: usize) {
    let block = &mut builder.function.blocks[builder.current];
    let mut size = 2 * ACCESS * block.parameters.len();
    let statements = std::mem::take(&mut block.statements);
    let mut make_room = |builder: &mut Builder, needed: usize| {
        if size > 0 && size + needed > limit {
            let rest = builder.block(Vec::new());
            builder.exit(Exit::Jump(rest, Atoms::new()));
            (builder.current, size) = (rest, 0);
        }
        size += needed;
    };
    for statement in statements {
        make_room(builder, estimate::statement(&statement) + ACCESS * (statement.operands.len() + 1));
        builder.function.blocks[builder.current].statements.push(statement);
    }
    make_room(builder, 2 * ACCESS * exit_operands);
}

/// Numbers, which are sorted, are halved by a comparison. Other cases are tried a switch at a time.
fn chop_switch(
    prepared: &mut Prepared,
    builder: &mut Builder,
    subject: Atom,
    mut cases: &[(Case, BlockId)],
    default: Option<BlockId>,
) {
    while cases.len() > MOST_CASES {
        let half = cases.len() / 2;
        if let Some(middle) = number(cases[half].0) {
            let is_low =
                prepared.emit(builder, Boolean, Operation::Binary(Binary::Less), &[subject, Atom::Int(middle)]);
            let (low, high) = builder.branch(is_low);
            builder.current = low;
            chop_switch(prepared, builder, subject, &cases[..half], default);
            (builder.current, cases) = (high, &cases[half..]);
        } else {
            let rest = builder.block(Vec::new());
            builder.exit(Exit::Switch { subject, cases: cases[..MOST_CASES].to_vec(), default: Some(rest) });
            (builder.current, cases) = (rest, &cases[MOST_CASES..]);
        }
    }
    builder.exit(Exit::Switch { subject, cases: cases.to_vec(), default });
}

fn number(case: Case) -> Option<i64> {
    if let Case::Int(value) = case { Some(value) } else { None }
}
