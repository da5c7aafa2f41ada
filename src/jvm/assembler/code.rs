//! A method's body: its bytes, labels and handlers.
//!
//! `ristretto_classfile` encodes each instruction and table, but the `Code` attribute is put together here,
//! in byte offsets, because its own conversion from instruction numbers misplaces frames and late branches.

use std::io::Cursor;
use std::ops::Range;

use index_vec::{IndexVec, define_index_type};
use ristretto_classfile::attributes::{Attribute, ExceptionTableEntry, Instruction, LineNumber, VerificationType};
use ristretto_classfile::attributes::{LookupSwitch, TableSwitch};
use ristretto_classfile::{FieldType, JavaString};

use super::frames::{self, Frame, width};
use super::{OBJECT, Pool};

define_index_type! { pub struct Label = u32; }

/// Follows the verifier's types as instructions are added. Unreachable code may not be written.
pub struct Code<'a> {
    pub(super) pool: &'a mut Pool,
    pub(super) frame: Frame,
    /// The class of `this`.
    pub(super) receiver: Option<u16>,
    bytes: Cursor<Vec<u8>>,
    entry: Frame,
    frames: Vec<(u16, Frame)>,
    needs_frame: bool,
    reachable: bool,
    labels: IndexVec<Label, Place>,
    branches: Vec<(u16, Branch)>,
    handlers: Vec<(Range<u16>, Label, u16)>,
    lines: Vec<LineNumber>,
    depth: usize,
    max_depth: usize,
    max_locals: usize,
}

#[derive(Default)]
struct Place {
    offset: u16,
    /// What holds after every jump to it so far.
    frame: Option<Frame>,
}

enum Branch {
    Jump(fn(u16) -> Instruction, Label),
    /// The cases are sorted.
    Switch(Vec<(i32, Label)>, Label),
}

const FITS: &str = "a method's code is short enough for its branches";

pub(super) fn parse_method(descriptor: &str) -> (Vec<FieldType>, Option<FieldType>) {
    FieldType::parse_method_descriptor(&JavaString::from(descriptor)).expect("the descriptor is well formed")
}

impl<'a> Code<'a> {
    pub fn label(&mut self) -> Label {
        self.labels.push(Place::default())
    }

    /// Places a label that only earlier instructions jump to, or that [`Self::assume_locals`] follows.
    pub fn bind(&mut self, label: Label) {
        self.labels[label].offset = self.offset();
        if self.labels[label].frame.is_none() {
            return;
        }
        if self.reachable {
            self.reach(label, self.frame.clone());
        }
        self.frame = self.labels[label].frame.take().unwrap_or_default();
        self.depth = self.frame.stack.iter().map(width).sum();
        self.max_depth = self.max_depth.max(self.depth);
        (self.needs_frame, self.reachable) = (true, true);
    }

    /// Places a label that later instructions jump to. They must leave the locals with the types they have now.
    pub fn bind_loop(&mut self, label: Label) {
        self.bind(label);
        self.needs_frame = true;
    }

    /// Says, just after a label that is jumped to, which slots the code from here on reads, and their types.
    pub fn assume_locals<'t>(&mut self, locals: impl IntoIterator<Item = (u16, &'t str)>) {
        if self.needs_frame {
            self.frame.locals.clear();
            for (slot, descriptor) in locals {
                let value = self.pool.value(descriptor);
                self.set_local(slot, value);
            }
        }
    }

    /// `instruction` is `Goto` or a conditional branch, such as `Instruction::Ifeq`.
    pub fn jump(&mut self, instruction: fn(u16) -> Instruction, target: Label) {
        use Instruction::{Goto, Ifeq, Ifge, Ifgt, Ifle, Iflt, Ifne, Ifnonnull, Ifnull};
        let (offset, placeholder) = (self.offset(), instruction(self.offset()));
        let operands = match placeholder {
            Goto(_) => 0,
            Ifeq(_) | Ifne(_) | Iflt(_) | Ifge(_) | Ifgt(_) | Ifle(_) | Ifnull(_) | Ifnonnull(_) => 1,
            _ => 2,
        };
        self.emit(&placeholder, operands, None);
        self.reach(target, self.frame.clone());
        self.branches.push((offset, Branch::Jump(instruction, target)));
        self.reachable = operands > 0;
    }

    /// Jumps on an `int`, by a table where the keys are dense.
    pub fn switch(&mut self, mut cases: Vec<(i32, Label)>, default: Label) {
        cases.sort_unstable();
        let offset = self.offset();
        self.end_with(&switch(&cases, default, |_| 0), 1);
        for target in cases.iter().map(|(_, target)| *target).chain([default]) {
            self.reach(target, self.frame.clone());
        }
        self.branches.push((offset, Branch::Switch(cases, default)));
    }

    /// Sends exceptions of this class to `handler`, from the code between `start` and here.
    /// That code may not change the types of the locals that the handler reads.
    pub fn catch(&mut self, start: u16, class: &str, handler: Label) {
        let stack = vec![self.pool.instance(class)];
        self.reach(handler, Frame { locals: self.frame.locals.clone(), stack });
        self.handlers.push((start..self.offset(), handler, self.pool.class(class)));
    }

    /// Gives the next instructions this source line, if the table can hold it.
    pub fn line(&mut self, line: u32) {
        let (start_pc, Ok(line_number)) = (self.offset(), u16::try_from(line)) else { return };
        self.lines.pop_if(|last| last.start_pc == start_pc);
        if self.lines.last().is_none_or(|last| last.line_number != line_number) {
            self.lines.push(LineNumber { start_pc, line_number });
        }
    }

    /// Brings the finished code up to this size, with instructions that never run.
    pub fn pad_to(&mut self, size: usize) {
        (self.frame, self.needs_frame, self.reachable) = (Frame::default(), true, true);
        (self.size() + 2..size).for_each(|_| self.emit(&Instruction::Nop, 0, None));
        self.null();
        self.throw();
    }

    /// Starts or stops noting the classes that instructions name.
    pub fn note_classes(&mut self, noting: bool) {
        self.pool.noting = noting;
    }

    pub fn offset(&self) -> u16 {
        u16::try_from(self.size()).expect(FITS)
    }

    pub(super) fn new(pool: &'a mut Pool, receiver: Option<u16>, is_constructor: bool, descriptor: &str) -> Self {
        let this = receiver.map(|cpool_index| match is_constructor {
            true => VerificationType::UninitializedThis,
            false => VerificationType::Object { cpool_index },
        });
        let mut entry = Frame::default();
        for value in this.into_iter().chain(parse_method(descriptor).0.iter().map(|kind| pool.value_of(kind))) {
            entry.set_local(entry.locals.len(), value);
        }
        Self {
            pool,
            receiver,
            frame: entry.clone(),
            max_locals: entry.locals.len(),
            entry,
            bytes: Cursor::default(),
            frames: Vec::new(),
            needs_frame: false,
            reachable: true,
            labels: IndexVec::new(),
            branches: Vec::new(),
            handlers: Vec::new(),
            lines: Vec::new(),
            depth: 0,
            max_depth: 0,
        }
    }

    pub(super) fn size(&self) -> usize {
        self.bytes.get_ref().len()
    }

    /// Adds an instruction that takes this many values from the stack and may leave one.
    pub(super) fn emit(&mut self, instruction: &Instruction, operands: usize, result: Option<VerificationType>) {
        debug_assert!(self.reachable, "{instruction} is unreachable");
        if std::mem::take(&mut self.needs_frame) {
            self.frames.push((self.offset(), self.frame.clone()));
        }
        instruction.to_bytes(&mut self.bytes).expect(FITS);
        let kept = self.frame.stack.len() - operands;
        self.depth -= self.frame.stack.drain(kept..).map(|value| width(&value)).sum::<usize>();
        if let Some(result) = result {
            self.depth += width(&result);
            self.max_depth = self.max_depth.max(self.depth);
            self.frame.stack.push(result);
        }
    }

    /// Adds an instruction that never goes on to the next.
    pub(super) fn end_with(&mut self, instruction: &Instruction, operands: usize) {
        self.emit(instruction, operands, None);
        self.reachable = false;
    }

    pub(super) fn set_local(&mut self, slot: u16, value: VerificationType) {
        self.frame.set_local(slot.into(), value);
        self.max_locals = self.max_locals.max(self.frame.locals.len());
    }

    pub(super) fn finish(mut self) -> Attribute {
        let name_index = self.pool.text("Code");
        self.resolve_branches();
        Attribute::Unknown { name_index, info: self.encode().expect(FITS) }
    }

    fn reach(&mut self, label: Label, frame: Frame) {
        match &mut self.labels[label].frame {
            Some(known) => known.merge(&frame, || self.pool.instance(OBJECT)),
            unknown => *unknown = Some(frame),
        }
    }

    fn resolve_branches(&mut self) {
        for (offset, branch) in &self.branches {
            let distance = |label: Label| i32::from(self.labels[label].offset) - i32::from(*offset);
            let instruction = match branch {
                Branch::Jump(instruction, target) => instruction(self.labels[*target].offset),
                Branch::Switch(cases, default) => switch(cases, *default, distance),
            };
            self.bytes.set_position((*offset).into());
            instruction.to_bytes(&mut self.bytes).expect(FITS);
        }
    }

    fn encode(mut self) -> ristretto_classfile::Result<Vec<u8>> {
        let mut info = Vec::new();
        info.extend(u16::try_from(self.max_depth)?.to_be_bytes());
        info.extend(u16::try_from(self.max_locals)?.to_be_bytes());
        info.extend(u32::from(self.offset()).to_be_bytes());
        info.extend(self.bytes.get_ref());
        info.extend(u16::try_from(self.handlers.len())?.to_be_bytes());
        for (range_pc, handler, catch_type) in self.handlers.drain(..) {
            ExceptionTableEntry { range_pc, handler_pc: self.labels[handler].offset, catch_type }
                .to_bytes(&mut info)?;
        }
        let tables = self.tables();
        info.extend(u16::try_from(tables.len())?.to_be_bytes());
        tables.iter().try_for_each(|table| table.to_bytes(&mut info))?;
        Ok(info)
    }

    fn tables(self) -> Vec<Attribute> {
        let mut tables = Vec::new();
        if !self.frames.is_empty() {
            let frames = frames::table(&self.entry, self.frames);
            tables.push(Attribute::StackMapTable { name_index: self.pool.text("StackMapTable"), frames });
        }
        if !self.lines.is_empty() {
            let name_index = self.pool.text("LineNumberTable");
            tables.push(Attribute::LineNumberTable { name_index, line_numbers: self.lines });
        }
        tables
    }
}

/// The shorter of the two instructions: a table takes four bytes a key in its range, a lookup eight a case.
fn switch(cases: &[(i32, Label)], default: Label, distance: impl Fn(Label) -> i32) -> Instruction {
    let pairs = cases.iter().map(|&(key, target)| (key, distance(target))).collect();
    let lookup = LookupSwitch { default: distance(default), pairs };
    match (cases.first(), cases.last()) {
        (Some(&(low, _)), Some(&(high, _))) if (low.abs_diff(high) as usize) < 2 * cases.len() => {
            let offsets = (low..=high).map(|key| lookup.pairs.get(&key).copied().unwrap_or(lookup.default)).collect();
            Instruction::Tableswitch(Box::new(TableSwitch { default: lookup.default, low, high, offsets }))
        }
        _ => Instruction::Lookupswitch(Box::new(lookup)),
    }
}
