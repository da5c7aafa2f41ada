//! Writes class files for a first-order program.

#[derive(Clone, Debug)]
pub struct Class {
    /// In the JVM's spelling: `com/acme/Rules`.
    pub name: String,
    pub bytes: Vec<u8>,
}
