//! The classes that `build.rs` compiled from `jvm-runtime/`.

use std::collections::BTreeSet;

use ristretto_classfile::byte_reader::ByteReader;
use ristretto_classfile::{Constant, ConstantPool};

use super::Class;

pub const ATTEMPTS: &str = "pcf/runtime/Attempts";
pub const BOUNCE: &str = "pcf/runtime/Bounce";
pub const FAILURE: &str = "pcf/runtime/Failure";
pub const FAST_FUNC: &str = "pcf/runtime/FastFunc";
pub const FORCING: &str = "pcf/runtime/Forcing";
pub const FRAME: &str = "pcf/runtime/Frame";
pub const LAZY: &str = "pcf/runtime/Lazy";
pub const LOOKOUT: &str = "pcf/runtime/Lookout";
pub const OUTCOME: &str = "pcf/runtime/Outcome";
const PCF_EXCEPTION: &str = "pcf/runtime/PcfException";
pub const PRIMITIVES: &str = "pcf/runtime/Primitives";
pub const PROGRAM: &str = "pcf/runtime/Program";
pub const REGISTERS: &str = "pcf/runtime/Registers";
pub const SHARED_FORCING: &str = "pcf/runtime/SharedForcing";
pub const STACK: &str = "pcf/runtime/Stack";
pub const TAGGED: &str = "pcf/runtime/Tagged";
pub const TAGGED_FAST_FUNC: &str = "pcf/runtime/FastFunc$Tagged";
pub const THUNK: &str = "pcf/runtime/Thunk";
pub const UNIT: &str = "pcf/runtime/Unit";

const PACKAGE: &str = "pcf/runtime";
/// The constant pool follows the magic number and the version.
const POOL_OFFSET: usize = 8;
const CLASSES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/classes.rs"));

/// Every class of the package `pcf.runtime`.
pub fn runtime() -> Vec<Class> {
    package(PACKAGE)
}

/// Every class of one package under `jvm-runtime/`, which is named in the JVM's spelling.
pub fn package(package: &str) -> Vec<Class> {
    let is_inside = |name: &str| name.rsplit_once('/').is_some_and(|(folder, _)| folder == package);
    CLASSES.iter().filter(|(name, _)| is_inside(name)).map(owned).collect()
}

/// The runtime classes that these classes need. Only a library needs `PcfException`, though `Failure` names it.
pub fn runtime_for(classes: &[Class], has_library: bool) -> Vec<Class> {
    let mut needed = BTreeSet::new();
    let mut pending: Vec<&[u8]> = classes.iter().map(|class| &class.bytes[..]).collect();
    while let Some(bytes) = pending.pop() {
        let newly_needed = mentioned(bytes).into_iter().filter(|&index| needed.insert(index));
        pending.extend(newly_needed.map(|index| CLASSES[index].1));
    }
    let needed = needed.into_iter().map(|index| &CLASSES[index]);
    needed.filter(|(name, _)| has_library || *name != PCF_EXCEPTION).map(owned).collect()
}

/// The indexes in `CLASSES` of those that a class names, alone or within a descriptor or signature.
fn mentioned(class: &[u8]) -> Vec<usize> {
    let mut reader = ByteReader::new(&class[POOL_OFFSET..]);
    let pool = ConstantPool::from_bytes(&mut reader).expect("the class is well formed");
    let texts = pool.iter().filter_map(|constant| match constant {
        Constant::Utf8(text) => text.as_str(),
        _ => None,
    });
    let tails = texts.flat_map(|text| text.match_indices(PACKAGE).map(|(start, _)| &text[start..]));
    let names = tails.filter_map(|tail| tail.split([';', '<']).next());
    names.filter_map(|name| CLASSES.iter().position(|(known, _)| *known == name)).collect()
}

fn owned(&(name, bytes): &(&str, &[u8])) -> Class {
    Class { name: name.to_owned(), bytes: bytes.to_vec() }
}
