//! Generates the symbols.

fn main() {
    ferry_generate::build("libmpi.so.12");
}
