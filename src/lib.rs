//! An optimising compiler from the functional language PCF to JVM bytecode.
//!
//! The library does no I/O: sources come from a loader and results are returned as values.
//! [`frontend`] turns text into a [`typed`] program, which [`eval`] runs and [`pipeline`] compiles.

// In the order of the pipeline: each module imports only from those above it.

pub mod options;

pub mod source;

mod reach;

mod stack;

pub mod diagnostic;

pub mod syntax;

pub mod format;

pub mod typed;

pub mod types;

pub mod frontend;

pub mod editor;

pub mod eval;

pub mod expectation;

pub mod ir;

pub mod lower;

pub mod closures;

pub mod flow;

pub mod defunctionalize;

pub mod tail_calls;

pub mod optimize;

pub mod layout;

pub mod jvm;

pub mod embed;

pub mod jar;

pub mod explain;

pub mod pipeline;
