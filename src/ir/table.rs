//! Adding to and reading the program's tables.

use super::{ConstructorId, Program, Routine, RoutineId, TextId, Variable};

impl Program {
    pub fn intern(&mut self, text: &str) -> TextId {
        let known = self.texts.get_index_of(text);
        TextId::new(known.unwrap_or_else(|| self.texts.insert_full(text.into()).0))
    }

    pub fn text(&self, id: TextId) -> &str {
        &self.texts[id.index()]
    }

    pub fn intern_routine(&mut self, routine: Routine) -> RoutineId {
        RoutineId::new(self.routines.insert_full(routine).0)
    }

    pub fn routine(&self, id: RoutineId) -> &Routine {
        &self.routines[id.index()]
    }

    pub fn temporary(&mut self) -> Variable {
        self.variables.push(None)
    }

    pub fn named(&mut self, name: &str) -> Variable {
        let name = self.intern(name);
        self.variables.push(Some(name))
    }

    pub fn variables_like(&mut self, originals: &[Variable]) -> Vec<Variable> {
        originals.iter().map(|&original| self.variable_like(original)).collect()
    }

    /// A new variable for each field of a constructor.
    pub fn field_variables(&mut self, constructor: ConstructorId) -> Vec<Variable> {
        self.constructors[constructor].fields.iter().map(|&name| self.variables.push(name)).collect()
    }

    /// A new variable with the same source name.
    pub fn variable_like(&mut self, original: Variable) -> Variable {
        self.variables.push(self.variables[original])
    }
}
