//! Checks on the finished files.
