//! Tests of test_command.
