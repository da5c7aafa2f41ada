//! The interface that Java code sees: a static method for each export, and a class for each data type.
//!
//! It follows from the source's types alone. Its classes are thin: they hold the compiled program's own
//! values, and work on them through the entries that [`crate::lower::lower_library`] makes.

mod calls;
mod crossing;
mod data_classes;
mod facade;
mod interface;
mod library;
mod limits;
mod reader;
mod spelling;

pub use interface::Interface;
pub use spelling::class_name;

use crate::ir::Entry;
use crate::jvm::Class;

impl Interface {
    /// The class whose static methods are the library's entries. No PCF name has a `$` in it.
    pub fn code_class(&self) -> String {
        format!("{}$$Code", self.class)
    }

    /// The class that runs the file as a program, if it also has a result.
    pub fn program_class(&self) -> String {
        format!("{}$$Main", self.class)
    }

    pub fn classes(&self, entries: &[Entry]) -> Vec<Class> {
        let library = self.converts().then(|| library::class(self, entries));
        let data = self.types.iter().flat_map(|data| data_classes::classes(self, data));
        [facade::class(self)].into_iter().chain(library).chain(data).collect()
    }

    fn library_class(&self) -> String {
        format!("{}$$Library", self.class)
    }
}
