//! The types of the locals and the operand stack, and their encoding as a `StackMapTable`.

use ristretto_classfile::attributes::StackFrame;
use ristretto_classfile::attributes::VerificationType::{self, Long, Null, Top};

#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// By slot: a `long` is followed by `Top`.
    pub locals: Vec<VerificationType>,
    /// By value.
    pub stack: Vec<VerificationType>,
}

pub fn width(value: &VerificationType) -> usize {
    if *value == Long { 2 } else { 1 }
}

impl Frame {
    pub fn set_local(&mut self, slot: usize, value: VerificationType) {
        let end = slot + width(&value);
        self.locals.resize(self.locals.len().max(end), Top);
        if slot > 0 && self.locals[slot - 1] == Long {
            self.locals[slot - 1] = Top;
        }
        self.locals[end - 1] = Top;
        self.locals[slot] = value;
    }

    /// Keeps what is true of both frames. References of different classes on the stack become `object`.
    pub fn merge(&mut self, other: &Self, mut object: impl FnMut() -> VerificationType) {
        self.locals.truncate(other.locals.len());
        for (mine, theirs) in self.locals.iter_mut().zip(&other.locals) {
            *mine = common(mine, theirs).unwrap_or(Top);
        }
        for (mine, theirs) in self.stack.iter_mut().zip(&other.stack) {
            *mine = common(mine, theirs).unwrap_or_else(&mut object);
        }
    }

    /// The locals by value, as the table has them.
    fn listed_locals(&self) -> Vec<VerificationType> {
        let used = self.locals.iter().rposition(|local| *local != Top).map_or(0, |last| last + 1);
        let is_listed = |slot: &usize| *slot == 0 || self.locals[slot - 1] != Long;
        (0..used).filter(is_listed).map(|slot| self.locals[slot].clone()).collect()
    }
}

fn common(left: &VerificationType, right: &VerificationType) -> Option<VerificationType> {
    match (left, right) {
        (Null, class @ VerificationType::Object { .. }) | (class @ VerificationType::Object { .. }, Null) => {
            Some(class.clone())
        }
        _ => (left == right).then(|| left.clone()),
    }
}

/// Each frame comes with its offset in the code.
pub fn table(entry: &Frame, frames: Vec<(u16, Frame)>) -> Vec<StackFrame> {
    let (mut next_offset, mut previous) = (0, entry.listed_locals());
    let encode = |(offset, frame): (u16, Frame)| {
        let locals = frame.listed_locals();
        let encoded = shortest(offset - next_offset, &previous, &locals, frame.stack);
        (next_offset, previous) = (offset + 1, locals);
        encoded
    };
    frames.into_iter().map(encode).collect()
}

/// The forms are those of section 4.7.4 of the JVM's specification.
fn shortest(
    offset_delta: u16,
    previous: &[VerificationType],
    locals: &[VerificationType],
    stack: Vec<VerificationType>,
) -> StackFrame {
    let shares_prefix = previous.starts_with(locals) || locals.starts_with(previous);
    let growth = if shares_prefix { locals.len() as isize - previous.len() as isize } else { isize::MAX };
    let resizing_type = || (251 + growth) as u8;
    match (growth, stack.len(), offset_delta) {
        (0, 0, ..64) => StackFrame::SameFrame { frame_type: offset_delta as u8 },
        (0, 0, _) => StackFrame::SameFrameExtended { frame_type: 251, offset_delta },
        (0, 1, ..64) => StackFrame::SameLocals1StackItemFrame { frame_type: 64 + offset_delta as u8, stack },
        (0, 1, _) => StackFrame::SameLocals1StackItemFrameExtended { frame_type: 247, offset_delta, stack },
        (-3..0, 0, _) => StackFrame::ChopFrame { frame_type: resizing_type(), offset_delta },
        (1..=3, 0, _) => {
            let locals = locals[previous.len()..].to_vec();
            StackFrame::AppendFrame { frame_type: resizing_type(), offset_delta, locals }
        }
        _ => StackFrame::FullFrame { frame_type: 255, offset_delta, locals: locals.to_vec(), stack },
    }
}
