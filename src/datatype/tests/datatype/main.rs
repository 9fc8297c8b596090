//! Datatypes against a plain model, and at the corners of the standard.

mod corners;
mod model;
mod properties;
