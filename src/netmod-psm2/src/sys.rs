//! The part of `psm2.h` and `psm2_mq.h` that this transport uses.

use std::ffi::{c_char, c_int, c_void};

use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};

pub(crate) const SONAME: &str = "libpsm2.so.2";
pub(crate) const VERNO_MAJOR: c_int = 2;
pub(crate) const OK: Code = 0;
pub(crate) const TIMEOUT: Code = 11;
pub(crate) const EP_OPEN_AFFINITY_SKIP: c_int = 0;
pub(crate) const EP_CLOSE_GRACEFUL: c_int = 0;
pub(crate) const MQ_FLAG_SENDSYNC: u32 = 1;
pub(crate) const MQ_ORDERMASK_ALL: u64 = u64::MAX;

pub(crate) type Code = u32;
/// An endpoint, a queue, a request or a connected peer.
pub(crate) type Handle = *mut c_void;
pub(crate) type Epid = u64;
type ErrorHandler = unsafe extern "C" fn(Handle, Code, *const c_char, Handle) -> Code;

/// Only three words are sent.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tag(pub(crate) [u32; 4]);

#[repr(C)]
#[derive(Default)]
pub(crate) struct Status {
    pub(crate) msg_peer: Handle,
    pub(crate) msg_tag: Tag,
    msg_length: u32,
    pub(crate) nbytes: u32,
    pub(crate) error_code: Code,
    pub(crate) context: usize,
}

#[repr(C)]
#[derive(Default)]
pub(crate) struct OpenOptions {
    timeout: i64,
    unit: c_int,
    pub(crate) affinity: c_int,
    shm_mbytes: c_int,
    sendbufs_num: c_int,
    network_pkey: u64,
    port: c_int,
    outsl: c_int,
    service_id: u64,
    path_res_type: u32,
    senddesc_num: c_int,
    imm_size: c_int,
}

/// Each function has its C name without `psm2_`.
macro_rules! api {
    ($($name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        pub(crate) struct Api {
            $(pub(crate) $name: unsafe extern "C" fn($($parameter),*) -> $result,)*
        }

        impl Api {
            /// Loads the library for the life of the process.
            pub(crate) fn load() -> Result<Self, libloading::Error> {
                // SAFETY: the soname fixes these signatures, and the library is never unloaded.
                unsafe {
                    let library = std::mem::ManuallyDrop::new(Library::open(Some(SONAME), RTLD_NOW | RTLD_LOCAL)?);
                    Ok(Self { $($name: *library.get(concat!("psm2_", stringify!($name), "\0").as_bytes())?,)* })
                }
            }
        }

        #[cfg(test)]
        const ARITIES: &[(&str, usize)] = &[$((stringify!($name), [$(stringify!($parameter)),*].len())),*];
    };
}

api! {
    init(*mut c_int, *mut c_int) -> Code;
    error_register_handler(Handle, ErrorHandler) -> Code;
    error_get_string(Code) -> *const c_char;
    epid_nid(Epid) -> u64;
    ep_open_opts_get_defaults(*mut OpenOptions) -> Code;
    ep_open(*const [u8; 16], *const OpenOptions, *mut Handle, *mut Epid) -> Code;
    ep_epid_share_memory(Handle, Epid, *mut c_int) -> Code;
    ep_connect(Handle, c_int, *const Epid, *const c_int, *mut Code, *mut Handle, i64) -> Code;
    ep_close(Handle, c_int, i64) -> Code;
    mq_init(Handle, u64, *const c_void, c_int, *mut Handle) -> Code;
    mq_finalize(Handle) -> Code;
    mq_isend2(Handle, Handle, u32, *const Tag, *const u8, u32, usize, *mut Handle) -> Code;
    mq_irecv2(Handle, Handle, *const Tag, *const Tag, u32, *mut u8, u32, usize, *mut Handle) -> Code;
    mq_ipeek2(Handle, *mut Handle, *mut Status) -> Code;
    mq_test2(*mut Handle, *mut Status) -> Code;
    mq_cancel(*mut Handle) -> Code;
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::mem::offset_of;
    use std::process::{Command, Stdio};

    use super::*;

    macro_rules! layout {
        ($ours:ty, $theirs:literal: $($field:ident)*) => {
            [
                (format!("sizeof({})", $theirs), size_of::<$ours>() as u64),
                $((format!("offsetof({}, {})", $theirs, stringify!($field)), offset_of!($ours, $field) as u64),)*
            ]
        };
    }

    macro_rules! values {
        ($($name:ident)*) => { [$((format!("PSM2_{}", stringify!($name)), u64::try_from($name).unwrap())),*] };
    }

    #[test]
    #[cfg_attr(not(target_arch = "x86_64"), ignore = "libpsm2 exists only for x86-64")]
    fn the_declarations_agree_with_the_installed_headers() {
        let facts = [
            &layout!(Tag, "psm2_mq_tag_t":)[..],
            &layout!(Status, "psm2_mq_status2_t": msg_peer msg_tag msg_length nbytes error_code context),
            &layout!(OpenOptions, "struct psm2_ep_open_opts": timeout unit affinity shm_mbytes sendbufs_num
                network_pkey port outsl service_id path_res_type senddesc_num imm_size),
            &layout!(Code, "psm2_error_t":),
            &layout!(Epid, "psm2_epid_t":),
            &values!(VERNO_MAJOR OK TIMEOUT EP_OPEN_AFFINITY_SKIP EP_CLOSE_GRACEFUL
                MQ_FLAG_SENDSYNC MQ_ORDERMASK_ALL),
        ];
        let mut source = "#include <stddef.h>\n#include <psm2.h>\n#include <psm2_mq.h>\n".to_owned();
        for (expression, value) in facts.concat() {
            source += &format!("_Static_assert({expression} == {value}ull, \"{expression}\");\n");
        }
        for &(name, arity) in ARITIES {
            source +=
                &format!("_Static_assert(sizeof psm2_{name}({}), \"\");\n", vec!["0"; arity].join(", "));
        }
        let mut compiler = Command::new("cc")
            .args(["-Werror", "-fsyntax-only", "-xc", "-"])
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        compiler.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
        assert!(compiler.wait().unwrap().success());
    }
}
