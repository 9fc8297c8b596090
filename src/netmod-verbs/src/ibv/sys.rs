//! The part of libibverbs's binary interface that Ferry uses. A test checks it against the installed header.
//!
//! A field whose name begins with `_` stands for others that are of no interest.

#![allow(non_camel_case_types)]

use std::ffi::{c_char, c_int, c_void};

/// A struct is either the `whole` of C's, or a `head` that libibverbs makes or fills no further than we
/// declare. A field in a union is followed by its names there.
macro_rules! layouts {
    ($($extent:ident $name:ident { $($field:ident $(($($member:literal),+))?: $kind:ty),+ $(,)? })+) => {
        $(
            #[repr(C)]
            #[derive(Clone, Copy)]
            pub(crate) struct $name { $(pub(super) $field: $kind),+ }

            impl Default for $name {
                fn default() -> Self {
                    // SAFETY: each field is made of numbers, raw pointers or optional functions.
                    unsafe { std::mem::zeroed() }
                }
            }
        )+

        #[cfg(test)]
        fn layout_claims() -> Vec<String> {
            let mut claims = Vec::new();
            $(
                let (name, whole) = (stringify!($name), stringify!($extent) == "whole");
                claims.extend(whole.then(|| format!("sizeof(struct {name}) == {}", size_of::<$name>())));
                $(
                    let (offset, size) = (std::mem::offset_of!($name, $field), size_of::<$kind>());
                    let names = [stringify!($field) $($(, $member)+)?];
                    for field in names[usize::from(names.len() > 1)..].iter().filter(|it| !it.starts_with('_')) {
                        claims.push(format!("offsetof(struct {name}, {field}) == {offset}"));
                        claims.push(format!("sizeof(((struct {name} *)0)->{field}) == {size}"));
                    }
                )+
            )+
            claims
        }
    };
}

macro_rules! constants {
    ($($name:ident = $value:expr,)+) => {
        $(pub(super) const $name: u32 = $value;)+

        #[cfg(test)]
        fn constant_claims() -> Vec<String> {
            vec![$(format!("{} == {}", stringify!($name), $name)),+]
        }
    };
}

/// The functions that are looked up by name. The calls on the path of a frame are in [`ibv_context`].
macro_rules! functions {
    ($(fn $name:ident($($argument:ty),*) $(-> $result:ty)?;)+) => {
        pub(super) struct Functions {
            $(pub(super) $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)+
        }

        impl Functions {
            /// # Safety
            /// The library is libibverbs, and stays loaded.
            pub(super) unsafe fn find(library: &libloading::Library) -> Result<Self, libloading::Error> {
                // SAFETY: as the caller promises.
                unsafe { Ok(Self { $($name: *library.get(stringify!($name).as_bytes())?,)+ }) }
            }
        }
    };
}

pub(super) type Call<A, B, C> = Option<unsafe extern "C" fn(*mut A, B, *mut C) -> c_int>;
pub(super) type Post<Queue, Request> = Call<Queue, *mut Request, *mut Request>;

layouts! {
    head ibv_context {
        _before: [usize; 12],
        poll_cq("ops.poll_cq"): Call<c_void, c_int, ibv_wc>,
        req_notify_cq("ops.req_notify_cq"): Option<unsafe extern "C" fn(*mut c_void, c_int) -> c_int>,
        _queues: [usize; 7],
        post_srq_recv("ops.post_srq_recv"): Post<c_void, ibv_recv_wr>,
        _pairs: [usize; 4],
        post_send("ops.post_send"): Post<ibv_qp, ibv_send_wr>,
        post_recv("ops.post_recv"): Post<ibv_qp, ibv_recv_wr>,
        _after: [usize; 5],
        cmd_fd: c_int,
        async_fd: c_int,
    }
    head ibv_comp_channel { _context: usize, fd: c_int }
    head ibv_mr { _before: [usize; 4], _handle: u32, lkey: u32, rkey: u32 }
    head ibv_qp { _before: [usize; 6], _handle: u32, qp_num: u32 }
    head ibv_port_attr {
        _state: [u32; 2], active_mtu: u32, _tables: [u32; 2], max_msg_sz: u32, _counters: [u32; 2],
        pkey_tbl_len: u16, lid: u16, _link: [u8; 11], flags: u8, _newer: [u32; 4],
    }
    whole ibv_device_attr {
        _identity: [u64; 12], _vendor: [u32; 3], max_qp: u32, max_qp_wr: u32, _flags: [u32; 4],
        max_cqe: u32, _memory: [u32; 2], max_qp_rd_atom: u32, _reads: [u32; 2], max_qp_init_rd_atom: u32,
        _others: [u32; 13], max_srq: u32, max_srq_wr: u32, _rest: [u32; 3],
    }
    whole ibv_async_event { _element: usize, event_type: u32 }
    whole ibv_global_route { dgid: [u8; 16], _aligned: [u64; 0], _flow: u32, sgid_index: u8, hop_limit: u8 }
    whole ibv_ah_attr { grh: ibv_global_route, dlid: u16, _path: [u8; 3], is_global: u8, port_num: u8 }
    whole ibv_srq_init_attr { _context: usize, max_wr("attr.max_wr"): u32, max_sge("attr.max_sge"): u32, _limit: u32 }
    whole ibv_qp_cap {
        max_send_wr: u32, max_recv_wr: u32, max_send_sge: u32, max_recv_sge: u32, max_inline_data: u32,
    }
    whole ibv_qp_init_attr {
        _context: usize, send_cq: *mut c_void, recv_cq: *mut c_void, srq: *mut c_void, cap: ibv_qp_cap,
        qp_type: u32, _signals: u32,
    }
    whole ibv_qp_attr {
        qp_state: u32, _current: u32, path_mtu: u32, _migration: u32, qkey: u32, rq_psn: u32, sq_psn: u32,
        dest_qp_num: u32, qp_access_flags: u32, _cap: ibv_qp_cap, ah_attr: ibv_ah_attr, _other: ibv_ah_attr,
        pkey_index: u16, _draining: [u8; 4], max_rd_atomic: u8, max_dest_rd_atomic: u8, min_rnr_timer: u8,
        port_num: u8, timeout: u8, retry_cnt: u8, rnr_retry: u8, _rest: u32,
    }
    whole ibv_sge { addr: u64, length: u32, lkey: u32 }
    whole ibv_recv_wr { wr_id: u64, _next: usize, sg_list: *const ibv_sge, num_sge: u32 }
    whole ibv_send_wr {
        wr_id: u64, _next: usize, sg_list: *const ibv_sge, num_sge: u32, opcode: u32, send_flags: u32,
        _immediate: u32,
        target("wr.rdma.remote_addr", "wr.ud.ah"): u64,
        key("wr.rdma.rkey", "wr.ud.remote_qpn"): u32,
        qkey("wr.ud.remote_qkey"): u32,
        _rest: [u64; 9],
    }
    whole ibv_wc {
        wr_id: u64, status: u32, _opcode: u32, vendor_err: u32, byte_len: u32, _immediate: u32, qp_num: u32,
        _rest: [u32; 4],
    }
}

constants! {
    IBV_ACCESS_LOCAL_WRITE = 1,
    IBV_ACCESS_REMOTE_WRITE = 1 << 1,
    IBV_ACCESS_REMOTE_READ = 1 << 2,
    IBV_EVENT_CQ_ERR = 0,
    IBV_EVENT_DEVICE_FATAL = 8,
    IBV_EVENT_SRQ_ERR = 14,
    IBV_FORK_UNNEEDED = 2,
    IBV_MTU_256 = 1,
    IBV_QPF_GRH_REQUIRED = 1,
    IBV_QPS_INIT = 1,
    IBV_QPS_RTR = 2,
    IBV_QPS_RTS = 3,
    IBV_QPS_ERR = 6,
    IBV_QPT_RC = 2,
    IBV_QPT_UD = 4,
    IBV_QP_STATE = 1,
    IBV_QP_ACCESS_FLAGS = 1 << 3,
    IBV_QP_PKEY_INDEX = 1 << 4,
    IBV_QP_PORT = 1 << 5,
    IBV_QP_QKEY = 1 << 6,
    IBV_QP_AV = 1 << 7,
    IBV_QP_PATH_MTU = 1 << 8,
    IBV_QP_TIMEOUT = 1 << 9,
    IBV_QP_RETRY_CNT = 1 << 10,
    IBV_QP_RNR_RETRY = 1 << 11,
    IBV_QP_RQ_PSN = 1 << 12,
    IBV_QP_MAX_QP_RD_ATOMIC = 1 << 13,
    IBV_QP_MIN_RNR_TIMER = 1 << 15,
    IBV_QP_SQ_PSN = 1 << 16,
    IBV_QP_MAX_DEST_RD_ATOMIC = 1 << 17,
    IBV_QP_DEST_QPN = 1 << 20,
    IBV_SEND_SIGNALED = 1 << 1,
    IBV_SEND_INLINE = 1 << 3,
    IBV_WC_SUCCESS = 0,
    IBV_WC_RETRY_EXC_ERR = 12,
    IBV_WR_RDMA_WRITE = 0,
    IBV_WR_SEND = 2,
    IBV_WR_RDMA_READ = 4,
}

functions! {
    fn ibv_fork_init() -> c_int;
    fn ibv_get_device_list(*mut c_int) -> *mut *mut c_void;
    fn ibv_free_device_list(*mut *mut c_void);
    fn ibv_get_device_name(*mut c_void) -> *const c_char;
    fn ibv_open_device(*mut c_void) -> *mut ibv_context;
    fn ibv_close_device(*mut ibv_context) -> c_int;
    fn ibv_query_device(*mut ibv_context, *mut ibv_device_attr) -> c_int;
    fn ibv_query_port(*mut ibv_context, u8, *mut ibv_port_attr) -> c_int;
    fn ibv_query_pkey(*mut ibv_context, u8, c_int, *mut u16) -> c_int;
    fn ibv_get_async_event(*mut ibv_context, *mut ibv_async_event) -> c_int;
    fn ibv_ack_async_event(*mut ibv_async_event);
    fn ibv_event_type_str(u32) -> *const c_char;
    fn ibv_wc_status_str(u32) -> *const c_char;
    fn ibv_alloc_pd(*mut ibv_context) -> *mut c_void;
    fn ibv_dealloc_pd(*mut c_void) -> c_int;
    fn ibv_reg_mr(*mut c_void, *mut u8, usize, u32) -> *mut ibv_mr;
    fn ibv_dereg_mr(*mut ibv_mr) -> c_int;
    fn ibv_create_comp_channel(*mut ibv_context) -> *mut ibv_comp_channel;
    fn ibv_destroy_comp_channel(*mut ibv_comp_channel) -> c_int;
    fn ibv_create_cq(*mut ibv_context, u32, *mut c_void, *mut ibv_comp_channel, c_int) -> *mut c_void;
    fn ibv_destroy_cq(*mut c_void) -> c_int;
    fn ibv_get_cq_event(*mut ibv_comp_channel, *mut *mut c_void, *mut *mut c_void) -> c_int;
    fn ibv_ack_cq_events(*mut c_void, u32);
    fn ibv_create_srq(*mut c_void, *mut ibv_srq_init_attr) -> *mut c_void;
    fn ibv_destroy_srq(*mut c_void) -> c_int;
    fn ibv_create_qp(*mut c_void, *mut ibv_qp_init_attr) -> *mut ibv_qp;
    fn ibv_modify_qp(*mut ibv_qp, *mut ibv_qp_attr, u32) -> c_int;
    fn ibv_destroy_qp(*mut ibv_qp) -> c_int;
    fn ibv_create_ah(*mut c_void, *mut ibv_ah_attr) -> *mut c_void;
    fn ibv_destroy_ah(*mut c_void) -> c_int;
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    #[test]
    fn layouts_and_constants_agree_with_the_header() {
        let claims = [super::layout_claims(), super::constant_claims()].concat();
        let checks: String = claims.iter().map(|it| format!("_Static_assert({it}, \"{it}\");\n")).collect();
        let source = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
        fs::write(&source, format!("#include <stddef.h>\n#include <infiniband/verbs.h>\n{checks}")).unwrap();
        let compiled = Command::new("cc").arg("-fsyntax-only").arg(source.path()).output().unwrap();
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    }
}
