//! Generates the symbols.

fn main() {
    ferry_generate::build(ferry_generate::Family::Mpich);
}
