//! Tests of language_server.
