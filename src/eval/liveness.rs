//! Which registers a frame may still read. The collector clears the rest, so that no frame pins the head of a stream.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::code::{Address, Instruction, Register};
use super::value::Value;

/// A bit for each of a run of registers.
type Group = u128;

const GROUP_SIZE: usize = Group::BITS as usize;
/// Registers past these groups are taken to be live.
const GROUPS: usize = 8;
/// So is a register whose fate is still open after looking at this many instructions.
const HORIZON: usize = 20_000;

/// Worked out only for the places where a collection finds a frame.
#[derive(Default)]
pub(super) struct Liveness {
    known: FxHashMap<(Address, usize), Group>,
}

impl Liveness {
    /// Clears the dead registers of a frame that will go on at `address`.
    pub fn clear_dead(&mut self, code: &[Instruction], address: Address, registers: &mut [Value]) {
        for (group, registers) in registers.chunks_mut(GROUP_SIZE).take(GROUPS).enumerate() {
            let live = *self.known.entry((address, group)).or_insert_with(|| search(code, address, group));
            for (_, register) in registers.iter_mut().enumerate().filter(|(index, _)| live >> index & 1 == 0) {
                *register = Value::Unit;
            }
        }
    }
}

/// Follows every path from `start`, until each register has been read or replaced on it.
fn search(code: &[Instruction], start: Address, group: usize) -> Group {
    let mut live = 0;
    let mut followed = FxHashMap::<Address, Group>::default();
    let mut pending = vec![(start, Group::MAX)];
    while let Some((address, open)) = pending.pop() {
        if followed.len() > HORIZON {
            live |= open;
        }
        let seen = followed.entry(address).or_default();
        let open = open & !live & !*seen;
        *seen |= open;
        if open != 0 {
            let mut instruction = code[address as usize];
            let ([first, second], replaced) = instruction.registers();
            live |= open & (bits(first, group) | bits(second, group));
            let next = instruction.falls_through().then_some(address + 1);
            let successors = [instruction.destination().copied(), next].into_iter().flatten();
            let open = open & !bits(replaced, group);
            pending.extend(successors.map(|successor| (successor, open)));
        }
    }
    live
}

fn bits(registers: Range<Register>, group: usize) -> Group {
    let offset = (group * GROUP_SIZE) as Register;
    let from = |register: Register| Group::MAX.unbounded_shl(register.saturating_sub(offset));
    from(registers.start) & !from(registers.end)
}
