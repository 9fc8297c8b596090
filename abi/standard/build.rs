//! Generates the symbols.

fn main() {
    ferry_generate::build(ferry_generate::Family::Standard);
    ferry_generate::fortran::build("Standard", &ferry_generate::fortran::Dialect::OWN);
}
