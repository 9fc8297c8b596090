//! Saves what a Fortran program has written, when its process ends without exit handlers.
//!
//! gfortran's `FLUSH` of all units skips those from `NEWUNIT`, and waits for a statement that is under
//! way. Its run-time library's destructors have neither fault, so they are run instead.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::slice;
use std::sync::Once;

const DT_NULL: usize = 0;
const DT_FINI_ARRAY: usize = 26;
const DT_FINI_ARRAYSZ: usize = 28;

/// The public start of the loader's `link_map`.
#[repr(C)]
struct LinkMap {
    base: *const u8,
    _name: *const c_char,
    dynamic: *const [usize; 2],
}

fn destructors() -> Option<&'static [extern "C" fn()]> {
    let mut map = MaybeUninit::<&LinkMap>::uninit();
    // SAFETY: the library is kept open, `dlinfo` gives its map, and its dynamic section ends in `DT_NULL`.
    unsafe {
        let library = libc::dlopen(c"libgfortran.so.5".as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        if library.is_null() || libc::dlinfo(library, libc::RTLD_DI_LINKMAP, map.as_mut_ptr().cast()) != 0 {
            return None;
        }
        let map = map.assume_init();
        let entries = (0..).map(|index| *map.dynamic.add(index)).take_while(|&[tag, _]| tag != DT_NULL);
        let value = |wanted| entries.clone().find_map(|[tag, value]| (tag == wanted).then_some(value));
        let array = map.base.wrapping_add(value(DT_FINI_ARRAY)?);
        Some(slice::from_raw_parts(array.cast(), value(DT_FINI_ARRAYSZ)? / size_of::<usize>()))
    }
}

/// Flushes and closes every unit, if the process has gfortran's library.
pub(crate) fn close_units() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| destructors().unwrap_or_default().iter().rev().for_each(|destructor| destructor()));
}
