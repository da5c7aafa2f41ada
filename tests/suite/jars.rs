//! Tests of jars.
