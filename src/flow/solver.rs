//! Merges places into classes, then spreads kinds along the moves between them.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::{Class, Kinds, Slot, Values};
use crate::ir::ConstructorId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u32);

impl Place {
    pub const WORLD: Self = Self(0);
    /// Stands for any slot that nothing touches.
    const EMPTY: Self = Self(1);
    pub const RESERVED: u32 = 2;
}

pub struct Solver {
    classes: UnionFind<u32>,
    kinds: Vec<Kinds>,
    class_kinds: Vec<Kinds>,
    /// By the class's representative.
    contents: FxHashMap<u32, Contents>,
    /// From, to, and the kinds that get through.
    moves: Vec<(Place, Place, Kinds)>,
}

#[derive(Default)]
struct Contents {
    constructors: Vec<ConstructorId>,
    slots: FxHashMap<Slot, Place>,
}

impl Solver {
    pub fn new(places: usize) -> Self {
        let (classes, kinds) = (UnionFind::new(places), vec![Kinds::NONE; places]);
        Self { classes, kinds, class_kinds: Vec::new(), contents: FxHashMap::default(), moves: Vec::new() }
    }

    pub fn new_place(&mut self) -> Place {
        self.kinds.push(Kinds::NONE);
        Place(self.classes.new_set())
    }

    pub fn add_kinds(&mut self, place: Place, kinds: Kinds) {
        self.kinds[place.0 as usize] = self.kinds[place.0 as usize] | kinds;
    }

    pub fn add_constructor(&mut self, place: Place, constructor: ConstructorId) {
        self.contents.entry(self.classes.find_mut(place.0)).or_default().constructors.push(constructor);
    }

    pub fn slot(&mut self, place: Place, slot: Slot) -> Place {
        let class = self.classes.find_mut(place.0);
        if let Some(&known) = self.contents.entry(class).or_default().slots.get(&slot) {
            return known;
        }
        let fresh = self.new_place();
        self.contents.entry(class).or_default().slots.insert(slot, fresh);
        fresh
    }

    pub fn connect(&mut self, from: Place, to: Place, through: Kinds) {
        self.moves.push((from, to, through));
        let mut pending = Vec::new();
        self.merge(from, to, &mut pending);
        while let Some((left, right)) = pending.pop() {
            self.moves.extend([(left, right, Kinds::ALL), (right, left, Kinds::ALL)]);
            self.merge(left, right, &mut pending);
        }
    }

    /// Adds to `same_slots` the pairs of places that have become one slot.
    fn merge(&mut self, left: Place, right: Place, same_slots: &mut Vec<(Place, Place)>) {
        let (left, right) = (self.classes.find_mut(left.0), self.classes.find_mut(right.0));
        if !self.classes.union(left, right) {
            return;
        }
        let merged = self.contents.remove(&left).into_iter().chain(self.contents.remove(&right));
        if let Some(merged) = merged.reduce(|left, right| left.merge(right, same_slots)) {
            self.contents.insert(self.classes.find_mut(left), merged);
        }
    }

    pub fn finish(&mut self) {
        self.spread_kinds();
        self.class_kinds = vec![Kinds::NONE; self.kinds.len()];
        for (place, &kinds) in self.kinds.iter().enumerate() {
            let class = self.classes.find_mut(place as u32) as usize;
            self.class_kinds[class] = self.class_kinds[class] | kinds;
        }
        for contents in self.contents.values_mut() {
            contents.constructors.sort_unstable();
            contents.constructors.dedup();
        }
    }

    fn spread_kinds(&mut self) {
        let mut moves = std::mem::take(&mut self.moves);
        moves.sort_unstable_by_key(|&(from, ..)| from);
        let mut pending = moves.clone();
        pending.reverse();
        while let Some((from, to, through)) = pending.pop() {
            let arriving = self.kinds[from.0 as usize] & through;
            if !arriving.within(self.kinds[to.0 as usize]) {
                self.add_kinds(to, arriving);
                let onward = &moves[moves.partition_point(|&(source, ..)| source < to)..];
                pending.extend(onward.iter().take_while(|&&(source, ..)| source == to));
            }
        }
    }

    pub fn values(&self, place: Place) -> Values {
        Values { kinds: self.kinds[place.0 as usize], class: Class(self.classes.find(place.0)) }
    }

    pub fn existing_slot(&self, class: Class, slot: Slot) -> Place {
        self.contents.get(&class.0).and_then(|contents| contents.slots.get(&slot)).copied().unwrap_or(Place::EMPTY)
    }

    pub fn constructors(&self, class: Class) -> &[ConstructorId] {
        self.contents.get(&class.0).map_or(&[], |contents| &contents.constructors)
    }

    pub fn classes(&self) -> impl Iterator<Item = Class> + '_ {
        let built = self.contents.iter().filter(|(_, contents)| !contents.constructors.is_empty());
        itertools::sorted(built.map(|(&class, _)| Class(class)))
    }

    pub fn class_kinds(&self, class: Class) -> Kinds {
        self.class_kinds[class.0 as usize]
    }
}

impl Contents {
    /// Moves the smaller into the larger, which keeps all merging near-linear.
    fn merge(mut self, other: Self, same_slots: &mut Vec<(Place, Place)>) -> Self {
        if self.slots.len() + self.constructors.len() < other.slots.len() + other.constructors.len() {
            return other.merge(self, same_slots);
        }
        self.constructors.extend(other.constructors);
        for (slot, place) in other.slots {
            let kept = *self.slots.entry(slot).or_insert(place);
            if kept != place {
                same_slots.push((kept, place));
            }
        }
        self
    }
}
