//! Files are spelt out byte by byte, after the standard.
