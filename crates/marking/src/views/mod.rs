//! The marks for the teacher, for each student, and for the services that run tests.

mod feedback;
mod gradebook;
mod services;

pub(crate) use feedback::page_names;
