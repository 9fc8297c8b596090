//! A first process that hands over anything but the node's memory.

use std::io::IoSlice;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener};
use std::sync::mpsc;
use std::thread;

use ferry_fuzz::{MODEST, fuzz};
use rustix::fs::{MemfdFlags, ftruncate, memfd_create};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};

use crate::handover;
use crate::segment::{Geometry, Segment};

const MOST_FILES: usize = 3;

/// A pipe for an odd word, and otherwise memory of that length.
fn file(word: &[u8; 4]) -> OwnedFd {
    let len = u32::from_le_bytes(*word);
    let memory = memfd_create("fuzz", MemfdFlags::CLOEXEC).unwrap();
    ftruncate(&memory, len.into()).unwrap();
    if len.is_multiple_of(2) { memory } else { rustix::pipe::pipe().unwrap().0 }
}

/// Answers each caller with a script's bytes, and with a file for each of its first words.
fn give(listener: &UnixListener, scripts: mpsc::Receiver<Vec<u8>>) {
    for script in scripts {
        let files: Vec<_> = script.as_chunks().0.iter().take(MOST_FILES).map(file).collect();
        let files: Vec<_> = files.iter().map(AsFd::as_fd).collect();
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_FILES))];
        let mut rights = SendAncillaryBuffer::new(&mut space);
        rights.push(SendAncillaryMessage::ScmRights(&files));
        _ = sendmsg(listener.accept().unwrap().0, &[IoSlice::new(&script)], &mut rights, SendFlags::NOSIGNAL);
    }
}

#[test]
fn fuzz_handovers() {
    let (name, geometry) = (format!("ferry-fuzz-{}", getrandom::u64().unwrap()), Geometry::new(2));
    let listener = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name).unwrap()).unwrap();
    let (scripts, queue) = mpsc::channel();
    thread::spawn(move || give(&listener, queue));
    fuzz(&[(geometry.len() as u32).to_le_bytes()], MODEST, |script| {
        assert!(handover::take(&[name.as_bytes(), b"-", script].concat()).is_err());
        scripts.send(script.to_vec()).unwrap();
        let segment = handover::take(name.as_bytes()).and_then(|file| Segment::map(file, geometry));
        // SAFETY: the byte is the last of the mapping.
        segment.map(|segment| unsafe { segment.at(geometry.len() - 1).read_volatile() }).is_ok()
    });
}
