//! How types and strings are written.

use index_vec::IndexVec;
use indexmap::IndexSet;

use super::{DataId, DataType, Program, Type, TypeId};
use crate::stack;

/// How many parts of a type `pcf check` writes before it abridges the rest.
const PARTS_IN_FULL: usize = 2_000;

impl Program {
    /// `(a -> b) -> List a -> List b`, abridged when it is huge.
    pub fn show_type(&self, type_id: TypeId) -> String {
        TypeSpeller::new(&|id| &self.types[id], &self.data_types, PARTS_IN_FULL).spell(type_id)
    }

    /// What `pcf check` prints: a line for each export, then one for the result.
    pub fn summary(&self) -> String {
        let exports = self.exports.iter().map(|&export| &self.bindings[export]);
        let exports = exports.map(|export| format!("{} : {}\n", export.name, self.show_type(export.type_id)));
        exports.chain(self.result.map(|result| self.show_type(self.expressions[result].type_id) + "\n")).collect()
    }
}

/// Letters variables in order of appearance, across all the types that it spells.
pub(crate) struct TypeSpeller<'a> {
    shape: &'a dyn Fn(TypeId) -> &'a Type,
    data_types: &'a IndexVec<DataId, DataType>,
    most_parts: usize,
    parts_left: usize,
    variables: IndexSet<u32>,
    text: String,
}

/// Where a type stands, from the place that needs brackets least to the one that needs them most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Place {
    Alone,
    Parameter,
    Argument,
}

impl<'a> TypeSpeller<'a> {
    pub fn new(
        shape: &'a dyn Fn(TypeId) -> &'a Type,
        data_types: &'a IndexVec<DataId, DataType>,
        most_parts: usize,
    ) -> Self {
        Self { shape, data_types, most_parts, parts_left: 0, variables: IndexSet::new(), text: String::new() }
    }

    pub fn spell(&mut self, type_id: TypeId) -> String {
        self.parts_left = self.most_parts;
        self.write(type_id, Place::Alone);
        std::mem::take(&mut self.text)
    }

    fn write(&mut self, type_id: TypeId, place: Place) {
        let Some(parts_left) = self.parts_left.checked_sub(1) else { return self.text.push_str("...") };
        self.parts_left = parts_left;
        let shape = (self.shape)(type_id);
        let is_bracketed = match shape {
            Type::Tuple(_) => true,
            Type::Function(..) => place >= Place::Parameter,
            _ => place == Place::Argument && !shape.parts().is_empty(),
        };
        self.text.extend(is_bracketed.then_some('('));
        stack::deep(|| self.write_shape(shape));
        self.text.extend(is_bracketed.then_some(')'));
    }

    fn write_shape(&mut self, shape: &Type) {
        match shape {
            Type::Int => self.text.push_str("Int"),
            Type::Bool => self.text.push_str("Bool"),
            Type::String => self.text.push_str("String"),
            Type::Unit => self.text.push_str("Unit"),
            Type::Unknown => self.text.push('?'),
            Type::Variable(variable) => self.write_variable(*variable),
            Type::Lazy(inner) => self.write_named("Lazy", &[*inner]),
            Type::Data(data_type, arguments) => self.write_named(&self.data_types[*data_type].name, arguments),
            Type::Function(parameter, result) => {
                self.write(*parameter, Place::Parameter);
                self.write_each(" -> ", &[*result], Place::Alone);
            }
            Type::Tuple(parts) => {
                self.write(parts[0], Place::Alone);
                self.write_each(", ", &parts[1..], Place::Alone);
            }
        }
    }

    fn write_named(&mut self, name: &str, arguments: &[TypeId]) {
        self.text.push_str(name);
        self.write_each(" ", arguments, Place::Argument);
    }

    /// Writes the separator before each type, and stops after the first that is abridged away.
    fn write_each(&mut self, separator: &str, types: &[TypeId], place: Place) {
        for &type_id in types {
            let is_last = self.parts_left == 0;
            self.text.push_str(separator);
            self.write(type_id, place);
            if is_last {
                break;
            }
        }
    }

    /// `a` to `z`, then `a1` and so on.
    fn write_variable(&mut self, variable: u32) {
        let (index, _) = self.variables.insert_full(variable);
        self.text.push(char::from(b'a' + (index % 26) as u8));
        self.text.extend((index >= 26).then(|| (index / 26).to_string()));
    }
}

/// A string as a literal, which is also how `show` has it.
pub(crate) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '\n' | '\t' | '\r' | '\\' | '"' => quoted.extend(character.escape_default()),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
