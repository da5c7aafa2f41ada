//! Growing the stack, and handing its values to the collector.

use std::iter;

use super::fault::{Cause, Result};
use super::{Frame, Machine};
use crate::eval::code::Register;
use crate::eval::value::{Kind, Value};
use crate::typed::CONS;

/// A stack is exhausted when it is past both of these, which ends runaway recursion soon but lets wide frames go deep.
const ENOUGH_FRAMES: usize = 11_000_000;
const ENOUGH_BYTES: usize = 1 << 30;
/// A slot, and the caller that may begin there.
const BYTES_PER_SLOT: usize = size_of::<Value>() + size_of::<Frame>();
const SLOTS_PER_GROWTH: usize = 1024;

impl Machine<'_, '_> {
    #[inline(always)]
    pub(super) fn make_room(&mut self, frame: Frame) -> Result<()> {
        if self.stack.len() < frame.slot(self.code.widest) { self.grow_stack(frame) } else { Ok(()) }
    }

    #[cold]
    fn grow_stack(&mut self, frame: Frame) -> Result<()> {
        let length = frame.slot(self.code.widest) + SLOTS_PER_GROWTH;
        let bytes = length * size_of::<Value>() + size_of_val(&self.callers[..]);
        let is_runaway = self.callers.len() > ENOUGH_FRAMES && bytes > ENOUGH_BYTES;
        if is_runaway || length > self.stack.capacity() && !self.reserve_stack(length + length / 8) {
            return Err(Cause::Exhausted("stack exhausted").into());
        }
        self.stack.resize(length, Value::Unit);
        Ok(())
    }

    /// Takes memory from the heap's share. There are never more callers than slots, so pushing one cannot fail.
    fn reserve_stack(&mut self, slots: usize) -> bool {
        let bytes = (slots - self.stack.capacity()) * BYTES_PER_SLOT;
        let reserved = u32::try_from(2 * slots).is_ok()
            && self.state.heap.afford(bytes).is_ok()
            && self.stack.try_reserve_exact(slots - self.stack.len()).is_ok()
            && self.callers.try_reserve_exact(slots - self.callers.len()).is_ok();
        self.state.heap.limit -= if reserved { bytes } else { 0 };
        reserved
    }

    #[inline(always)]
    pub(super) fn build(&mut self, frame: Frame, at: Register, kind: Kind, count: u32) -> Result<()> {
        let object = self.state.heap.object(kind, &self.stack[frame.slot(at)..frame.slot(at + count)])?;
        self.set_new(frame, at, object)
    }

    pub(super) fn build_list(&mut self, frame: Frame, at: Register, count: u32) -> Result<()> {
        let mut list = Value::NIL;
        for &item in self.stack[frame.slot(at)..frame.slot(at + count)].iter().rev() {
            list = self.state.heap.object(Kind::Data(CONS), &[item, list])?;
        }
        self.set_new(frame, at, list)
    }

    /// Ends an instruction that has allocated. Every value is then in a root, so this is where garbage is collected.
    #[inline(always)]
    pub(super) fn set_new(&mut self, frame: Frame, register: Register, value: Value) -> Result<()> {
        self.set(frame, register, value);
        if self.state.heap.is_full() { self.collect(frame) } else { Ok(()) }
    }

    #[cold]
    fn collect(&mut self, top: Frame) -> Result<()> {
        self.stack.truncate(top.slot(self.code.widest));
        let mut end = self.stack.len();
        for frame in iter::once(&top).chain(self.callers.iter().rev()) {
            let registers = &mut self.stack[frame.slot(0)..end];
            self.state.liveness.clear_dead(&self.code.instructions, frame.address, registers);
            end = frame.slot(0);
        }
        let roots = self.stack.iter_mut().chain(self.walks.iter_mut().flat_map(|walk| walk.roots()));
        Ok(self.state.heap.collect(roots)?)
    }
}
