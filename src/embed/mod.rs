//! The interface that Java code sees.

mod spelling;

pub use spelling::class_name;
