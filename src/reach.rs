//! Reachability in a graph that is a map of edges.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

/// The starts, and all that the edges lead to from them.
pub(crate) fn reach<Node, Targets>(
    starts: impl IntoIterator<Item = Node>,
    edges: &FxHashMap<Node, Targets>,
) -> FxHashSet<Node>
where
    Node: Copy + Eq + Hash,
    Targets: AsRef<[Node]>,
{
    let mut pending: Vec<Node> = starts.into_iter().collect();
    let mut reached: FxHashSet<Node> = pending.iter().copied().collect();
    while let Some(node) = pending.pop() {
        let targets = edges.get(&node).map_or(&[][..], AsRef::as_ref);
        pending.extend(targets.iter().filter(|&&target| reached.insert(target)));
    }
    reached
}
