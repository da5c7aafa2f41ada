//! Keeps on the heap what the code after a recursive call would have found on the stack.

use crate::ir::{Atom, Binary, Block, BlockId, Builder, Constructor, ConstructorId, Form, Operation, Program};
use crate::ir::{Variable, atoms};

/// Deep recursion must work in a small heap, so only this many frames go there.
const FRAME_LIMIT: Atom = Atom::Int(100_000);

/// The list of frames. If nothing is saved, it stays unset and simplification drops it.
pub struct Stack {
    pub top: Variable,
    /// The saved variables, then the frame below.
    contents: Vec<Variable>,
    frame: Option<ConstructorId>,
}

impl Stack {
    pub fn new(program: &mut Program, saved: &[Variable]) -> Self {
        let (top, name) = (program.named("frames"), program.intern("Frame"));
        let contents = [saved, &[top]].concat();
        let fields = contents.iter().map(|&variable| program.variables[variable]).collect();
        let frame =
            (!saved.is_empty()).then(|| program.constructors.push(Constructor { name, form: Form::Tuple, fields }));
        Self { top, contents, frame }
    }

    pub fn push(&self, program: &mut Program, builder: &mut Builder) -> Atom {
        self.frame
            .map_or(Atom::Unset, |frame| builder.emit(program, Operation::Construct(frame), atoms(&self.contents)))
    }

    /// Binds the contents again.
    pub fn pop(&self, program: &mut Program, builder: &mut Builder) {
        if let Some(frame) = self.frame {
            let (values, rebind) =
                (builder.fields(program, frame, self.top.into()), builder.block(self.contents.clone()));
            builder.jump(rebind, values);
            builder.current = rebind;
        }
    }
}

/// Past the limit, the way down makes the real call for the rest, and turns round.
pub fn limit_frames(
    program: &mut Program,
    builder: &mut Builder,
    (down, step_up): (BlockId, BlockId),
    call: Operation,
) {
    let Block { parameters, statements, exit } = std::mem::take(&mut builder.function.blocks[down]);
    let onward = builder.function.blocks.push(Block { parameters: Vec::new(), statements, exit });
    let [arguments @ .., depth, _] = &parameters[..] else { unreachable!("the loop has a depth and a stack") };
    builder.current = down;
    let is_full = builder.binary(program, Binary::LessOrEqual, FRAME_LIMIT, (*depth).into());
    builder.require(is_full, onward);
    let result = builder.emit(program, call, atoms(arguments));
    builder.jump(step_up, [result]);
    builder.function.blocks[down].parameters = parameters;
}
