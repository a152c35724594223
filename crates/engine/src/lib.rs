//! The computer players of Noughts.
