//! The return addresses of this thread. The launcher turns them into names and lines.

use std::ffi::{CStr, OsStr, c_char, c_void};
use std::mem::MaybeUninit;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::ptr;

use ferry_diagnosis::Stack;

const DEEPEST: usize = 48;
const RTLD_DL_LINKMAP: libc::c_int = 2;

/// The start of the loader's `struct link_map`.
#[repr(C)]
struct LinkMap {
    bias: usize,
    name: *const c_char,
}

/// The file that holds an address, and the address as that file has it.
fn locate(address: *mut c_void) -> Option<(Vec<u8>, u64)> {
    let (mut symbol, mut map) = (MaybeUninit::uninit(), ptr::null_mut::<c_void>());
    // SAFETY: a call that succeeds gives an object's record, which stays while its code is on our stack.
    let (bias, name) = unsafe {
        if libc::dladdr1(address, symbol.as_mut_ptr(), &mut map, RTLD_DL_LINKMAP) == 0 {
            return None;
        }
        let map = map.cast::<LinkMap>().as_ref()?;
        (map.bias, CStr::from_ptr(map.name).to_bytes())
    };
    // The program itself has no name there.
    let path = Path::new(OsStr::from_bytes(if name.is_empty() { b"/proc/self/exe" } else { name }));
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    Some((path.into_os_string().into_vec(), address.addr().wrapping_sub(bias) as u64))
}

pub(super) fn capture() -> Stack {
    let (mut addresses, mut stack) = ([ptr::null_mut(); DEEPEST], Stack::default());
    // SAFETY: there is room for that many.
    let depth = unsafe { libc::backtrace(addresses.as_mut_ptr(), DEEPEST as libc::c_int) };
    for (path, address) in addresses.into_iter().take(depth as usize).filter_map(locate) {
        let object = stack.objects.iter().position(|known| *known == path).unwrap_or_else(|| {
            stack.objects.push(path);
            stack.objects.len() - 1
        });
        stack.frames.push((object, address));
    }
    stack
}
