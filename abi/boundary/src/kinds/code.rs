//! Error codes as numbers.
//!
//! A code has its class in the low seven bits. Where the ABI's last code leaves room, the bits above
//! number the text of one error. The application's own classes and codes follow that last code.

use std::ffi::c_int;

use ferry_mpi::Class;
use ferry_mpi::error::Code;

use super::{encode, kind, plain};
use crate::abi::{find, integer};
use crate::{Abi, Binding};

const CLASS_BITS: u32 = 7;

/// The number of each class. An ABI that is older than a class calls it `MPI_ERR_OTHER`.
const fn class_numbers<B: Binding>() -> [c_int; Class::ALL.len()] {
    let mut numbers = [integer::<B>("MPI_ERR_OTHER"); _];
    let mut index = 0;
    while index < numbers.len() {
        if let Some(number) = find(B::Abi::INTEGERS, Class::NAMES[index]) {
            numbers[index] = number as c_int;
        }
        index += 1;
    }
    numbers
}

/// A code's number.
pub fn code_number<B: Binding>(code: Code) -> c_int {
    let last = const { integer::<B>("MPI_ERR_LASTCODE") };
    match code {
        Code::Success => 0,
        Code::Standard { class, detail } => {
            let number = const { class_numbers::<B>() }[class as usize];
            Some(number | (detail << CLASS_BITS).cast_signed())
                .filter(|&detailed| detailed < last && number >> CLASS_BITS == 0)
                .unwrap_or(number)
        }
        Code::Added(index) => last + 1 + index.cast_signed(),
        Code::Stray(number) => number,
    }
}

/// The code with a number.
pub fn code_of<B: Binding>(number: c_int) -> Code {
    let last = const { integer::<B>("MPI_ERR_LASTCODE") };
    let (low, detail) = (number & ((1 << CLASS_BITS) - 1), number.cast_unsigned() >> CLASS_BITS);
    // The tool interface's classes may lie above the seven bits, and never have a text.
    let (low, detail) =
        if const { class_numbers::<B>() }.contains(&number) { (number, 0) } else { (low, detail) };
    match const { class_numbers::<B>() }.iter().position(|&class| class == low) {
        _ if number == 0 => Code::Success,
        _ if number > last => Code::Added((number - last - 1).cast_unsigned()),
        _ if low == const { integer::<B>("MPI_ERR_OTHER") } && detail <= Code::LAST_DETAIL => {
            Code::Standard { class: Class::Other, detail }
        }
        Some(class) if detail <= Code::LAST_DETAIL => Code::Standard { class: Class::ALL[class], detail },
        _ => Code::Stray(number),
    }
}

kind!(Code, c_int, "int");
plain!(Code, |raw| code_of::<B>(raw));
encode!(Code, |code| if code == Code::Success { 0 } else { code_number::<B>(code) });
